#pragma once

#include "app/cli/command.hpp"
#include "app/compare/estimate.hpp"
#include "app/compare/figures/figure_table.hpp"
#include "app/compare/listing.hpp"
#include "app/compare/run.hpp"

// The tables of `schemes`, `bench`, `sweep` and `plan --compare`.

namespace ciphertally::cli {

/// As "table", "csv", "latex" or "markdown".
void print_figure_table(const FigureTable& table, std::string_view format);

void print_listings(std::span<const Listing> listings);
/// All that is known of one scheme, its options included.
void print_listing(const Listing& listing);

void print_run(const Run& run);
/// On standard error, with each reason once.
void note_omissions(const Run& run);

/// In the format that the invocation asks for.
void print_ranking(const Invocation& invocation, const Ranking& ranking, std::uint64_t voters);

} // namespace ciphertally::cli
