#pragma once

#include "app/election/board/election_file.hpp"

// The authority's steps. Each one either completes or leaves the election as it was, and may be run again after a
// crash.

namespace ciphertally {

/// Throws ErrorCode::invalid_input if the planned closing has passed.
void require_time_to_vote(const Definition& definition);

/// With trustees, a quorum must have rehearsed.
void open_voting(ElectionFile& election);

/// What the authority should know before it closes voting by hand.
[[nodiscard]] Messages closing_warnings(const ElectionFile& election);

/// Ends voting at once, and then adds up the ballots. If that is interrupted, a second call finishes it.
void close_voting(ElectionFile& election, Progress& progress);

} // namespace ciphertally
