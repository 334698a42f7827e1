#include "crypto/arithmetic/exponentiation.hpp"
#include "crypto/schemes/catalogue.hpp"
#include "crypto/schemes/ciphertexts.hpp"
#include "crypto/schemes/cl/keys.hpp"
#include "tests/crypto/classgroup/known_answers.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/seeded_random.hpp"

using namespace ciphertally;
using namespace ciphertally::testing;

namespace {

SchemePointer scheme_named(std::string_view text, std::size_t security = 112) {
    return make_scheme(parse_choice(text, security));
}

std::vector<Ciphertext> encrypt(const PublicKey& key, const std::vector<Integer>& messages, Random& random) {
    return key.encryptor({messages.size(), 0}, no_progress())->encrypt_fresh(messages, random);
}

const cl::Key& own(const SecretKeyPointer& secret) {
    return dynamic_cast<const cl::Key&>(*secret->public_key());
}

} // namespace

TEST_CASE("Keys and ciphertexts agree with BICYCL's") {
    const auto rows = known_answers("cl-hsm.jsonl");
    REQUIRE(rows.size() == 16);
    for (const auto& row : rows) {
        CAPTURE(row["scheme"], row["k"], row["compact"]);
        const bool binary = row["scheme"] == "2^k";
        cl::Dimensions size({.family = binary ? cl::Family::hsm_binary : cl::Family::hsm, .compact = row["compact"]},
                            0);
        size.power = row["k"];
        cl::Parameters parameters = binary ? cl::make_groups(size, {2}, integer_in(row["N"]))
                                           : cl::make_groups(size, {integer_in(row["q"])}, integer_in(row["p"]));
        REQUIRE(parameters.group->discriminant() == integer_in(row["delta"]));
        parameters.generator = form_in(row["h"]);
        CHECK(power(*parameters.key_group, parameters.generator, integer_in(row["sk"])) == form_in(row["pk"]));

        const auto key = std::make_shared<const cl::Key>(std::make_shared<const cl::Parameters>(parameters),
                                                         std::vector{form_in(row["pk"])});
        std::vector<Integer> messages;
        std::vector<Randomness> randomness;
        std::vector<Ciphertext> expected;
        for (const auto& one : row["cases"]) {
            messages.push_back(integer_in(one["m"]));
            randomness.push_back({integer_in(one["r"])});
            expected.push_back({form_in(one["c1"]), form_in(one["c2"])});
            const Element f_m = form_in(one["f_m"]);
            CHECK(parameters.easy.power(messages.back()) ==
                  classgroup::reduced(f_m.a, f_m.b, parameters.group->discriminant()));
            CHECK(decode_ciphertext(*key, encode_ciphertext(*key, expected.back())) == expected.back());
        }
        CHECK(key->encryptor({messages.size(), 0}, no_progress())->encrypt_many(messages, randomness) == expected);
        CHECK(cl::Secret(key, {integer_in(row["sk"])}).decrypt_many(expected) == messages);
    }
}

TEST_CASE("cl-hsm has the bytes that its specification gives") {
    using Vector = std::tuple<std::size_t, const char*, const char*>;
    const auto [bits, counters, digest] = GENERATE(
        Vector{100, "0000004a0000053c00000091", "a95184b4537f18c9f8c2077757e676eb97c3bdc2d867843a74a82698ae6c9cdb"},
        Vector{2000, "000000350000030700000045", "b0e8adf0fa458e7d4e1656291b82fcf780184825e80c1e9e192d32f9096bbcf2"});
    const auto joint = scheme_named("cl-hsm", 128)->derive_joint_parameters({bits, {}}, no_progress());
    CHECK(to_hex(joint->encode()) == counters);
    const PublicKeyPointer key = joint->public_key(power(*joint->group(), joint->base(), 5));
    const auto ciphertexts =
        key->encryptor({}, no_progress())->encrypt_many(std::vector<Integer>{7}, std::vector<Randomness>{{11}});
    CHECK(to_hex(sha256(encode_ciphertext(*key, ciphertexts.front()))) == digest);
}

TEST_CASE("Every variant has the sizes it announces, reloads, and decrypts") {
    using Case = std::pair<const char*, std::size_t>;
    const auto [text, bits] = GENERATE(
        Case{"cl-hsm", 0}, Case{"cl-hsm,exponents=short", 1283}, Case{"cl-hsm,exponents=short", 1284},
        Case{"cl-hsm-compact,power=3,exponents=short", 300}, Case{"cl-hsm-2k", 1}, Case{"cl-hsm-2k-compact", 40},
        Case{"cl-basic,tight", 10}, Case{"cl-basic,primes=9,tight,crt=1,exponents=short", 10},
        Case{"cl-basic,exponents=short", 700}, Case{"cl-variant,primes=2,power=2,crt=2,sizes=paper", 80},
        Case{"cl-variant,primes=3,crt=3,exponents=short", 100},
        Case{"cl-basic-plus,primes=2,crt=3,exponents=short", 1400},
        Case{"cl-variant-plus,primes=2,crt=1,exponents=short", 1400});
    CAPTURE(text, bits);
    SeededRandom random;
    const SchemePointer scheme = scheme_named(text);
    const KeyRequest request{bits, sha256(bytes_of(text))};
    const SecretKeyPointer secret = scheme->generate_key(request, random, no_progress());
    const PublicKeyPointer key = scheme->load_public_key(request, secret->public_key()->encode());
    CHECK(key->encode() == secret->public_key()->encode());

    const Sizes sizes = scheme->sizes(bits);
    CHECK(sizes.capacity_bits >= bits);
    CHECK(key->capacity() >= power_of_two(sizes.capacity_bits));
    CHECK(ciphertext_size(*key) == sizes.ciphertext_bytes);
    CHECK(key->randomness().front().bound == sizes.randomness.front().bound);
    const std::vector<Integer>& primes = own(secret).parameters().primes;
    CHECK(sizes.rounds == proof_rounds(std::ranges::min(primes)));

    const std::vector<Integer> messages = {0, key->capacity() - 1, random.below(key->capacity()),
                                           key->capacity() / primes.back()};
    std::vector<Ciphertext> ciphertexts = encrypt(*key, messages, random);
    for (Ciphertext& ciphertext : ciphertexts) {
        ciphertext = decode_ciphertext(*key, encode_ciphertext(*key, ciphertext));
    }
    CHECK(scheme->load_secret_key(key, secret->encode())->decrypt_many(ciphertexts) == messages);
    CHECK(secret->decrypt_many(std::vector<Ciphertext>{add(*key, ciphertexts[1], ciphertexts[2])}).front() ==
          mod(messages[2] - 1, key->capacity()));

    ciphertexts[0].back() = ciphertexts[2].back();
    CHECK_ERROR(secret->decrypt_many({ciphertexts.data(), 1}), "does not decrypt");
}

TEST_CASE("The modulus is the least that fits, and sizes match the BICYCL paper's table 3") {
    const SchemePointer hsm = scheme_named("cl-hsm", 128);
    CHECK(hsm->sizes(20).modulus == "a prime of 129 bits");
    CHECK(hsm->sizes(1763).modulus == "a prime of 1764 bits");
    CHECK(hsm->sizes(1764).modulus == "a prime of 883 bits, to the power 2");
    CHECK(hsm->sizes(hsm->widest_message_bits()).rounds == 1);
    CHECK(scheme_named("cl-basic,tight")->sizes(16).rounds == 8);
    CHECK_ERROR(scheme_named("cl-basic")->sizes(20000), "too long to find");
    CHECK_ERROR(hsm->sizes(40000), "does not fit");
    CHECK_ERROR(scheme_named("cl-basic,crt=2"), "primes=2");

    const auto near = [](const SchemePointer& scheme, std::size_t message_bits, double published) {
        return std::abs(8.0 * scheme->sizes(message_bits).ciphertext_bytes / published - 1) < 0.02;
    };
    CHECK(near(hsm, 256, 3509));
    CHECK(near(scheme_named("cl-hsm-compact", 128), 256, 3125));
    CHECK(near(scheme_named("cl-hsm-2k", 128), 64, 4808));
    CHECK(near(scheme_named("cl-hsm", 112), 224, 2694));
    CHECK(near(scheme_named("cl-hsm", 192), 384, 6549));
    CHECK(near(scheme_named("cl-hsm", 256), 512, 10493));

    CHECK(scheme_named("cl-basic,tight")->standing().fit_for_elections);
    for (const char* text : {"cl-variant,tight", "cl-basic-plus,tight", "cl-basic,sizes=paper"}) {
        CHECK_FALSE(scheme_named(text)->standing().fit_for_elections);
    }
}

TEST_CASE("A key that is undersized, underived or damaged is refused") {
    SeededRandom random;
    const SchemePointer scheme = scheme_named("cl-hsm");
    const KeyRequest request{100, {}};
    const SecretKeyPointer secret = scheme->generate_key(request, random, no_progress());
    const Bytes good = secret->public_key()->encode();

    CHECK_ERROR(scheme->load_public_key({100, {1}}, good), "do not derive");
    CHECK_ERROR(scheme->load_public_key({200, {}}, good), "do not derive");
    CHECK_ERROR(scheme_named("cl-hsm", 128)->load_public_key(request, good), "do not derive");
    for (const std::size_t counter : {0, 4, 8}) {
        Bytes bytes = good;
        bytes[counter + 3] ^= 1U;
        CHECK_ERROR(scheme->load_public_key(request, bytes), "do not derive");
        bytes[counter + 1] = 4;
        CHECK_ERROR(scheme->load_public_key(request, bytes), "out of range");
    }
    CHECK_ERROR(scheme->load_public_key(request, ByteView(good).first(good.size() - 1)), "ends too early");
    CHECK_ERROR(scheme->load_public_key(request, Writer().raw(good).u8(0).view()), "past its end");

    const cl::Parameters& parameters = own(secret).parameters();
    const auto with_key = [&](const Element& key) {
        return Writer().raw(parameters.encoding).raw(parameters.group->encode(key)).bytes();
    };
    const Integer& q = parameters.primes.front();
    CHECK_ERROR(scheme->load_public_key(request, with_key(parameters.group->identity())), "identity");
    CHECK_ERROR(scheme->load_public_key(request, with_key({q * q * q, q * q * q})), "not a square");
    CHECK_ERROR(scheme->load_public_key(request, with_key({q, q})), "not primitive");

    SecretBytes other = secret->encode();
    other.back() ^= 1U;
    CHECK_ERROR(scheme->load_secret_key(secret->public_key(), other), "does not belong");
}

TEST_CASE("A modulus for 2^k that is plainly not an RSA modulus is refused") {
    const auto load = [](const Integer& n) {
        return scheme_named("cl-hsm-2k")->load_public_key({8, {}}, Writer().fixed(n, 256).view());
    };
    CHECK_ERROR(load(15), "too short");
    CHECK_ERROR(load(power_of_two(2048) - 1), "two large primes");
    CHECK_ERROR(load(power_of_two(2048) - 1557), "two large primes");
    CHECK_ERROR(load(power_of_two(2047) + 1919), "two large primes");
}

TEST_CASE("Joint parameters make the same keys as one key holder") {
    SeededRandom random;
    const SchemePointer scheme = scheme_named("cl-hsm");
    const KeyRequest request{64, {7}};
    const Bytes encoding = scheme->derive_joint_parameters(request, no_progress())->encode();
    const JointParametersPointer joint = scheme->load_joint_parameters(request, encoding);
    const Group& group = *joint->group();
    const Integer x = random.below(joint->exponent_bound());
    const PublicKeyPointer key =
        scheme->load_public_key(request, joint->public_key(power(group, joint->base(), x))->encode());

    const Ciphertext ciphertext = encrypt(*key, {42}, random).front();
    CHECK(joint->solve(group.multiply(ciphertext[1], power(group, ciphertext[0], -x))) == 42);
    CHECK(dynamic_cast<const ExponentKey&>(*key).solve(ciphertext, std::vector{power(group, ciphertext[0], x)}) == 42);
    CHECK_ERROR(joint->solve(ciphertext[1]), "does not decrypt");
    CHECK_ERROR(joint->public_key(group.identity()), "identity");
    CHECK_ERROR(scheme->load_joint_parameters({64, {8}}, encoding), "do not derive");
    CHECK(scheme_named("cl-hsm-2k")->derive_joint_parameters(request, no_progress()) == nullptr);
}

TEST_CASE("With crt=3, one mask for all elements would give the message away") {
    SeededRandom random;
    const SecretKeyPointer secret =
        scheme_named("cl-basic,primes=2,crt=3,exponents=short")->generate_key({200, {}}, random, no_progress());
    const cl::Key& key = own(secret);
    const Group& group = *key.parameters().group;
    const Integer message = random.below(key.capacity());

    // The quotient is f_1^m / f_2^m, and f_i stands for 1 + (M/p_i)·sqrt(Δ_K).
    const auto attack = [&](const Ciphertext& c) {
        const Integer logarithm = key.parameters().easy.logarithm(group.multiply(c[1], group.invert(c[2])));
        const Integer& p1 = key.parameters().primes[0];
        const Integer& p2 = key.parameters().primes[1];
        return mod(logarithm * inverse_mod(p2 - p1, key.capacity()), key.capacity());
    };
    const Element mask = power(group, key.relations()[0].value, random.bits(224));
    const Ciphertext as_printed = {group.identity(), group.multiply(key.code().encode(message, 0), mask),
                                   group.multiply(key.code().encode(message, 1), mask)};
    CHECK(attack(as_printed) == message);
    CHECK_ERROR(attack(encrypt(key, {message}, random).front()), "does not decrypt");

    const Element& first = key.relations()[0].value;
    CHECK_ERROR(cl::Key(std::make_shared<const cl::Parameters>(key.parameters()), {first, first}).rounds(), "the same");
}
