#pragma once

#include "crypto/arithmetic/transcript.hpp"
#include "crypto/arithmetic/wire.hpp"
#include "crypto/schemes/scheme.hpp"

// A proof of knowledge of one exponent that takes each of several bases to its value: Schnorr's proof for one base,
// Chaum and Pedersen's for two, over the integers where the group's order is unknown.

namespace ciphertally {

class FixedBase;

/// bases[i]^w = values[i] for every i, with 0 <= w < bound.
struct ExponentClaim {
    GroupPointer group;
    std::vector<Element> bases;
    std::vector<Element> values;
    Integer bound;
    std::size_t rounds = 1;
    const FixedBase* first_base_table = nullptr; ///< If there is one for bases[0].
};

/// `context` says who proves this and for what; the claim and the commitments are added to it.
void prove_exponent(Writer& proof, const ExponentClaim& claim, const Integer& w, Transcript context, Random& random);

/// Reads one proof. Throws ErrorCode::malformed if it cannot be decoded, and ErrorCode::refused if it does not hold.
void verify_exponent(Reader& proof, const ExponentClaim& claim, const Transcript& context);

/// The same for proofs that follow each other, about one group. Each is checked exactly, but they share the lanes.
void verify_exponents(Reader& proofs, std::span<const ExponentClaim> claims, std::span<const Transcript> contexts);

} // namespace ciphertally
