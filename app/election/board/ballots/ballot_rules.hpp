#pragma once

#include "app/election/board/ballots/ballot.hpp"
#include "app/election/board/rules/state.hpp"

// The quick rules for a ballot. The ballot box applies them before it stores one, and the auditor applies them again.

namespace ciphertally {

/// Why the box takes no ballot at this moment by its own clock, if it does not. No audit can check the time.
[[nodiscard]] std::optional<Message> closure(const ElectionState& state, Moment now);

/// That the ballot is for this election, of the right length, and from a listed voter in that voter's style.
[[nodiscard]] std::optional<Fault> admission_fault(const ElectionState& state, const Ballot& ballot,
                                                   const std::optional<VoterRow>& voter);

/// That the ballot may follow its voter's latest, whose sequence number is `latest`, or 0 if there is none.
[[nodiscard]] std::optional<Fault> turn_fault(const Definition& definition, const Ballot& ballot, std::uint64_t latest);

/// The sequence number for a ballot made now. A voter's copy of the board may be older than their last ballot, so the
/// clock keeps the numbers rising; but whatever the clock says, it outranks `latest` and stays within the rules.
[[nodiscard]] std::uint64_t next_sequence(const Definition& definition, std::uint64_t latest,
                                          std::uint64_t milliseconds_now);

} // namespace ciphertally
