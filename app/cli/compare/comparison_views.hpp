#pragma once

#include "app/cli/command.hpp"
#include "app/compare/estimate.hpp"
#include "app/compare/listing.hpp"
#include "app/compare/run.hpp"

// The tables of `schemes`, `bench` and `plan --compare`.

namespace ciphertally::cli {

void print_listings(std::span<const Listing> listings);
/// All that is known of one scheme, its options included.
void print_listing(const Listing& listing);

void print_run(const Run& run);
/// On standard error, with each reason once.
void note_omissions(const Run& run);

/// As JSON if the invocation asks for it.
void print_ranking(const Invocation& invocation, const Ranking& ranking);

} // namespace ciphertally::cli
