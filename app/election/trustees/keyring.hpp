#pragma once

#include "app/election/trustees/closed_board.hpp"
#include "storage/key_file.hpp"

namespace ciphertally {

/// What a key holder or a trustee keeps in a key file.
struct Keyring {
    Digest election{};
    /// What it was made for, beyond the definition: the roll's head, or for a trustee the ceremony's id.
    Digest anchor{};
    std::size_t trustee = 0; ///< 0 for the holder of a whole key.
    SecretBytes seed;        ///< Of a trustee's signing and opening keys.
    Bytes published;         ///< The public key, or a trustee's dealing: kept so that a step can be repeated.
    SecretBytes dealt;       ///< A trustee's shares for the others, until the ceremony is accepted.
    SecretBytes secret;      ///< The secret key, or a trustee's share of it.
    Digest company{};        ///< The hash of the trustees whom this one has dealt to.
    Digest accepted{};       ///< The seal of the ceremony that a trustee signed.
    Digest decrypted{};      ///< The hash of the one tally that this key has decrypted.

    [[nodiscard]] SecretBytes encode() const;
    [[nodiscard]] static Keyring decode(ByteView bytes);
};

/// A key file, unlocked.
struct HeldKey {
    KeyFile file;
    Keyring ring;

    /// Throws ErrorCode::invalid_input for a wrong passphrase.
    [[nodiscard]] static HeldKey open(const Path& key_file, ByteView passphrase);

    /// Also throws for a key of another election or ceremony.
    [[nodiscard]] static HeldKey unlock(const Path& key_file, ByteView passphrase, const ElectionState& state);

    /// Changes the keyring on disk, starting from what is there now.
    void amend(const std::function<void(Keyring&)>& change, Progress& progress);

    /// Sets a field that may be set only once, or throws ErrorCode::refused if it has another value.
    void pledge(Digest Keyring::* field, const Digest& value, const Reason<0>& refusal, Progress& progress);

    /// Records on disk that this key decrypts this board's tally and no other: the difference between two would reveal
    /// votes.
    void commit_to_tally(const ClosedBoard& board, Progress& progress);
};

/// The bytes of a decryption entry, for the holder of the whole key.
[[nodiscard]] Bytes decrypt_tally(const ElectionState& audited, ByteView secret_key);

} // namespace ciphertally
