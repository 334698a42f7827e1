#include "crypto/proofs/ballot_proof.hpp"
#include "crypto/proofs/challenges.hpp"
#include "crypto/proofs/commitments.hpp"
#include "crypto/schemes/ciphertexts.hpp"

namespace ciphertally {
namespace {

/// The masks of one round, and their encryptions.
struct RoundMasks {
    std::vector<Integer> rho;
    Integer sigma;
    std::vector<Randomness> s;
    std::vector<Ciphertext> T;
};

RoundMasks draw_masks(const PublicKey& key, const BallotRelation& relation, Random& random) {
    RoundMasks masks{std::vector<Integer>(relation.bits), random.below(Point::order()),
                     std::vector<Randomness>(relation.plaintexts.size())};
    for (Integer& rho_i : masks.rho) {
        rho_i = random.bits(bit_mask_bits);
    }
    for (Randomness& s_j : masks.s) {
        for (const RandomnessKind& kind : key.randomness()) {
            s_j.push_back(draw_mask(kind, random));
        }
    }
    return masks;
}

/// Gathers the encryptions of many ballots into one batch, for the vector lanes.
class EncryptionBatch {
public:
    /// Asks for Enc(V_j(values); randomness[j]) for each j, to be appended to `ciphertexts`.
    void add(const BallotRelation& relation, std::span<const Integer> values, std::span<const Randomness> randomness,
             std::vector<Ciphertext>& ciphertexts) {
        for (std::size_t j = 0; j < relation.plaintexts.size(); ++j) {
            messages_.push_back(relation.plaintexts[j].at(values));
            randomness_.push_back(randomness[j]);
            targets_.push_back(&ciphertexts);
        }
    }

    void run(const Encryptor& encryptor) {
        std::vector<Ciphertext> ciphertexts = encryptor.encrypt_many(messages_, randomness_);
        for (std::size_t i = 0; i < ciphertexts.size(); ++i) {
            targets_[i]->push_back(std::move(ciphertexts[i]));
        }
    }

private:
    std::vector<Integer> messages_;
    std::vector<Randomness> randomness_;
    std::vector<std::vector<Ciphertext>*> targets_;
};

void write_ciphertexts(Writer& writer, const PublicKey& key, const std::vector<Ciphertext>& ciphertexts) {
    for (const Ciphertext& ciphertext : ciphertexts) {
        writer.raw(encode_ciphertext(key, ciphertext));
    }
}

Bytes finish_proof(const PublicKey& key, const BallotOpening& opening, const std::vector<RoundMasks>& rounds,
                   Random& random) {
    const Integer& l = Point::order();
    Transcript transcript = opening.context;
    Writer proof;
    write_ciphertexts(proof, key, opening.c);

    const Integer alpha = random.below(l);
    const Point::Encoding A = commit_vector(opening.a, 1, alpha).encode();
    const Integer y = draw_folding_challenge(transcript, proof.view(), A);

    Writer commitments;
    for (const RoundMasks& masks : rounds) {
        commitments.raw(commit_vector(masks.rho, bit_mask_bits, masks.sigma).encode());
        write_ciphertexts(commitments, key, masks.T);
    }
    const auto [p1, p0] = opening.relation->linear_part(opening.a, rounds.front().rho, y);
    const Integer tau1 = random.below(l);
    const Integer tau0 = random.below(l);
    commitments.raw(commit_scalar(p1, tau1).encode()).raw(commit_scalar(p0, tau0).encode());
    const std::vector<Integer> e = draw_round_challenges(transcript, commitments.view(), rounds.size());

    proof.raw(A).raw(commitments.view());
    for (std::size_t t = 0; t < rounds.size(); ++t) {
        for (std::size_t i = 0; i < opening.a.size(); ++i) {
            proof.fixed(e[t] * opening.a[i] + rounds[t].rho[i], bit_response_bytes);
        }
        for (std::size_t j = 0; j < opening.r.size(); ++j) {
            for (std::size_t slot = 0; slot < opening.r[j].size(); ++slot) {
                const RandomnessKind& kind = key.randomness()[slot];
                write_response(proof, kind, respond(kind, rounds[t].s[j][slot], e[t], opening.r[j][slot]));
            }
        }
        proof.fixed(mod(e[t] * alpha + rounds[t].sigma, l), Point::size);
    }
    return proof.fixed(mod(e[0] * tau1 + tau0, l), Point::size).bytes();
}

} // namespace

Workload proving_workload(const PublicKey& key, std::size_t ciphertexts_each, std::size_t ballots) {
    return {ballots * ciphertexts_each * (1 + key.rounds()), mask_bits};
}

void encrypt_ballots(const PublicKey& key, const Encryptor& encryptor, std::span<BallotOpening> openings,
                     Random& random) {
    EncryptionBatch batch;
    for (BallotOpening& opening : openings) {
        opening.c.clear();
        opening.r.resize(opening.relation->plaintexts.size());
        for (Randomness& r_j : opening.r) {
            r_j = draw_randomness(key.randomness(), random);
        }
        batch.add(*opening.relation, opening.a, opening.r, opening.c);
    }
    batch.run(encryptor);
}

std::vector<Bytes> prove_ballots(const PublicKey& key, const Encryptor& encryptor,
                                 std::span<const BallotOpening> openings, Random& random) {
    std::vector<std::vector<RoundMasks>> masks(openings.size(), std::vector<RoundMasks>(key.rounds()));
    EncryptionBatch batch;
    for (std::size_t b = 0; b < openings.size(); ++b) {
        for (RoundMasks& round : masks[b]) {
            round = draw_masks(key, *openings[b].relation, random);
            batch.add(*openings[b].relation, round.rho, round.s, round.T);
        }
    }
    batch.run(encryptor);

    std::vector<Bytes> proofs(openings.size());
    for (std::size_t b = 0; b < openings.size(); ++b) {
        proofs[b] = finish_proof(key, openings[b], masks[b], random);
    }
    return proofs;
}

} // namespace ciphertally
