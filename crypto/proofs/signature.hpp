#pragma once

#include "crypto/arithmetic/bytes.hpp"

namespace ciphertally {

using VerifyingKey = std::array<std::uint8_t, 32>;
using Signature = std::array<std::uint8_t, 64>;

/// An Ed25519 key. It signs only digests drawn from a Transcript, whose purpose says what is being signed.
class SigningKey {
public:
    /// From a secret seed of 32 bytes.
    explicit SigningKey(ByteView seed);

    [[nodiscard]] const VerifyingKey& verifying_key() const { return verifying_key_; }
    [[nodiscard]] Signature sign(const Digest& digest) const;

private:
    SecretBytes secret_;
    VerifyingKey verifying_key_{};
};

[[nodiscard]] bool signature_holds(const VerifyingKey& key, const Digest& digest, const Signature& signature);

} // namespace ciphertally
