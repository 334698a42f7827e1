#pragma once

#include "app/election/board/ballots/ballot_search.hpp"

namespace ciphertally {

/// A dishonest booth could show two like-minded voters one ballot, and vote as it likes for the second. So given the
/// voter's code, this throws ErrorCode::refused unless the credential is that voter's.
void require_own(const ElectionState& state, const VerifyingKey& credential, const std::optional<VoterCode>& voter);

/// Reads the board's own lines, trusts no index, and throws ErrorCode::refused unless they pass follow_chain().
[[nodiscard]] Whereabouts look_up(const Path& election_or_record, const TrackingCode& code,
                                  const std::optional<VoterCode>& voter, Progress& progress);

} // namespace ciphertally
