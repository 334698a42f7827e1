#pragma once

#include "app/election/board/ballots/ballot.hpp"
#include "app/election/board/rules/state.hpp"
#include "storage/record.hpp"

namespace ciphertally::lab {

struct CountedBallot {
    std::uint64_t number = 0; ///< From 1, in the order of casting. Replaced ballots have numbers too.
    Ballot ballot;
    std::uint64_t weight = 1;
};

/// Visits each voter's latest ballot, for as long as the visitor returns true. `state` is that of these lines. Nothing
/// is verified: that is the audit's work.
void read_counted(const BoardLines& lines, const ElectionState& state, const std::function<bool(CountedBallot)>& visit);

/// What the ballot adds to that ciphertext of the tally, still encoded; empty if its style adds nothing to it.
[[nodiscard]] ByteView encoded_part(const ElectionState& state, const Ballot& ballot, std::size_t part);

} // namespace ciphertally::lab
