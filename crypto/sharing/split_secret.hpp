#pragma once

#include "crypto/arithmetic/random.hpp"
#include "crypto/sharing/quorum.hpp"

#include <map>

// Shamir's sharing of any bytes, 64 at a time modulo the prime 2^521 - 1.

namespace ciphertally {

/// The share of each trustee, in order. Fewer than a quorum learn only the secret's length.
[[nodiscard]] std::vector<SecretBytes> split_secret(ByteView secret, Quorum quorum, Random& random);

/// From the shares of a quorum, by their trustees. Throws ErrorCode::malformed where they do not fit together.
[[nodiscard]] SecretBytes join_secret(const std::map<std::size_t, SecretBytes>& shares);

} // namespace ciphertally
