#pragma once

#include "crypto/arithmetic/progress.hpp"
#include "crypto/arithmetic/residues/residue_group.hpp"
#include "crypto/arithmetic/wire.hpp"

// Groups of prime order modulo a prime, which nobody can have chosen for a weakness.

namespace ciphertally {

struct ModpGroup {
    std::shared_ptr<const PrimeSubgroup> group;
    Element generator;
};

/// A subgroup of short order, whose primes and generator derive from a seed.
struct SubgroupRecipe {
    Digest seed{};
    std::size_t modulus_bits = 0;
    std::size_t order_bits = 0;

    /// The two counters that say how far the searches for the primes went.
    [[nodiscard]] Bytes search(Progress& progress) const;
    /// Reads the counters. Throws ErrorCode::malformed unless they lead to primes of the right sizes.
    [[nodiscard]] ModpGroup read(Reader& reader) const;
};

/// The squares modulo RFC 7919's safe prime of 2048, 3072 or 8192 bits.
[[nodiscard]] ModpGroup safe_prime_group(std::size_t bits);

} // namespace ciphertally
