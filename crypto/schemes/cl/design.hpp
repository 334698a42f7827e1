#pragma once

#include "crypto/schemes/catalogue.hpp"

// The schemes of Castagnos and Laguillaumie, as two papers give them: "I want to ride my BICYCL" (Bouvier, Castagnos,
// Imbert and Laguillaumie) and "Improved efficiency of a linearly homomorphic cryptosystem" (Das, Jacobson and
// Scheidler), here called the conductor paper. docs/class-groups.md compares them.

namespace ciphertally::cl {

inline constexpr std::size_t most_primes = 9;
inline constexpr std::size_t highest_power = 32;

enum class Family {
    hsm,        ///< M = q^k; the generator is an M-th power.
    hsm_binary, ///< M = 2^k; the fundamental discriminant is -8 times an RSA modulus.
    ddh,        ///< M = (p1···pN)^t; the generator has a part in the easy subgroup, unless it is compact.
};

/// How the conductor paper's section 3.2 uses the factors of M, numbered as its option is.
enum class Splitting {
    none,        ///< f^m, solved modulo M.
    solving,     ///< f^m, solved modulo each prime power.
    generators,  ///< The product of f_i^m, where f_i generates the part of F that belongs to prime i.
    ciphertexts, ///< Each f_i^m in an element of its own.
};

enum class PrimeFloor {
    one_round, ///< Primes above 2^128.
    tight,     ///< Primes above 2^16.
};

/// A scheme of the family with all its options.
struct Design {
    Family family = Family::hsm;
    std::size_t security = 128;
    bool compact = false;       ///< The key and c1 are classes of the maximal order.
    bool keeps_reduced = false; ///< Δ_K grows with M, so that the forms of F are reduced as they stand.
    bool short_exponents = false;
    bool paper_sizes = false;
    PrimeFloor floor = PrimeFloor::one_round;
    Splitting splitting = Splitting::none;
    std::size_t primes = 1;
    std::size_t power = 0;   ///< 0 for the least that fits the fundamental discriminant.
    Integer given_prime;     ///< The prime of M, or 0 for one that derives from the seed.
    bool lone_prime = false; ///< Δ_K is minus the prime of M.
};

/// Throws ErrorCode::invalid_input, saying why, for options that cannot go together.
[[nodiscard]] Design design_of(const Choice& choice);

/// The sizes of every key of one design for one size of message.
struct Dimensions {
    /// Throws ErrorCode::invalid_input if the messages, or the primes that they need, are too long.
    Dimensions(Design chosen, std::size_t message_bits);
    /// For groups that are already chosen.
    Dimensions(Design chosen, std::size_t its_power, std::size_t its_prime_bits, std::size_t its_fundamental_bits)
        : design(std::move(chosen)), power(its_power), prime_bits(its_prime_bits),
          fundamental_bits(its_fundamental_bits) {}

    Design design;
    std::size_t power = 1;      ///< M is the product of design.primes primes, to this power.
    std::size_t prime_bits = 0; ///< Each of those primes has exactly this many bits.
    std::size_t fundamental_bits = 0;
    Integer cofactor; ///< What Δ_K has beside the primes of M, where that is 1 or a short prime. 0 if it derives from
                      ///< the seed.

    [[nodiscard]] std::size_t capacity_bits() const { return (prime_bits - 1) * design.primes * power; }
    /// M has at most this many bits, and Δ at most discriminant_bits().
    [[nodiscard]] std::size_t order_bits() const;
    [[nodiscard]] std::size_t discriminant_bits() const;

    /// The elements of a ciphertext after c1, each with a key of its own.
    [[nodiscard]] std::size_t masked_elements() const;
    [[nodiscard]] std::size_t rounds() const;

    /// Exponents of this length give nearly uniform powers of the generator.
    [[nodiscard]] std::size_t full_exponent_bits() const;
    /// The length of a secret key and of an encryption's randomness.
    [[nodiscard]] std::size_t exponent_bits() const;
};

[[nodiscard]] Sizes sizes_of(const Design& design, std::size_t message_bits);
/// Of an encoded public key.
[[nodiscard]] std::size_t key_bytes_of(const Dimensions& size);
[[nodiscard]] std::size_t widest_message_bits_of(const Design& design);
[[nodiscard]] Standing standing_of(const Design& design);

} // namespace ciphertally::cl
