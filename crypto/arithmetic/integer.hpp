#pragma once

#include <gmpxx.h>

#include <cstddef>

namespace ciphertally {

/// GMP's integer. Nothing computed with it is constant-time. Its memory is wiped when it is freed, unless the
/// host program gives GMP memory functions of its own.
using Integer = mpz_class;

/// The number of bits in |x|; 0 for 0.
[[nodiscard]] std::size_t bit_length(const Integer& x);

[[nodiscard]] constexpr std::size_t bytes_for_bits(std::size_t bits) {
    return (bits + 7) / 8;
}

/// The number of bytes that hold every integer in [0, bound).
[[nodiscard]] std::size_t bytes_below(const Integer& bound);

[[nodiscard]] Integer power_of_two(std::size_t exponent);
[[nodiscard]] Integer integer_power(const Integer& base, std::size_t exponent);

/// x mod m in [0, m). Here and below, a modulus that is not positive is an Error, not GMP's abort.
[[nodiscard]] Integer mod(const Integer& x, const Integer& m);

/// Throws ErrorCode::malformed if x is not a unit.
[[nodiscard]] Integer inverse_mod(const Integer& x, const Integer& m);

/// A negative exponent needs a unit.
[[nodiscard]] Integer power_mod(const Integer& base, const Integer& exponent, const Integer& m);

} // namespace ciphertally
