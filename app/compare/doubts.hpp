#pragma once

#include "app/compare/run.hpp"
#include "app/text/message.hpp"

// Why noise may have made a measured time wrong.

namespace ciphertally {

enum class Noise {
    few,      ///< Too few samples for quartiles.
    unspaced, ///< The samples were taken back to back, so tight whiskers prove nothing.
    drift,    ///< Its rounds disagree.
    scatter,  ///< Its samples disagree.
    reversed, ///< It belongs to a pair in which the lower level came out slower.
};

/// Empty for a figure that can be trusted as far as its whiskers say. `run` holds it.
[[nodiscard]] std::vector<Noise> doubts_about(const Measurement& measurement, const Run& run);

/// "drift scatter".
[[nodiscard]] std::string names_of(std::span<const Noise> doubts);

/// A sentence for each kind of doubt, once: its name and what it means.
[[nodiscard]] Messages explanations_of(std::span<const Noise> doubts);

/// The least and the most seconds that a whisker covers: the quartiles, and the median of every round.
[[nodiscard]] std::pair<double, double> whisker_of(const Measurement& measurement);

} // namespace ciphertally
