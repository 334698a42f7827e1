#pragma once

#include "app/compare/figures/figure.hpp"
#include "app/compare/run.hpp"

// Charts of one or several runs, laid over each other and over the published figures.

namespace ciphertally {

enum class Against { security, message_bits };
enum class Speed { time, rate };

/// In the order of all_operations().
[[nodiscard]] std::vector<Operation> operations_in(std::span<const Run> runs);

/// A row for each scheme under each set of conditions, with a bar for each run and for the paper.
[[nodiscard]] Figure bars_of(std::span<const Run> runs, Operation operation, Speed speed);

/// A curve joins only figures of one run that differ in nothing but `against`. Where a paper ties its message size to
/// the level, the curve's name says so. There is no series unless some curve has two points.
[[nodiscard]] Figure curves_of(std::span<const Run> runs, Operation operation, Speed speed, Against against);

} // namespace ciphertally
