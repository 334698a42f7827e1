#pragma once

#include "app/election/codes.hpp"
#include "app/election/election_file.hpp"

// The authority's steps. Each one either completes or leaves the election as it was, and may be run again after a
// crash.

namespace ciphertally {

/// Keeps the voters' codes, which are in the order of the roll. They exist nowhere else.
using CodeKeeper = std::function<void(std::span<const VoterCode> codes)>;

/// Makes an election file with its definition and roll. The file appears only after `keep_codes` has returned.
void create_election(const Path& file, const Definition& definition, const Roll& roll, const Choice& choice,
                     const CodeKeeper& keep_codes, Overwrite overwrite, Progress& progress);

/// A table of `voter` and `code` that only its owner can read.
void write_codes(const Path& file, const Roll& roll, std::span<const VoterCode> codes, Overwrite overwrite);

/// Where weights or a small style would let the totals expose someone's vote, and styles without voters, in sentences.
[[nodiscard]] std::vector<std::string> exposure_warnings(const ElectionFile& election);

/// Where a closed election has so few ballots that its totals would expose votes, in sentences.
[[nodiscard]] std::vector<std::string> few_ballots_warnings(const ElectionState& state);

/// With trustees, a quorum must have rehearsed.
void open_voting(ElectionFile& election);

/// Ends voting at once, and then adds up the ballots. If that is interrupted, a second call finishes it.
void close_voting(ElectionFile& election, Progress& progress);

/// A table of `voter` and `voted`, for the authority alone.
void write_turnout(const ElectionFile& election, const Path& file, Overwrite overwrite);

} // namespace ciphertally
