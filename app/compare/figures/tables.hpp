#pragma once

#include "app/compare/estimate.hpp"
#include "app/compare/figures/figure_table.hpp"
#include "app/compare/run.hpp"

namespace ciphertally {

/// A row for each measurement, with the published time and the ratio where there are any.
[[nodiscard]] FigureTable times_table(std::span<const Run> runs);
/// A row for each key that was used, with its scheme's standing.
[[nodiscard]] FigureTable sizes_table(std::span<const Run> runs);
[[nodiscard]] FigureTable omissions_table(std::span<const Run> runs);
/// `election` says what was estimated.
[[nodiscard]] FigureTable ranking_table(const Ranking& ranking, const Message& election);

/// Says that times are estimated, and for this machine.
[[nodiscard]] Message note_on_estimates();

} // namespace ciphertally
