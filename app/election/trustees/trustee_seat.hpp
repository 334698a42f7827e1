#pragma once

#include "app/election/board/entries/fields.hpp"
#include "app/election/trustees/keyring.hpp"
#include "app/election/trustees/trustee_files.hpp"

namespace ciphertally {

struct TrusteeKey {
    Path file;
    ByteView passphrase;
};

/// A trustee with its key file unlocked, in the ceremony that the file was made for.
struct TrusteeSeat {
    HeldKey held;
    Ceremony ceremony;

    /// Throws unless the key file is a trustee's, and no other key has taken that trustee's place on the board.
    [[nodiscard]] static TrusteeSeat unlock(const TrusteeKey& key, const ElectionState& state);

    [[nodiscard]] std::size_t number() const { return held.ring.trustee; }
    [[nodiscard]] SigningKey signing_key() const;
    [[nodiscard]] OpeningKey opening_key() const;
    [[nodiscard]] Reply reply(TrusteeAct act, ByteView data) const;

    /// Throws if the key file is a copy from before the trustee accepted the ceremony.
    [[nodiscard]] const SecretBytes& share() const;
    /// x_j, where the key is joint.
    [[nodiscard]] Integer joint_share() const;
};

} // namespace ciphertally
