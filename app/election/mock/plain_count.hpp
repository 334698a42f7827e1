#pragma once

#include "app/election/mock/mock_votes.hpp"
#include "app/model/results.hpp"

// Counting straight from the marks, with none of the bits and digits that ballots are made of.

namespace ciphertally {

/// The totals of every option, in order.
[[nodiscard]] std::vector<std::uint64_t> plain_count(const MockVotes& votes);

/// Whether the marks give every total, pair and round of these results.
[[nodiscard]] bool matches_plain_count(const Results& results, const MockVotes& votes);

} // namespace ciphertally
