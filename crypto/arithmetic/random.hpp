#pragma once

#include "crypto/arithmetic/bytes.hpp"
#include "crypto/arithmetic/integer.hpp"

namespace ciphertally {

/// A source of random bytes. Implementations are safe to call from several threads.
class Random {
public:
    virtual ~Random() = default;

    virtual void fill(std::span<std::uint8_t> bytes) = 0;

    [[nodiscard]] SecretBytes bytes(std::size_t count);
    /// Uniform in [0, 2^count).
    [[nodiscard]] Integer bits(std::size_t count);
    /// Uniform in [0, bound).
    [[nodiscard]] Integer below(const Integer& bound);
    /// A uniform unit modulo n.
    [[nodiscard]] Integer unit(const Integer& n);
};

/// The operating system's generator.
[[nodiscard]] Random& system_random();

} // namespace ciphertally
