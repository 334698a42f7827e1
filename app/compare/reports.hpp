#pragma once

#include "app/compare/estimate.hpp"
#include "app/compare/listing.hpp"
#include "app/compare/sweep.hpp"

// JSON for scripts. docs/comparing.md lists the members.

namespace ciphertally {

/// An array with an object for each scheme.
[[nodiscard]] std::string listings_json(std::span<const Listing> listings);

/// An array with an object for each estimate, quickest first.
[[nodiscard]] std::string ranking_json(const Ranking& ranking);

/// An array with an object for each point.
[[nodiscard]] std::string sweep_json(const Sweep& sweep);

} // namespace ciphertally
