#include "crypto/arithmetic/exponentiation.hpp"
#include "crypto/arithmetic/residues/residue_group.hpp"
#include "crypto/proofs/challenges.hpp"
#include "crypto/proofs/decryption_proof.hpp"
#include "crypto/schemes/ciphertexts.hpp"
#include "crypto/schemes/key_shapes.hpp"
#include "crypto/sharing/envelope.hpp"
#include "crypto/sharing/joint_key.hpp"
#include "crypto/sharing/split_secret.hpp"
#include "tests/crypto/proofs/keys.hpp"
#include "tests/support/catch.hpp"

using namespace ciphertally;
using testing::key_for;

namespace {

constexpr int limit = 1000;

Transcript context() {
    return Transcript("test");
}

Ciphertext encrypted(const PublicKey& key, const Integer& message, Random& random) {
    return key.encryptor({}, no_progress())->encrypt_fresh({&message, 1}, random).front();
}

struct Decryption {
    explicit Decryption(const std::string& choice)
        : secret(key_for(choice)), key(secret->public_key()), ciphertext(encrypted(*key, 42, random)) {
        prove_decryption(proof, *secret, ciphertext, limit, context(), random);
    }

    Integer verified(ByteView bytes, const Integer& below = limit, const Transcript& under = context()) const {
        Reader reader(bytes);
        return verify_decryption(reader, *key, ciphertext, below, under);
    }

    Transcript bound_context() const { return context().absorb("ciphertext", encode_ciphertext(*key, ciphertext)); }
    const Group& group() const { return *key->groups()[0]; }

    testing::SeededRandom random;
    SecretKeyPointer secret;
    PublicKeyPointer key;
    Ciphertext ciphertext;
    Writer proof;
};

/// A finished ceremony, played in memory.
struct Trustees {
    Trustees(const std::string& choice, Quorum quorum)
        : joint(testing::scheme_named(choice)->derive_joint_parameters({testing::test_message_bits, {}}, no_progress()),
                quorum),
          x(quorum.trustees) {
        for (std::size_t i = 0; i < quorum.trustees; ++i) {
            dealings.push_back(joint.deal(context(), random));
            dealers.push_back(joint.read_commitments(dealings.back().published));
            std::ranges::transform(x, dealings.back().shares, x.begin(), std::plus<Integer>());
        }
        commitments = joint.combine(dealers);
    }

    Element partial(std::size_t trustee, const Integer& secret, const Ciphertext& ciphertext) {
        Writer proof;
        joint.decrypt_partly(proof, commitments, trustee, secret, ciphertext, context(), random);
        Reader reader(proof.view());
        return joint.verify_partial(reader, commitments, trustee, ciphertext, context());
    }

    testing::SeededRandom random;
    JointKey joint;
    std::vector<JointKey::Dealing> dealings;
    std::vector<JointKey::Commitments> dealers;
    JointKey::Commitments commitments;
    std::vector<Integer> x;
};

} // namespace

TEST_CASE("a decryption verifies only for its own ciphertext, context and limit") {
    Decryption made(GENERATE("cl-hsm", "paillier", "elgamal-linear", "cnp", "bcp"));
    CHECK(made.verified(made.proof.view()) == 42);
    CHECK_ERROR(made.verified(made.proof.view(), 42), "larger than any sum");
    CHECK_ERROR(made.verified(made.proof.view(), limit, Transcript("another head")), "does not hold");
    made.ciphertext = add(*made.key, made.ciphertext, encrypted(*made.key, 0, made.random));
    CHECK_ERROR(made.verified(made.proof.view()), "does not hold");
    CHECK_ERROR(prove_decryption(made.proof, *made.secret, made.ciphertext, 42, context(), made.random), "larger than");
}

TEST_CASE("a key's proof is bound to its election") {
    const SecretKeyPointer secret = key_for(GENERATE("cl-hsm", "elgamal-linear-generalized"));
    testing::SeededRandom random;
    const Bytes proof = prove_key(*secret, context(), random);
    CHECK_NOTHROW(verify_key(*secret->public_key(), proof, context()));
    CHECK_ERROR(verify_key(*secret->public_key(), proof, Transcript("another election")), "does not hold");
    CHECK_ERROR(verify_key(*secret->public_key(), {}, context()), "too early");
    CHECK_ERROR(verify_key(*key_for("paillier")->public_key(), proof, context()), "past its end");
}

TEST_CASE("a key is said to have a proof only if a wrong one would be refused") {
    const std::string choice = GENERATE("cl-hsm", "elgamal", "bcp", "paillier", "paillier-3", "ou", "cnp");
    CAPTURE(choice);
    const SecretKeyPointer secret = key_for(choice);
    testing::SeededRandom random;
    const Bytes proof = prove_key(*secret, context(), random);
    // Every proof is bound to its election, so a key that another election takes has none.
    const std::string verdict = testing::error_of([&] {
        const KeyRequest another = {testing::test_message_bits, sha256(bytes_of("another election"))};
        const auto key = testing::scheme_named(choice)->load_public_key(another, secret->public_key()->encode());
        verify_key(*key, proof, Transcript("another election"));
    });
    CHECK(has_key_proof(*secret->public_key()) == (verdict != "no error"));
    CHECK(has_key_proof(*secret->public_key()) == (choice != "ou" && choice != "cnp"));
}

TEST_CASE("a key holder cannot prove a false total") {
    Decryption made("cl-hsm");
    const auto& key = dynamic_cast<const ExponentKey&>(*made.key);
    const Group& group = made.group();
    const SecretRelation& relation = key.relations()[0];
    const Integer& w = dynamic_cast<const ExponentSecret&>(*made.secret).exponents()[0];
    const Integer one = 1;
    const Randomness none = {0};
    const Element f = key.encryptor({}, no_progress())->encrypt_many({&one, 1}, {&none, 1}).front()[1];
    const Element d = group.multiply(power(group, made.ciphertext[0], w), f);
    REQUIRE(key.solve(made.ciphertext, {&d, 1}) == 41);
    const ExponentClaim claim{
        key.groups()[0], {relation.base, made.ciphertext[0]}, {relation.value, d}, relation.bound};
    Writer forged;
    forged.raw(group.encode(d));

    SECTION("with the real secret") {
        prove_exponent(forged, claim, w, made.bound_context(), made.random);
        CHECK_ERROR(made.verified(forged.view()), "does not hold");
    }
    SECTION("by choosing the commitments after the challenge") {
        Transcript weak = made.bound_context();
        for (std::size_t i = 0; i < 2; ++i) {
            weak.absorb("base", group.encode(claim.bases[i])).absorb("value", group.encode(claim.values[i]));
        }
        const Integer e =
            GENERATE(0, 1) == 0 ? weak.draw_bits("e", challenge_bits) : draw_round_challenges(weak, {}, 1)[0];
        for (std::size_t i = 0; i < 2; ++i) {
            forged.raw(group.encode(group.multiply(claim.bases[i], power(group, claim.values[i], -e))));
        }
        write_response(forged, {RandomnessKind::Law::exponent, relation.bound}, 1);
        CHECK_ERROR(made.verified(forged.view()), "does not hold");
    }
}

TEST_CASE("no round's challenge can be ground on its own") {
    Bytes commitments(256);
    const auto challenges = [&] {
        Transcript transcript = context();
        return draw_round_challenges(transcript, commitments, 8);
    };
    const std::vector<Integer> before = challenges();
    commitments.back() = 1;
    CHECK(std::ranges::equal(before, challenges(), std::not_equal_to()));
}

TEST_CASE("a published power outside the group is refused") {
    Decryption made("cl-hsm");
    const Integer q_cubed = integer_power(made.key->capacity(), 3);
    Reader honest(made.proof.view());
    const Element d = made.group().decode(honest.raw(made.group().encoded_size()));
    const Bytes twisted = made.group().encode(made.group().multiply(d, {q_cubed, q_cubed}));
    CHECK_ERROR(made.verified(Writer().raw(twisted).raw(honest.rest()).view()), "square");
}

TEST_CASE("a root proof cannot be had for a false total") {
    Decryption made("paillier");
    const auto& key = dynamic_cast<const RootKey&>(*made.key);
    const Group& group = made.group();
    const Integer& n = key.n();
    const Integer w = dynamic_cast<const RootSecret&>(*made.secret)
                          .root(group.multiply(made.ciphertext[0], group.invert(key.message_power(42))));
    const auto proof_of = [&](const Integer& m, const Integer& v) {
        const Bytes A = Writer().fixed(power_mod(v, n, n * n), group.encoded_size()).bytes();
        const Integer e = made.bound_context()
                              .absorb_integer("n", n)
                              .absorb_integer("m", m)
                              .absorb("commitment", A)
                              .draw_bits("e", challenge_bits);
        return Writer().integer(m).raw(A).fixed(v * power_mod(w, e, n) % n, bytes_below(n)).bytes();
    };
    REQUIRE(made.verified(proof_of(42, 2)) == 42);
    CHECK_ERROR(made.verified(proof_of(43, 2)), "does not hold");

    // With A = z = 0 the equation holds for any total.
    CHECK(testing::error_of([&] { return made.verified(proof_of(43, 0)); }) ==
          testing::error_of([&] { return group.decode(Bytes(group.encoded_size())); }));
    Bytes zero_z = proof_of(42, 2);
    std::fill_n(zero_z.rbegin(), bytes_below(n), 0);
    CHECK_ERROR(made.verified(zero_z), "not a unit");

    // So does it for the total plus n, which only the limit stops.
    REQUIRE(made.verified(proof_of(42 + n, 2), 2 * n) == 42 + n);
    CHECK_ERROR(made.verified(proof_of(42 + n, 2)), "larger than any sum");

    const Bytes root = Writer().fixed(w, bytes_below(n)).bytes();
    CHECK(std::ranges::search(made.proof.view(), root).empty());
}

TEST_CASE("any quorum of trustees decrypts, and fewer do not") {
    const std::string choice = GENERATE("cl-hsm", "elgamal");
    Trustees trustees(choice, {3, 5});
    const PublicKeyPointer key = trustees.joint.parameters().public_key(trustees.commitments[0]);
    const Ciphertext ciphertext = encrypted(*key, 54321, trustees.random);
    std::map<std::size_t, Element> all;
    for (std::size_t j = 1; j <= 5; ++j) {
        all[j] = trustees.partial(j, trustees.x[j - 1], ciphertext);
    }
    // Two trustees who interpolate as if they were a quorum.
    const JointKey as_if_two(
        testing::scheme_named(choice)->derive_joint_parameters({testing::test_message_bits, {}}, no_progress()),
        {2, 5});
    for (unsigned members = 0; members < 32; ++members) {
        std::map<std::size_t, Element> present = all;
        std::erase_if(present, [&](const auto& part) { return (members >> (part.first - 1) & 1U) == 0; });
        CAPTURE(members);
        if (present.size() >= 3) {
            CHECK(trustees.joint.recover(ciphertext, present) == 54321);
        } else if (present.size() == 2) {
            CHECK_ERROR(trustees.joint.recover(ciphertext, present), "fewer trustees");
            CHECK_THROWS_AS(as_if_two.recover(ciphertext, present), Error);
        }
    }
    CHECK_ERROR(trustees.partial(2, trustees.x[1] + 1, ciphertext), "does not hold");
    CHECK_ERROR(trustees.partial(2, trustees.x[2], ciphertext), "does not hold");
}

TEST_CASE("nine trustees' shares stay within their bounds") {
    Trustees trustees("elgamal", {9, 9});
    for (std::size_t i = 0; i < 9; ++i) {
        CHECK_NOTHROW(trustees.joint.verify_dealing(trustees.dealings[i].published, context()));
        CHECK(trustees.joint.share_holds(trustees.dealers[i], 9, trustees.dealings[i].shares[8]));
    }
}

TEST_CASE("a dishonest dealer is caught") {
    Trustees trustees("elgamal", {2, 3});
    const JointKey& joint = trustees.joint;
    const Group& group = *joint.parameters().group();
    const Integer share = trustees.dealings[0].shares[1];
    CHECK(joint.share_holds(trustees.dealers[0], 2, share));
    CHECK_FALSE(joint.share_holds(trustees.dealers[0], 2, share + 1));
    CHECK_FALSE(joint.share_holds(trustees.dealers[0], 3, share));

    // A multiple of the group's order keeps the equation, so only the range stops these.
    const Integer order = group.prime_order().value();
    REQUIRE(joint.share_holds(trustees.dealers[0], 2, share % order));
    CHECK_FALSE(joint.share_holds(trustees.dealers[0], 2, share + (order << 300)));
    CHECK_FALSE(joint.share_holds(trustees.dealers[0], 2, share % order - order));

    Bytes cancelling = trustees.dealings[2].published;
    const Element others = group.multiply(trustees.dealers[0][0], trustees.dealers[1][0]);
    std::ranges::copy(group.encode(group.multiply(trustees.dealers[2][0], group.invert(others))), cancelling.begin());
    CHECK_ERROR(joint.verify_dealing(cancelling, context()), "does not hold");
    CHECK_ERROR(joint.verify_dealing(trustees.dealings[0].published, Transcript("another dealer")), "does not hold");
    CHECK_THROWS_AS(joint.parameters().public_key(group.identity()), Error);
}

TEST_CASE("a split secret needs a quorum") {
    testing::SeededRandom random;
    const SecretBytes secret = random.bytes(GENERATE(1, 64, 65, 400));
    const std::vector<SecretBytes> shares = split_secret(secret, {3, 5}, random);
    CHECK(join_secret({{1, shares[0]}, {3, shares[2]}, {5, shares[4]}}) == secret);
    CHECK(join_secret({{2, shares[1]}, {3, shares[2]}, {4, shares[3]}, {5, shares[4]}}) == secret);
    SecretBytes from_two;
    (void)testing::error_of([&] { from_two = join_secret({{1, shares[0]}, {2, shares[1]}}); });
    CHECK(from_two != secret);
}

TEST_CASE("an envelope opens only for its recipient") {
    testing::SeededRandom random;
    const OpeningKey recipient(random.bytes(32));
    const Bytes envelope = seal(bytes_of("share"), recipient.sealing_key());
    CHECK(text_of(recipient.open(envelope).value()) == "share");
    CHECK_FALSE(OpeningKey(random.bytes(32)).open(envelope));
    CHECK_ERROR(seal(bytes_of("share"), {}), "not usable");
}

TEST_CASE("the maker of a modulus with a small factor cannot shift a total within any election's limit") {
    // All that the verifier of a root proof asks of a key.
    struct LopsidedKey final : RootKey {
        explicit LopsidedKey(Integer modulus) : n_(std::move(modulus)), group_(std::make_shared<Units>(n_, 2)) {}
        const Integer& n() const override { return n_; }
        bool proves_modulus() const override { return false; }
        Element message_power(const Integer& m) const override { return {(1 + m * n_) % (n_ * n_)}; }
        const Integer& capacity() const override { return n_; }
        std::size_t rounds() const override { return 1; }
        std::span<const GroupPointer> groups() const override { return {&group_, 1}; }
        std::span<const RandomnessKind> randomness() const override { return {}; }
        std::unique_ptr<const Encryptor> encryptor(const Workload&, const Progress&) const override { return nullptr; }
        Bytes encode() const override { return {}; }
        Integer n_;
        GroupPointer group_;
    };
    // A factor above 2^16 passes the key's checks, and only makes the search below longer.
    const Integer factor = 257;
    const Integer shift = power_of_two(2039) + 1;
    const LopsidedKey key(factor * shift);
    const Group& group = *key.group_;
    const Ciphertext zero = {group.identity()};
    const Element step = power(group, {2}, key.n());
    Element A = group.identity();
    Integer z = 1;
    const auto challenge = [&] {
        Transcript transcript = context().absorb("ciphertext", group.encode(zero[0])).absorb_integer("n", key.n());
        return transcript.absorb_integer("m", shift)
            .absorb("commitment", group.encode(A))
            .draw_bits("e", challenge_bits);
    };
    for (; challenge() % factor != 0; z = 2 * z % key.n()) {
        A = group.multiply(A, step);
    }
    const Bytes proof = Writer().integer(shift).raw(group.encode(A)).fixed(z, bytes_below(key.n())).bytes();
    const auto verified = [&](std::size_t limit_bits) {
        Reader reader(proof);
        return verify_decryption(reader, key, zero, power_of_two(limit_bits), context());
    };
    REQUIRE(verified(2047) == shift);
    for (const char* name : {"paillier", "paillier-1", "paillier-3", "bcp", "camenisch-shoup"}) {
        const std::size_t widest = testing::scheme_named(name)->widest_message_bits();
        CHECK(widest + challenge_bits < bit_length(key.n()));
        CHECK_ERROR(verified(widest), "larger than any sum");
    }
}
