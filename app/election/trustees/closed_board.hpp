#pragma once

#include "app/election/audit/options.hpp"

namespace ciphertally {

/// A closed board that has passed its audit up to the tally, which was recomputed.
struct ClosedBoard {
    ElectionState state;
    CountedBallots counted;
    std::uint64_t resumed_after = 0; ///< The entries that a checkpoint vouched for.

    /// What the tally adds up.
    [[nodiscard]] Message summary() const;
    /// Where its totals could expose a vote, and what new codes have done.
    [[nodiscard]] Messages warnings() const;
};

/// What a trustee knows from elsewhere, and holds a closed board to.
struct Evidence {
    std::optional<Digest> tally_head;
    std::vector<Path> receipts;
    std::optional<CheckpointFile> checkpoint; ///< Of their own earlier audit.
};

/// Throws ErrorCode::refused unless the board passes, is the one that was `claimed`, and agrees with the evidence.
[[nodiscard]] ClosedBoard audit_closed_board(const Path& election_or_record, const ElectionState& claimed,
                                             const Evidence& evidence, Progress& progress);

/// A decryption for which all is checked and nothing is done. Show the board to the key's holder, and then go ahead.
template <typename Step>
struct PendingDecryption {
    ClosedBoard board;
    std::function<Step> go_ahead;
};

} // namespace ciphertally
