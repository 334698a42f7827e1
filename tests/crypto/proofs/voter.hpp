#pragma once

#include "crypto/proofs/ballot_proof.hpp"
#include "crypto/proofs/response.hpp"
#include "crypto/schemes/ciphertexts.hpp"
#include "tests/crypto/proofs/keys.hpp"
#include "tests/support/catch.hpp"

namespace ciphertally::testing {

/// Two options, of which one must be marked unless the third bit says blank. Each has a decimal digit.
struct Voter {
    explicit Voter(const std::string& choice) : Voter(key_for(choice)) {}
    explicit Voter(SecretKeyPointer secret_key)
        : secret(std::move(secret_key)), key(secret->public_key()),
          encryptor(key->encryptor({100, response_bits}, no_progress())) {}

    BallotOpening opening(std::vector<Integer> bits) {
        BallotOpening made{&relation, Transcript("test"), std::move(bits)};
        encrypt_ballots(*key, *encryptor, {&made, 1}, random);
        return made;
    }

    /// The opening of a valid vote, over a ciphertext that holds `extra` more.
    BallotOpening inflated(const Integer& extra) {
        BallotOpening made = opening({1, 0, 0});
        const Integer message = 1 + extra;
        made.c = encryptor->encrypt_many({&message, 1}, made.r);
        return made;
    }

    Bytes prove(const BallotOpening& made) { return prove_ballots(*key, *encryptor, {&made, 1}, random).front(); }

    DecodedBallot decode(const Bytes& bytes, const char* context = "test") const {
        const ReceivedBallot received{&relation, Transcript(context), bytes};
        return decode_ballots(*key, {&received, 1}).front();
    }

    std::vector<ProofFault> faults(
        std::span<const ProvedBallot> ballots, Rigour rigour = Rigour::batched,
        const std::function<void(std::size_t)>& on_settled = [](std::size_t) {}) {
        std::vector<const ProvedBallot*> pointers;
        pointers.reserve(ballots.size());
        for (const ProvedBallot& ballot : ballots) {
            pointers.push_back(&ballot);
        }
        return verify_ballots(*key, *encryptor, pointers, random, rigour, on_settled);
    }

    /// The same with either rigour.
    std::vector<ProofFault> faults(const std::vector<Bytes>& proofs, const char* context = "test") {
        std::vector<ProvedBallot> ballots;
        ballots.reserve(proofs.size());
        for (const Bytes& proof : proofs) {
            ballots.push_back(decode(proof, context).ballot.value());
        }
        std::vector<ProofFault> found = faults(ballots);
        CHECK(faults(ballots, Rigour::exact) == found);
        return found;
    }

    ProofFault fault(const BallotOpening& made) { return faults(std::vector<Bytes>{prove(made)}).front(); }

    // Where things stand in a one-round ballot.
    std::size_t A_at() const { return ciphertext_size(*key); }
    std::size_t T_at() const { return A_at() + 2 * Point::size; }
    std::size_t z_at() const { return T_at() + ciphertext_size(*key) + 2 * Point::size; }
    std::size_t u_at() const { return z_at() + 3 * bit_response_bytes; }

    SeededRandom random;
    BallotRelation relation{3, {{{{{0, 1}, {1, 1}, {2, 1}}}, 1}}, {{{{0, 1}, {1, 10}, {2, 100}}}}};
    SecretKeyPointer secret;
    PublicKeyPointer key;
    std::unique_ptr<const Encryptor> encryptor;
};

inline Bytes with(Bytes bytes, std::size_t at, ByteView replacement) {
    std::ranges::copy(replacement, &bytes.at(at));
    return bytes;
}

} // namespace ciphertally::testing
