#pragma once

#include "crypto/arithmetic/bytes.hpp"

#include <optional>

// Shares travel between trustees in libsodium's sealed boxes.

namespace ciphertally {

using SealingKey = std::array<std::uint8_t, 32>;

/// Throws ErrorCode::malformed for a key that nothing can be sealed to.
[[nodiscard]] Bytes seal(ByteView contents, const SealingKey& recipient);

class OpeningKey {
public:
    /// From a secret seed of 32 bytes.
    explicit OpeningKey(ByteView seed);

    [[nodiscard]] const SealingKey& sealing_key() const { return sealing_key_; }

    /// Empty if the envelope is damaged or for someone else.
    [[nodiscard]] std::optional<SecretBytes> open(ByteView envelope) const;

private:
    SecretBytes secret_;
    SealingKey sealing_key_{};
};

} // namespace ciphertally
