#include "crypto/proofs/exponent_proof.hpp"

#include "crypto/arithmetic/exponentiation.hpp"
#include "crypto/arithmetic/parallel.hpp"
#include "crypto/proofs/challenges.hpp"

namespace ciphertally {
namespace {

RandomnessKind kind_of(const ExponentClaim& claim) {
    if (const auto order = claim.group->prime_order()) {
        return {RandomnessKind::Law::residue, *order};
    }
    return {RandomnessKind::Law::exponent, claim.bound};
}

std::vector<Integer> challenges(Transcript& transcript, const ExponentClaim& claim, ByteView commitments) {
    for (std::size_t i = 0; i < claim.bases.size(); ++i) {
        transcript.absorb("base", claim.group->encode(claim.bases[i]));
        transcript.absorb("value", claim.group->encode(claim.values[i]));
    }
    return draw_round_challenges(transcript, commitments, claim.rounds);
}

/// For each round t, and within it for each i, elements[i]^exponents[t].
std::vector<Element> powers_by_round(const Group& group, const std::vector<Element>& elements,
                                     const std::vector<Integer>& exponents) {
    std::vector<Element> bases;
    std::vector<Integer> repeated;
    for (const Integer& exponent : exponents) {
        bases.insert(bases.end(), elements.begin(), elements.end());
        repeated.insert(repeated.end(), elements.size(), exponent);
    }
    std::vector<Element> powers(bases.size());
    parallel_runs(bases.size(), bases.size(), [&](std::size_t first, std::size_t size) {
        std::ranges::move(
            power_many(group, std::span(bases).subspan(first, size), std::span(repeated).subspan(first, size)),
            &powers[first]);
    });
    return powers;
}

} // namespace

void prove_exponent(Writer& proof, const ExponentClaim& claim, const Integer& w, Transcript context, Random& random) {
    const RandomnessKind kind = kind_of(claim);
    std::vector<Integer> s(claim.rounds);
    for (Integer& s_t : s) {
        s_t = draw_mask(kind, random);
    }
    Writer commitments;
    for (const Element& commitment : powers_by_round(*claim.group, claim.bases, s)) {
        commitments.raw(claim.group->encode(commitment));
    }
    const std::vector<Integer> e = challenges(context, claim, commitments.view());
    proof.raw(commitments.view());
    for (std::size_t t = 0; t < claim.rounds; ++t) {
        write_response(proof, kind, respond(kind, s[t], e[t], w));
    }
}

void verify_exponent(Reader& proof, const ExponentClaim& claim, Transcript context) {
    const Group& group = *claim.group;
    const std::size_t count = claim.rounds * claim.bases.size();
    const ByteView encoded = proof.raw(count * group.encoded_size());
    std::vector<Element> commitments(count);
    Reader reader(encoded);
    for (Element& commitment : commitments) {
        commitment = group.decode(reader.raw(group.encoded_size()));
    }
    std::vector<Integer> z(claim.rounds);
    for (Integer& z_t : z) {
        z_t = read_response(proof, kind_of(claim));
    }
    const std::vector<Integer> e = challenges(context, claim, encoded);
    const std::vector<Element> left = powers_by_round(group, claim.bases, z);
    const std::vector<Element> right = multiply_many(group, commitments, powers_by_round(group, claim.values, e));
    for (std::size_t i = 0; i < count; ++i) {
        require(group.equivalent(left[i], right[i]), ErrorCode::refused, "the proof does not hold");
    }
}

} // namespace ciphertally
