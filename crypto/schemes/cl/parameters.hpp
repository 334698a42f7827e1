#pragma once

#include "crypto/arithmetic/wire.hpp"
#include "crypto/classgroup/easy_subgroup.hpp"
#include "crypto/schemes/cl/design.hpp"

namespace ciphertally::cl {

/// The groups of one key, and the generator.
struct Parameters {
    Dimensions size;
    std::vector<Integer> primes; ///< Those of M.
    classgroup::ClassGroupPointer group;
    classgroup::ClassGroupPointer key_group; ///< Of the generator, the key and c1: Cl(Δ_K) if compact, else `group`.
    classgroup::EasySubgroup easy;
    Element generator;
    Bytes encoding; ///< What read_parameters() reads.
};

using ParametersPointer = std::shared_ptr<const Parameters>;

/// Whether (candidate / p) is this symbol for each of the odd primes p.
[[nodiscard]] bool has_symbols(const Integer& candidate, const std::vector<Integer>& primes, int symbol);

/// The groups for Δ_K = -p1···pN·cofactor, or -8·cofactor where the one prime is 2, still without a generator or an
/// encoding. It checks nothing.
[[nodiscard]] Parameters make_groups(const Dimensions& size, std::vector<Integer> primes, const Integer& cofactor);

/// From the square of a form whose first coefficient is `norm`, a prime that is 3 modulo 4 and splits in the key's
/// group. Where the generator has a part in the easy subgroup, that is f to the first unit from k on.
[[nodiscard]] Element generator_from(const Parameters& parameters, const Integer& norm, Integer k);

/// Searches for the primes, from points that the seed fixes. Only the RSA modulus of M = 2^k draws on `random`.
[[nodiscard]] ParametersPointer derive_parameters(const Dimensions& size, const Digest& seed, Random& random,
                                                  Progress& progress);

/// Derives the parameters again from the recorded ends of the searches, and checks them. Throws ErrorCode::malformed
/// with the reason.
[[nodiscard]] ParametersPointer read_parameters(const Dimensions& size, const Digest& seed, Reader& reader);

} // namespace ciphertally::cl
