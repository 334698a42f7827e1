#pragma once

#include "app/election/trustees/trustee_seat.hpp"

// What a trustee does, on its own machine. Each step saves what it must before it returns a reply, and gives an equally
// good reply if it is run again.

namespace ciphertally {

/// What a packet or a record asks of a trustee.
enum class TrusteeTask { join, deal, accept, rehearse, decrypt, none };

/// Throws ErrorCode::invalid_input for an election without trustees.
[[nodiscard]] TrusteeTask trustee_task(const ElectionState& state);

/// Every turn that a trustee will have, in order.
[[nodiscard]] Messages turns_ahead(bool is_split);

struct TrusteeOutcome {
    std::optional<Reply> reply; ///< Empty if it is not this trustee's turn.
    Messages notes;             ///< What was done, what to compare with the others, and what comes next.
};

/// Takes the trustee's next step before voting, or answers a rehearsal. Without a key file yet, it joins as trustee
/// `number` and makes one; later `number` may be 0.
[[nodiscard]] TrusteeOutcome trustee_step(const Path& packet, const TrusteeKey& key, std::size_t number,
                                          Progress& progress);

struct Confirmation {
    ElectionState state;
    Message assurance;
};

/// Throws ErrorCode::refused unless the record's chain holds and its key is that of the ceremony that this trustee
/// accepted. A keeper could hold the real ceremony, and publish a board with stand-ins.
[[nodiscard]] Confirmation trustee_confirm(const Path& record, const TrusteeKey& key, Progress& progress);

/// Audits the record so far, and keeps a checkpoint beside the key file, signed with that key. Decrypting goes on from
/// it, and so verifies only the ballots that have come since.
[[nodiscard]] AuditReport trustee_prepare(const Path& record, const TrusteeKey& key, Progress& progress);
[[nodiscard]] Path checkpoint_beside(const Path& key_file);

using PendingReply = PendingDecryption<TrusteeOutcome(Progress&)>;

/// Audits the closed board, which must agree with the evidence. Going ahead gives this trustee's
/// share of the decryption; where the key is split, the share is the key's own, sealed to the trustee `combiner`.
/// A process that plays several trustees may pass the board as it has already audited it.
[[nodiscard]] PendingReply trustee_decrypt(const Path& record, const TrusteeKey& key, std::size_t combiner,
                                           const Evidence& evidence, Progress& progress,
                                           const std::optional<ClosedBoard>& audited = std::nullopt);

/// The same for the trustee who puts a split key together in memory, from the others' replies, and decrypts. A bad
/// reply is named in the notes, and passed over if a quorum remains.
[[nodiscard]] PendingReply trustee_combine(const Path& record, const TrusteeKey& key, std::span<const Path> replies,
                                           const Evidence& evidence, Progress& progress,
                                           const std::optional<ClosedBoard>& audited = std::nullopt);

} // namespace ciphertally
