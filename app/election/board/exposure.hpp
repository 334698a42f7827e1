#pragma once

#include "app/election/board/election_file.hpp"

// What could give a secret away, whatever the encryption.

namespace ciphertally {

/// The ballots that a tally adds up.
struct CountedBallots {
    std::vector<VoterClass> voters;
    std::uint64_t replaced = 0; ///< The other ballots on the board.
    std::uint64_t revoters = 0; ///< The voters whose ballot took the place of another.
    NewCodes new_codes;
};

/// By the keeper's own index. An audit works them out from the board.
[[nodiscard]] CountedBallots counted_ballots(const ElectionFile& election);

/// Before voting: where weights or a small style would let the totals expose someone's vote, and styles without voters.
[[nodiscard]] Messages exposure_warnings(const ElectionFile& election);

/// Before decrypting: where the totals of just these ballots could expose a vote, and what new codes have done.
[[nodiscard]] Messages decryption_warnings(const ElectionState& state, const CountedBallots& counted);

/// Before handing out a file of secrets: that others can read it, if they can.
[[nodiscard]] Messages privacy_warnings(const Path& file);

} // namespace ciphertally
