#include "crypto/proofs/ballot_proof.hpp"
#include "crypto/proofs/commitments.hpp"
#include "crypto/proofs/response.hpp"
#include "crypto/schemes/ciphertexts.hpp"

// A proof holds if
//   (1)  Com(z_t; zeta_t)     = e_t·A + S_t        for every round t,
//   (2)  P(e_1)·G + tau·H     = e_1·U1 + U0,
//   (3)  Enc(V_j(z_t); u_tj)  = T_tj · c_j^e_t     for every round t and ciphertext j.

namespace ciphertally {
namespace {

constexpr std::size_t weight_bits = 64;

using Ballots = std::span<const ProvedBallot* const>;

/// P(e_1), from the first round's responses.
Integer folded_conditions(const ProvedBallot& ballot) {
    const ProvedBallot::Round& round = ballot.rounds.front();
    Integer sum;
    Integer y_power = 1;
    for (const Integer& z_i : round.z) {
        y_power = y_power * ballot.y % Point::order();
        sum += y_power * z_i * (round.e - z_i);
    }
    for (const BallotRelation::Rule& rule : ballot.relation->rules) {
        y_power = y_power * ballot.y % Point::order();
        sum += y_power * round.e * (rule.form.at(round.z) - round.e * rule.total);
    }
    return sum;
}

bool ciphertext_equations_hold(const PublicKey& key, const Encryptor& encryptor, const ProvedBallot& ballot) {
    std::vector<Integer> messages;
    std::vector<Randomness> u;
    std::vector<Ciphertext> T;
    std::vector<Ciphertext> c;
    std::vector<Integer> e;
    for (const ProvedBallot::Round& round : ballot.rounds) {
        for (std::size_t j = 0; j < ballot.c.size(); ++j) {
            messages.push_back(ballot.relation->plaintexts[j].at(round.z));
            u.push_back(round.u[j]);
            T.push_back(round.T[j]);
            c.push_back(ballot.c[j]);
            e.push_back(round.e);
        }
    }
    return std::ranges::equal(encryptor.encrypt_many(messages, u), add_many(key, T, scale_many(key, c, e)),
                              [&](const Ciphertext& x, const Ciphertext& y) { return equivalent(key, x, y); });
}

/// The verdict on one ballot: every equation, exactly.
std::string fault_of(const PublicKey& key, const Encryptor& encryptor, const ProvedBallot& ballot) {
    for (const ProvedBallot::Round& round : ballot.rounds) {
        if (commit_vector(round.z, round.zeta) != ballot.A.times(round.e) + round.S) {
            return "its proof was altered, or made for another ballot or voter";
        }
    }
    if (commit_scalar(folded_conditions(ballot), ballot.tau) != ballot.U1.times(ballot.rounds[0].e) + ballot.U0) {
        return "its proof does not show that the marks obey the rules";
    }
    if (!ciphertext_equations_hold(key, encryptor, ballot)) {
        return "it does not encrypt the marks that its proof is about";
    }
    return {};
}

/// A random combination of equations (1) and (2) over one-round ballots.
bool curve_batch_holds(Ballots ballots, Random& random) {
    std::vector<Integer> z;
    Integer p;
    Integer blinding;
    Point right;
    for (const ProvedBallot* ballot : ballots) {
        const ProvedBallot::Round& round = ballot->rounds.front();
        const Integer v = random.bits(challenge_bits);
        const Integer w = random.bits(challenge_bits);
        z.resize(std::max(z.size(), round.z.size()));
        for (std::size_t i = 0; i < round.z.size(); ++i) {
            z[i] += v * round.z[i];
        }
        p += w * folded_conditions(*ballot);
        blinding += v * round.zeta + w * ballot->tau;
        right = right + ballot->A.times(v * round.e) + round.S.times(v) + ballot->U1.times(w * round.e) +
                ballot->U0.times(w);
    }
    return commit_vector(z, blinding) + commit_scalar(p, 0) == right;
}

/// A random combination of equation (3) over one-round ballots.
bool ciphertext_batch_holds(const PublicKey& key, const Encryptor& encryptor, Ballots ballots, Random& random) {
    const std::span<const RandomnessKind> kinds = key.randomness();
    Integer message;
    Randomness u;
    for (const RandomnessKind& kind : kinds) {
        u.emplace_back(kind.law == RandomnessKind::Law::unit ? 1 : 0);
    }
    std::vector<const Ciphertext*> terms;
    std::vector<Integer> factors;
    for (const ProvedBallot* ballot : ballots) {
        const ProvedBallot::Round& round = ballot->rounds.front();
        for (std::size_t j = 0; j < ballot->c.size(); ++j) {
            const Integer w = random.bits(weight_bits);
            message += w * ballot->relation->plaintexts[j].at(round.z);
            for (std::size_t slot = 0; slot < kinds.size(); ++slot) {
                u[slot] = respond(kinds[slot], u[slot], w, round.u[j][slot]);
            }
            terms.insert(terms.end(), {&round.T[j], &ballot->c[j]});
            factors.insert(factors.end(), {w, w * round.e});
        }
    }
    return equivalent(key, encryptor.encrypt_many({&message, 1}, {&u, 1}).front(), weighted_sum(key, terms, factors));
}

/// Halves a failing batch until the bad ballots stand alone.
void find_faults(const PublicKey& key, const Encryptor& encryptor, Ballots ballots, std::span<std::string> faults,
                 Random& random) {
    // With a small prime in the plaintext modulus, a random combination would let one cheat in that many through.
    if (ballots.size() <= 1 || key.rounds() > 1) {
        for (std::size_t b = 0; b < ballots.size(); ++b) {
            faults[b] = fault_of(key, encryptor, *ballots[b]);
        }
    } else if (!curve_batch_holds(ballots, random) || !ciphertext_batch_holds(key, encryptor, ballots, random)) {
        const std::size_t half = ballots.size() / 2;
        find_faults(key, encryptor, ballots.first(half), faults.first(half), random);
        find_faults(key, encryptor, ballots.subspan(half), faults.subspan(half), random);
    }
}

} // namespace

Workload verifying_workload(const PublicKey& key, std::size_t ciphertexts_each, std::size_t ballots,
                            std::size_t batch) {
    if (key.rounds() > 1) {
        return {ballots * ciphertexts_each * key.rounds(), response_bits};
    }
    return {ballots / batch + 2, response_bits + weight_bits + bit_length(batch * ciphertexts_each)};
}

std::vector<std::string> verify_ballots(const PublicKey& key, const Encryptor& encryptor, Ballots ballots,
                                        Random& random) {
    std::vector<std::string> faults(ballots.size());
    find_faults(key, encryptor, ballots, faults, random);
    return faults;
}

} // namespace ciphertally
