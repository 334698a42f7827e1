#pragma once

#include "app/compare/estimate.hpp"
#include "app/compare/run.hpp"

// The conductor paper's search (its section 5.1) over the variant, the number of primes N and their power t.

namespace ciphertally {

enum class SearchExtent {
    likely, ///< Those that a count of their compositions leaves a chance: a few.
    all,    ///< Up to 660 for one size, each with a key of its own.
};

/// The trials, with each of a scheme of the conductor paper replaced by trials of its rivals: the four variants, with 1
/// to 9 primes, the five least powers and every crt, under its other options. A trial with published figures stays.
/// Throws ErrorCode::invalid_input if there is no such trial, or if one is on ballots.
[[nodiscard]] std::vector<Trial> with_rivals(std::span<const Trial> trials, SearchExtent extent);

/// The outcome among rivals at one level and message size, by the sum of their operations' times.
struct Winner {
    std::string scheme;
    std::size_t security = 0;
    std::size_t message_bits = 0;
    std::size_t measured = 0;      ///< The rivals, this one included.
    std::vector<std::string> ties; ///< Those whose quartiles overlap with this one's.

    [[nodiscard]] Message message() const;
};

/// A rival that lacks an operation, as in an interrupted run, is left out.
[[nodiscard]] std::vector<Winner> winners_of(const Run& run);

/// The choices, and for each of the conductor paper among them the number of primes and the power that hold this
/// election quickest, if those are clearly quicker than its own.
[[nodiscard]] std::vector<Choice> with_best_conductors(std::vector<Choice> choices, const Definition& definition,
                                                       const std::vector<Electorate>& by_style, Progress& progress);

} // namespace ciphertally
