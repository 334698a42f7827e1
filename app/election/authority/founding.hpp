#pragma once

#include "app/election/board/election_file.hpp"

// The first entries of a board, for a new election and for one that begins again. Both run within amend().

namespace ciphertally {

/// Appends the entry of the election, with a new key for its box.
void announce(ElectionFile& election, const Plan& plan, const Digest& nonce);

/// Appends the roll, in the order of the credentials, which says nothing of the voters' own. `voter_at` gives the voter
/// with the credential at an index.
void list_voters(ElectionFile& election, std::span<const VerifyingKey> credentials,
                 const std::function<NamedVoter(std::size_t)>& voter_at, Progress& progress);

/// The headings of the table that the roll came from; it has no rows.
[[nodiscard]] RollSheet kept_headings(const BoardFile& board);
void keep_headings(BoardFile& board, const RollSheet& sheet);

} // namespace ciphertally
