#pragma once

#include "crypto/arithmetic/curve/ristretto.hpp"
#include "crypto/arithmetic/transcript.hpp"
#include "crypto/proofs/ballot_relation.hpp"
#include "crypto/schemes/scheme.hpp"

#include <functional>

// A ballot is a vector of bits that obeys linear rules and products, packed into as few ciphertexts as hold it. The
// bits are committed to on ristretto255 and proved valid there; one more encryption for each ciphertext ties the two
// together. The names are those of docs/specification.md.

namespace ciphertally {

/// The masks rho are below 2^215, and the responses z below 2^216: far below l, so that z = e·a + rho holds over the
/// integers and not only modulo l. That is what carries the bits from the curve to the plaintext.
inline constexpr std::size_t bit_mask_bits = 215;
inline constexpr std::size_t bit_response_bytes = 27;

/// The bytes of a ballot's ciphertexts and proof together. They do not depend on the vote.
[[nodiscard]] std::size_t proved_ballot_size(std::size_t bits, std::size_t ciphertexts, const Sizes& sizes);

/// What the prover knows of one ballot.
struct BallotOpening {
    const BallotRelation* relation;
    Transcript context; ///< Names the election and the voter.
    std::vector<Integer> a;
    std::vector<Randomness> r;
    std::vector<Ciphertext> c;
};

/// Fills in r and c of each opening from its bits.
void encrypt_ballots(const PublicKey& key, const Encryptor& encryptor, std::span<BallotOpening> openings,
                     Random& random);

/// The ciphertexts and the proof of each ballot, as bytes. It does not check the openings: a false one gives a proof
/// that fails.
[[nodiscard]] std::vector<Bytes> prove_ballots(const PublicKey& key, const Encryptor& encryptor,
                                               std::span<const BallotOpening> openings, Random& random);

/// A received ballot, with every element in its group and every number in its range.
struct ProvedBallot {
    struct Round {
        Point S;
        std::vector<Ciphertext> T;
        Integer e;
        std::vector<Integer> z;
        std::vector<Randomness> u;
        Integer zeta;
    };
    const BallotRelation* relation = nullptr;
    std::vector<Ciphertext> c;
    Point A;
    Integer y;
    Point U1;
    Point U0;
    std::vector<Round> rounds;
    Integer tau;
};

struct ReceivedBallot {
    const BallotRelation* relation;
    Transcript context;
    ByteView bytes;
};

struct DecodedBallot {
    std::optional<ProvedBallot> ballot;
    std::string fault; ///< Why there is none.
};

[[nodiscard]] std::vector<DecodedBallot> decode_ballots(const PublicKey& key, std::span<const ReceivedBallot> received);

/// The first of a proof's equations that fails.
enum class ProofFault {
    none,
    altered,      ///< The proof was altered, or made for another ballot or voter.
    breaks_rules, ///< It does not show that the marks obey the rules.
    other_marks,  ///< The ballot does not encrypt the marks that the proof is about.
};

enum class Rigour {
    batched, ///< A random combination of many ballots' equations stands for them all.
    exact,   ///< Every equation is checked by itself.
};

/// The fault of each ballot. A ballot is faulted only for an equation that fails by itself, and a batch that fails
/// always faults one. The weights of a batch come from `random`, which no prover may see.
///
/// It runs on the caller's thread, and calls `on_settled` there many times a second with the number of ballots newly
/// settled, which may be 0 and sums to all of them. That may throw, to cancel.
[[nodiscard]] std::vector<ProofFault> verify_ballots(const PublicKey& key, const Encryptor& encryptor,
                                                     std::span<const ProvedBallot* const> ballots, Random& random,
                                                     Rigour rigour,
                                                     const std::function<void(std::size_t settled)>& on_settled);

/// The encryptors that suit making, and checking in batches of `batch`, so many ballots.
[[nodiscard]] Workload proving_workload(const PublicKey& key, std::size_t ciphertexts_each, std::size_t ballots);
[[nodiscard]] Workload verifying_workload(const PublicKey& key, std::size_t ciphertexts_each, std::size_t ballots,
                                          std::size_t batch, Rigour rigour);

} // namespace ciphertally
