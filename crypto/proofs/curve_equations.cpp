#include "crypto/proofs/curve_equations.hpp"

#include "crypto/arithmetic/curve/ristretto_group.hpp"
#include "crypto/arithmetic/power_products.hpp"
#include "crypto/proofs/batch_search.hpp"
#include "crypto/proofs/commitments.hpp"
#include "crypto/proofs/response.hpp"

namespace ciphertally {
namespace {

/// φ(blinding, v_0, v_1, ...) = blinding·H + v_0·G + v_1·G_1 + ..., for public values. Variable-time.
class PublicCommitment final : public Homomorphism {
public:
    std::span<const GroupPointer> groups() const override { return {&ristretto_group(), 1}; }

    void add(Response& sum, const Integer& weight, const Response& z) const override {
        sum.resize(std::max(sum.size(), z.size()));
        for (std::size_t i = 0; i < z.size(); ++i) {
            mpz_addmul(sum[i].get_mpz_t(), weight.get_mpz_t(), z[i].get_mpz_t());
        }
    }

    std::vector<Ciphertext> at(std::span<const Response> responses, const Progress& progress) const override {
        std::vector<Ciphertext> values;
        values.reserve(responses.size());
        for (const Response& z : responses) {
            values.push_back({commit(z, progress)});
        }
        return values;
    }

private:
    static Element commit(Response z, const Progress& progress) {
        static const Point H = Point::base_times(Scalar(1));
        const std::vector<const SmallMultiples*> G = commitment_generators(z.size() - 2);
        PowerProduct terms;
        for (std::size_t i = 0; i < z.size(); ++i) {
            z[i] = mod(z[i], Point::order());
            terms.push_back({packed_words_of(i == 0 ? H : G[i - 1]->point()), &z[i]});
        }
        return multiply_out(*ristretto_group(), {&terms, 1}, Threads::callers, progress).front();
    }
};

void add_openings(const ProvedBallot& ballot, std::vector<Equation>& equations) {
    for (const ProvedBallot::Round& round : ballot.rounds) {
        Response z(round.z.size() + 2);
        z.front() = round.zeta;
        std::ranges::copy(round.z, z.begin() + 2);
        equations.push_back({std::move(z), round.e, {{packed_words_of(round.S), packed_words_of(ballot.A)}}});
    }
}

void add_conditions(const ProvedBallot& ballot, std::vector<Equation>& equations) {
    const ProvedBallot::Round& first = ballot.rounds.front();
    equations.push_back({{ballot.tau, ballot.relation->folded_at(first.z, first.e, ballot.y)},
                         first.e,
                         {{packed_words_of(ballot.U0), packed_words_of(ballot.U1)}}});
}

} // namespace

std::vector<ProofFault> curve_faults(std::span<const ProvedBallot* const> ballots, Random& random, Rigour rigour,
                                     const Progress& progress) {
    std::vector<ProofFault> faults(ballots.size());
    PublicCommitment phi;
    const auto check = [&](const auto& add_equations, ProofFault fault) {
        std::vector<Equation> equations;
        std::vector<std::size_t> owners;
        for (std::size_t b = 0; b < ballots.size(); ++b) {
            progress.check();
            if (faults[b] == ProofFault::none) {
                add_equations(*ballots[b], equations);
                owners.resize(equations.size(), b);
            }
        }
        const auto on_verdict = [&](std::size_t index, bool holds) {
            faults[owners[index]] = holds ? faults[owners[index]] : fault;
        };
        const std::size_t weight_bits = rigour == Rigour::batched ? challenge_bits : 0;
        EquationCheck{phi, weight_bits, random, Threads::callers, progress, on_verdict}.run(equations);
    };
    check(add_openings, ProofFault::altered);
    check(add_conditions, ProofFault::breaks_rules);
    return faults;
}

} // namespace ciphertally
