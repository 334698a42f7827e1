#pragma once

#include "app/election/board/election_file.hpp"

// The authority's steps. Each one either completes or leaves the election as it was, and may be run again after a
// crash.

namespace ciphertally {

/// With trustees, a quorum must have rehearsed.
void open_voting(ElectionFile& election);

/// Ends voting at once, and then adds up the ballots. If that is interrupted, a second call finishes it.
void close_voting(ElectionFile& election, Progress& progress);

/// A table of `voter` and `voted`, for the authority alone.
void write_turnout(const ElectionFile& election, const Path& file, Overwrite overwrite);

} // namespace ciphertally
