#pragma once

#include "app/election/board/ballots/receipt.hpp"
#include "app/election/board/election_file.hpp"

// The key that signs receipts is the one secret in an election file. It can neither decrypt nor vote.

namespace ciphertally {

/// Draws a key for a board that is about to begin, and returns its public half.
[[nodiscard]] VerifyingKey make_box_key(BoardFile& board);

/// For the ballot with this tracking code, which is on disk as this entry. It is the same on every call. Throws
/// ErrorCode::invalid_input in format 1.
[[nodiscard]] Receipt sign_receipt(const ElectionFile& election, std::uint64_t entry, const TrackingCode& code);

} // namespace ciphertally
