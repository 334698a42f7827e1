#pragma once

#include "app/election/trustee_files.hpp"

// What a trustee does, on its own machine. Each step saves what it must before it returns a reply, and gives an equally
// good reply if it is run again.

namespace ciphertally {

struct TrusteeKey {
    Path file;
    ByteView passphrase;
};

struct TrusteeOutcome {
    std::optional<Reply> reply;     ///< Empty if it is not this trustee's turn.
    std::vector<std::string> notes; ///< What was done, what to compare with the others, and what comes next.
};

/// Takes the trustee's next step before voting, or answers a rehearsal. Without a key file yet, it joins as trustee
/// `number` and makes one; later `number` may be 0.
[[nodiscard]] TrusteeOutcome trustee_step(const Path& packet, const TrusteeKey& key, std::size_t number);

/// Audits the closed board, and gives this trustee's share of the decryption of the tally that it recomputed. Where the
/// key is split, the share is the key's own, sealed to the trustee `combiner`. If `head` is given, the board must have
/// it.
[[nodiscard]] TrusteeOutcome trustee_decrypt(const Path& record, const TrusteeKey& key, std::size_t combiner,
                                             const std::optional<Digest>& head, Progress& progress);

/// For a split key: audits the closed board, puts the key together in memory from the others' replies, and decrypts.
/// A bad reply is named in the notes, and passed over if a quorum remains.
[[nodiscard]] TrusteeOutcome trustee_combine(const Path& record, const TrusteeKey& key, std::span<const Path> replies,
                                             Progress& progress);

} // namespace ciphertally
