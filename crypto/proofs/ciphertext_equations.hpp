#pragma once

#include "crypto/arithmetic/packed.hpp"
#include "crypto/proofs/ballot_proof.hpp"
#include "crypto/proofs/equations.hpp"

namespace ciphertally {

/// With a small prime in the plaintext modulus, a random combination would let one cheat in that many through.
[[nodiscard]] bool can_batch(const PublicKey& key, Rigour rigour);

/// The equations that tie ballots' ciphertexts to their proofs:
///
///     (3)  Enc(V_j(z_t); u_tj) = T_tj · c_j^e_t     for every round t and ciphertext j.
///
/// They are most of the cost of a check, and each is cheaper the more are checked together. So they can be gathered
/// from many runs of ballots, which need not be kept.
class CiphertextEquations {
public:
    /// None yet.
    CiphertextEquations() = default;
    CiphertextEquations(const PublicKey& key, std::span<const ProvedBallot* const> ballots);

    /// Takes over the other's ballots, which are numbered after these.
    void append(CiphertextEquations other);

    [[nodiscard]] std::size_t ballots() const { return ballots_; }

    /// About the memory that a ballot takes here, during check() too.
    [[nodiscard]] static std::size_t bytes_per_ballot(const PublicKey& key, std::size_t ciphertexts_each);

    /// Calls on_verdict(ballot, holds) once for each, on the caller's thread. See verify_ballots().
    void check(const PublicKey& key, const Encryptor& encryptor, Random& random, Rigour rigour, Threads threads,
               const Progress& progress, const std::function<void(std::size_t, bool)>& on_verdict) const;

private:
    std::vector<PackedElements> elements_;
    std::vector<Equation> equations_;
    std::vector<std::size_t> owners_; ///< The ballot of each equation.
    std::size_t ballots_ = 0;
};

} // namespace ciphertally
