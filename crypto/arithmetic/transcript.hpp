#pragma once

#include "crypto/arithmetic/bytes.hpp"
#include "crypto/arithmetic/integer.hpp"

namespace ciphertally {

/// The one way to hash several values: for challenges, derived parameters and derived keys. Every value goes in with a
/// label and a length, and every draw changes what later draws give. A copy goes on independently.
/// docs/specification.md fixes the bytes.
class Transcript {
public:
    /// Starts with the protocol's version and the purpose of this hash.
    explicit Transcript(std::string_view purpose);
    Transcript(const Transcript&) = default;
    Transcript& operator=(const Transcript&) = default;
    ~Transcript();

    Transcript& absorb(std::string_view label, ByteView bytes);
    Transcript& absorb_text(std::string_view label, std::string_view text);
    /// A non-negative integer, as its shortest big-endian bytes.
    Transcript& absorb_integer(std::string_view label, const Integer& value);

    [[nodiscard]] SecretBytes draw(std::string_view label, std::size_t size);
    [[nodiscard]] Digest draw_digest(std::string_view label);
    /// ceil(count / 8) drawn bytes as a big-endian integer, modulo 2^count.
    [[nodiscard]] Integer draw_bits(std::string_view label, std::size_t count);
    /// draw_bits() of 128 bits more than the bound has, modulo the bound.
    [[nodiscard]] Integer draw_below(std::string_view label, const Integer& bound);

private:
    void append(std::uint8_t kind, std::string_view label, std::uint64_t size, ByteView bytes);

    alignas(8) std::array<std::uint8_t, 208> state_{}; ///< libsodium's SHA-512 state.
};

} // namespace ciphertally
