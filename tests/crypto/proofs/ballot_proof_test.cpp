#include "crypto/arithmetic/wire.hpp"
#include "crypto/classgroup/class_group.hpp"
#include "crypto/proofs/ballot_proof.hpp"
#include "crypto/proofs/commitments.hpp"
#include "crypto/proofs/response.hpp"
#include "crypto/schemes/ciphertexts.hpp"
#include "crypto/schemes/key_shapes.hpp"
#include "tests/crypto/proofs/voter.hpp"
#include "tests/support/catch.hpp"

using namespace ciphertally;
using testing::says;
using testing::Voter;
using testing::with;

TEST_CASE("honest ballots verify alone and in a batch, at the planned length") {
    const std::string choice = GENERATE("cl-hsm", "paillier", "paillier-1", "elgamal-linear", "ou", "cl-basic,tight");
    CAPTURE(choice);
    Voter voter(choice);
    std::vector<Bytes> proofs;
    for (const std::vector<Integer>& bits : {std::vector<Integer>{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}) {
        proofs.push_back(voter.prove(voter.opening(bits)));
        CHECK(proofs.back().size() ==
              proved_ballot_size(3, 1, testing::scheme_named(choice)->sizes(testing::test_message_bits)));
        CHECK(voter.faults(std::vector<Bytes>{proofs.back()}).front() == ProofFault::none);
        CHECK(voter.secret->decrypt_many(voter.decode(proofs.back()).ballot->c).front() ==
              voter.relation.plaintexts[0].at(bits));
    }
    CHECK(voter.faults(proofs) == std::vector<ProofFault>(3));
    CHECK(voter.faults(std::vector<Bytes>{proofs[0]}, "another voter").front() == ProofFault::altered);
}

TEST_CASE("marks that break the rules are caught") {
    Voter voter(GENERATE("cl-hsm", "paillier"));
    const std::vector<Integer> bits = GENERATE(std::vector<Integer>{1, 1, 0}, // an overvote
                                               std::vector<Integer>{0, 0, 0}, // nothing, not even blank
                                               std::vector<Integer>{1, 0, 1}, // blank and a mark
                                               std::vector<Integer>{2, -1, 0}, std::vector<Integer>{-1, 1, 1});
    BallotOpening made = voter.opening({1, 0, 0});
    made.a = bits;
    const Integer message = abs(voter.relation.plaintexts[0].at(bits));
    made.c = voter.encryptor->encrypt_many({&message, 1}, made.r);
    CHECK(voter.fault(made) == ProofFault::breaks_rules);
}

TEST_CASE("a ciphertext that holds anything but the proved marks is caught") {
    Voter voter(GENERATE("cl-hsm", "paillier", "paillier-1", "elgamal", "bcp", "cnp"));
    CHECK(voter.fault(voter.inflated(1)) == ProofFault::other_marks);
    CHECK(voter.fault(voter.inflated(1000)) == ProofFault::other_marks);
}

TEST_CASE("a batch names exactly its bad ballots, even where their errors would cancel") {
    Voter voter(GENERATE("cl-hsm", "paillier"));
    std::vector<Bytes> proofs(13);
    std::ranges::generate(proofs, [&] { return voter.prove(voter.opening({0, 1, 0})); });
    // The last response, tau, is off by 1 in one ballot and by -1 in the next: unweighted, they would sum to nothing.
    for (const std::size_t i : {4, 5}) {
        const Integer tau = voter.decode(proofs[i]).ballot->tau + (i == 4 ? 1 : -1);
        proofs[i] = with(proofs[i], proofs[i].size() - 32, Writer().fixed(tau, 32).view());
    }
    CHECK(std::ranges::count(voter.faults(proofs), ProofFault::none) == 11);
    proofs[12] = voter.prove(voter.inflated(1));
    const std::vector<ProofFault> faults = voter.faults(proofs);
    for (std::size_t i = 0; i < proofs.size(); ++i) {
        CHECK((faults[i] == ProofFault::none) == (i != 4 && i != 5 && i != 12));
    }
}

TEST_CASE("a response that is right only modulo the curve's order cannot be sent") {
    Voter voter(GENERATE("cl-hsm", "paillier"));
    const Integer extra = 1000;
    const Bytes proof = voter.prove(voter.inflated(extra));
    ProvedBallot ballot = voter.decode(proof).ballot.value();
    ProvedBallot::Round& round = ballot.rounds[0];
    const Integer& M = voter.key->capacity();
    round.z[0] += Point::order() * mod(round.e * extra * inverse_mod(Point::order(), M), M);

    // With that z all three equations hold, so its length is all that stands in the way.
    REQUIRE(voter.faults(std::span(&ballot, 1)).front() == ProofFault::none);
    CHECK(power_of_two(8 * bit_response_bytes) < Point::order());
    const Bytes wide = Writer().fixed(round.z[0], bytes_below(round.z[0] + 1)).bytes();
    const ByteView rest = ByteView(proof).subspan(voter.z_at() + bit_response_bytes);
    CHECK_FALSE(voter.decode(Writer().raw(ByteView(proof).first(voter.z_at())).raw(wide).raw(rest).bytes()).ballot);
    CHECK_FALSE(
        voter.faults(std::vector<Bytes>{with(proof, voter.z_at(), ByteView(wide).last(bit_response_bytes))}).front() ==
        ProofFault::none);
}

TEST_CASE("every value in a ballot has one encoding and a range") {
    Voter voter(GENERATE("cl-hsm", "paillier"));
    const Bytes proof = voter.prove(voter.opening({1, 0, 0}));
    for (const std::size_t point : {voter.A_at(), voter.A_at() + 32, voter.z_at() - 64, voter.z_at() - 32}) {
        Bytes top_bit = proof;
        top_bit[point + 31] |= 0x80U;
        CHECK_THAT(voter.decode(top_bit).fault, says("canonical"));
    }
    for (const std::size_t scalar : {proof.size() - 64, proof.size() - 32}) {
        const Integer same = integer_from_bytes(ByteView(proof).subspan(scalar, 32)) + Point::order();
        CHECK_THAT(voter.decode(with(proof, scalar, Writer().fixed(same, 32).view())).fault, says("range"));
    }
    const RandomnessKind& kind = voter.key->randomness()[0];
    const Bytes too_large = Writer().fixed(kind.bound << response_bits, response_size(kind)).bytes();
    CHECK_THAT(voter.decode(with(proof, voter.u_at(), too_large)).fault, says("range"));
    for (const std::size_t element : {std::size_t{0}, voter.T_at()}) {
        CHECK_FALSE(voter.decode(with(proof, element, Bytes(voter.key->groups()[0]->encoded_size()))).ballot);
    }
}

TEST_CASE("a form that is not a square is refused, in the ciphertext and in T") {
    Voter voter("cl-hsm");
    const auto& group = dynamic_cast<const classgroup::ClassGroup&>(*voter.key->groups()[0]);
    const Integer q_cubed = integer_power(voter.key->capacity(), 3);
    const Element order_two{q_cubed, q_cubed};
    REQUIRE(group.multiply(order_two, order_two) == group.identity());
    const Bytes proof = voter.prove(voter.opening({1, 0, 0}));
    // Half of all challenges would hide this factor, and the tally would then not decrypt.
    for (const std::size_t at : {std::size_t{0}, group.encoded_size(), voter.T_at()}) {
        const Element honest = group.decode(ByteView(proof).subspan(at, group.encoded_size()));
        CHECK_THAT(voter.decode(with(proof, at, group.encode(group.multiply(honest, order_two)))).fault,
                   says("square"));
    }
}

TEST_CASE("modulo an RSA-type number, a factor of -1 changes neither a verdict nor a vote") {
    Voter voter(GENERATE("paillier", "paillier-3"));
    const Integer& n = dynamic_cast<const RootKey&>(*voter.key).n();
    std::vector<Bytes> proofs;
    for (int attempt = 0; attempt < 8; ++attempt) {
        BallotOpening made = voter.opening({0, 1, 0});
        made.c[0][0].a = n * n - made.c[0][0].a;
        proofs.push_back(voter.prove(made));
        CHECK(voter.faults(std::vector<Bytes>{proofs.back()}).front() == ProofFault::none);
        CHECK(voter.secret->decrypt_many(made.c).front() == 10);
    }
    CHECK(voter.faults(proofs) == std::vector<ProofFault>(proofs.size()));
}

TEST_CASE("small primes in the plaintext modulus take more rounds") {
    CHECK(proof_rounds(2) == 128);
    CHECK(proof_rounds(65537) == 8);
    CHECK(proof_rounds(power_of_two(128) - 159) == 2);
    CHECK(proof_rounds(power_of_two(128) + 51) == 1);
    CHECK(testing::key_for("cl-basic,tight")->public_key()->rounds() == 8);
}

TEST_CASE("with M = 2^k, a ballot that is off by M/2 passes half of the rounds and is still caught") {
    Voter voter("cl-hsm-2k");
    REQUIRE(voter.key->rounds() == 128);
    const Bytes proof = voter.prove(voter.inflated(voter.key->capacity() / 2));
    ProvedBallot ballot = voter.decode(proof).ballot.value();
    // Twice the same error would cancel in a batch with odd weights, and one is hidden by squaring.
    for (const ProofFault fault : voter.faults(std::vector<Bytes>{proof, proof})) {
        CHECK(fault == ProofFault::other_marks);
    }
    const auto first_odd = std::remove_if(ballot.rounds.begin() + 1, ballot.rounds.end(),
                                          [](const auto& round) { return round.e % 2 == 1; });
    ballot.rounds.erase(first_odd, ballot.rounds.end());
    CHECK(voter.faults(std::span(&ballot, 1)).front() ==
          (ballot.rounds[0].e % 2 == 0 ? ProofFault::none : ProofFault::other_marks));
}

TEST_CASE("the specification's commitments") {
    CHECK(to_hex(commit_scalar(1, 0).encode()) == "4c95b6310b9d5a1aa262fcd3fa2e8ec4070260c4b2dfc86058a7d03b0b071c6f");
    CHECK(to_hex(commit_vector(std::vector<Integer>{2, 3}, 2, 5).encode()) ==
          "eeb5b8b9bc9a33ce712a35cb51b1a318188920c811f387df46ad1c49457a6442");
    CHECK(commit_scalar(0, 0) == Point());
}
