#pragma once

#include "crypto/arithmetic/progress.hpp"
#include "crypto/arithmetic/random.hpp"

// Random primes for moduli. Each has exactly the bits asked for, is 3 modulo 4, and has its top four bits set, so that
// a product of up to ten has exactly the sum of their bits. The searches sieve and use all threads.

namespace ciphertally {

/// A prime p for which the odd number `divisor` divides p - 1.
[[nodiscard]] Integer random_prime(std::size_t bits, const Integer& divisor, Random& random, Progress& progress);

/// As random_prime(), but every prime factor of (p - 1)/(2·divisor) is above 2^64. Modulo such primes only -1 has a
/// small order, so a batch's 64-bit weights hide no other factor. `bits` must exceed the divisor's by 160.
[[nodiscard]] Integer random_rough_prime(std::size_t bits, const Integer& divisor, Random& random, Progress& progress);

/// A prime p for which every prime factor of (p - 1)/2 has at least `factor_bits` bits (Lim and Lee, Crypto 1997).
[[nodiscard]] Integer random_lim_lee_prime(std::size_t bits, std::size_t factor_bits, Random& random,
                                           Progress& progress);

} // namespace ciphertally
