#pragma once

#include "app/compare/calibration.hpp"
#include "app/election/plan.hpp"

namespace ciphertally::compare {

/// What an estimate needs to know of a key that does not exist yet. Lengths are in bits.
struct KeyOutline {
    /// Where a ciphertext's elements lie in groups of different sizes, their mean.
    GroupShape group;
    std::size_t elements = 1;

    std::size_t exponent_bits = 0;       ///< Of one random value.
    std::vector<std::size_t> tabled;     ///< The powers of fixed bases in one encryption.
    std::size_t untabled_bits = 0;       ///< A power of a random base in each encryption, if any.
    std::size_t membership_bits = 0;     ///< A power for each received element, if any.
    std::size_t searched_bits = 0;       ///< Of the message, where decryption has to search for it.
    std::size_t secrets = 0;             ///< Exponents that the key holder proves to know; 0 if it proves a root.
    std::vector<std::size_t> prime_bits; ///< The long primes that key generation searches for.
    double prime_effort = 1;             ///< What such a search costs, counted in searches for a plain prime.
};

/// From the scheme's family and its Sizes. A family that it does not know is taken to work modulo an RSA-type number.
[[nodiscard]] KeyOutline outline_of(const Plan& plan);

} // namespace ciphertally::compare
