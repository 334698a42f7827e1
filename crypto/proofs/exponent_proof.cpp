#include "crypto/proofs/exponent_proof.hpp"

#include "crypto/arithmetic/exponentiation.hpp"
#include "crypto/arithmetic/fixed_base.hpp"
#include "crypto/arithmetic/parallel.hpp"
#include "crypto/proofs/challenges.hpp"
#include "crypto/proofs/exponent_kind.hpp"

#include <map>

namespace ciphertally {
namespace {

RandomnessKind kind_of(const ExponentClaim& claim) {
    return exponent_kind(*claim.group, claim.bound);
}

std::vector<Integer> challenges(Transcript& transcript, const ExponentClaim& claim, ByteView commitments) {
    for (std::size_t i = 0; i < claim.bases.size(); ++i) {
        transcript.absorb("base", claim.group->encode(claim.bases[i]));
        transcript.absorb("value", claim.group->encode(claim.values[i]));
    }
    return draw_round_challenges(transcript, commitments, claim.rounds);
}

/// Powers that are asked for one by one, and computed together in the lanes and on all threads.
class PowerBatch {
public:
    /// The base's table may be null.
    void ask(const Element& base, const FixedBase* table, const Integer& exponent) {
        Pile& pile = piles_[table];
        pile.places.push_back(size_++);
        pile.bases.push_back(base);
        pile.exponents.push_back(exponent);
    }

    /// In the order asked.
    [[nodiscard]] std::vector<Element> compute(const Group& group) const {
        std::vector<Element> powers(size_);
        for (const auto& entry : piles_) {
            const Pile& pile = entry.second;
            const auto compute_run = [&](std::size_t first, std::size_t size) {
                const auto exponents = std::span(pile.exponents).subspan(first, size);
                std::vector<Element> run =
                    entry.first != nullptr ? entry.first->power_many(exponents)
                                           : power_many(group, std::span(pile.bases).subspan(first, size), exponents);
                for (std::size_t i = 0; i < size; ++i) {
                    powers[pile.places[first + i]] = std::move(run[i]);
                }
            };
            // Threads would only take from each other what fills the lanes.
            const std::size_t count = pile.places.size();
            const bool fills_few_lanes = count >= 4 && count <= group.lanes();
            fills_few_lanes ? compute_run(0, count) : parallel_runs(count, count, compute_run);
        }
        return powers;
    }

private:
    struct Pile {
        std::vector<std::size_t> places;
        std::vector<Element> bases;
        std::vector<Integer> exponents;
    };
    std::map<const FixedBase*, Pile> piles_;
    std::size_t size_ = 0;
};

/// For each round t, and within it for each i, bases[i]^exponents[t].
void ask_base_powers(PowerBatch& batch, const ExponentClaim& claim, std::span<const Integer> exponents) {
    for (const Integer& exponent : exponents) {
        for (std::size_t i = 0; i < claim.bases.size(); ++i) {
            batch.ask(claim.bases[i], i == 0 ? claim.first_base_table : nullptr, exponent);
        }
    }
}

/// The equations base^z = commitment · value^e of some proofs.
struct ExponentEquations {
    PowerBatch left;
    std::vector<Element> commitments;
    PowerBatch challenged;

    void read(Reader& proof, const ExponentClaim& claim, Transcript context) {
        const Group& group = *claim.group;
        const ByteView encoded = proof.raw(claim.rounds * claim.bases.size() * group.encoded_size());
        for (Reader reader(encoded); !reader.rest().empty();) {
            commitments.push_back(group.decode(reader.raw(group.encoded_size())));
        }
        std::vector<Integer> z(claim.rounds);
        for (Integer& z_t : z) {
            z_t = read_response(proof, kind_of(claim));
        }
        ask_base_powers(left, claim, z);
        for (const Integer& e_t : challenges(context, claim, encoded)) {
            for (const Element& value : claim.values) {
                challenged.ask(value, nullptr, e_t);
            }
        }
    }
};

} // namespace

void prove_exponent(Writer& proof, const ExponentClaim& claim, const Integer& w, Transcript context, Random& random) {
    const RandomnessKind kind = kind_of(claim);
    std::vector<Integer> s(claim.rounds);
    for (Integer& s_t : s) {
        s_t = draw_mask(kind, random);
    }
    PowerBatch batch;
    ask_base_powers(batch, claim, s);
    Writer commitments;
    for (const Element& commitment : batch.compute(*claim.group)) {
        commitments.raw(claim.group->encode(commitment));
    }
    const std::vector<Integer> e = challenges(context, claim, commitments.view());
    proof.raw(commitments.view());
    for (std::size_t t = 0; t < claim.rounds; ++t) {
        write_response(proof, kind, respond(kind, s[t], e[t], w));
    }
}

void verify_exponent(Reader& proof, const ExponentClaim& claim, const Transcript& context) {
    verify_exponents(proof, {&claim, 1}, {&context, 1});
}

void verify_exponents(Reader& proofs, std::span<const ExponentClaim> claims, std::span<const Transcript> contexts) {
    require(!claims.empty() && claims.size() == contexts.size(), ErrorCode::invalid_input,
            "each claim needs its context");
    const Group& group = *claims.front().group;
    ExponentEquations equations;
    for (std::size_t i = 0; i < claims.size(); ++i) {
        equations.read(proofs, claims[i], contexts[i]);
    }
    const std::vector<Element> left = equations.left.compute(group);
    const std::vector<Element> right = multiply_many(group, equations.commitments, equations.challenged.compute(group));
    for (std::size_t i = 0; i < left.size(); ++i) {
        require(group.equivalent(left[i], right[i]), ErrorCode::refused, "the proof does not hold");
    }
}

} // namespace ciphertally
