#include "crypto/arithmetic/exponentiation.hpp"
#include "crypto/arithmetic/residues/secret_primes.hpp"
#include "crypto/schemes/catalogue.hpp"
#include "crypto/schemes/ciphertexts.hpp"
#include "crypto/schemes/elgamal/modp_groups.hpp"
#include "crypto/schemes/residuosity/modulus.hpp"
#include "crypto/schemes/residuosity/residuosity_key.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/seeded_random.hpp"

#include <nlohmann/json.hpp>

#include <set>
#include <sstream>

using namespace ciphertally;

namespace {

const KeyRequest request = {32, sha256(bytes_of("an election"))};

/// A key pair at the lowest level.
struct Keys {
    explicit Keys(const std::string& choice)
        : scheme(make_scheme(parse_choice(choice, 112))), secret(scheme->generate_key(request, random, no_progress())),
          key(secret->public_key()) {}

    Ciphertext encrypt(const Integer& message) {
        return key->encryptor({}, no_progress())->encrypt_fresh({&message, 1}, random).front();
    }
    Integer decrypt(const Ciphertext& ciphertext) const { return secret->decrypt_many({&ciphertext, 1}).front(); }
    PublicKeyPointer load(ByteView bytes) const { return scheme->load_public_key(request, bytes); }

    /// The key with its last field replaced.
    Bytes ending_in(const Integer& value, std::size_t width) const {
        const Bytes bytes = key->encode();
        return Writer().raw(ByteView(bytes).first(bytes.size() - width)).fixed(value, width).bytes();
    }

    testing::SeededRandom random;
    SchemePointer scheme;
    SecretKeyPointer secret;
    PublicKeyPointer key;
};

/// A key for any 2048-bit n, whose roots are the drawn values to the power d.
Bytes key_with_roots(const Integer& n, const Integer& d) {
    Transcript transcript = modulus_transcript(request.seed, n);
    Writer key;
    key.fixed(n, 256);
    for (int i = 0; i < 8; ++i) {
        key.fixed(power_mod(transcript.draw_below("power", n), d, n), 256);
    }
    return key.bytes();
}

} // namespace

TEST_CASE("Paillier agrees with python-paillier") {
    std::istringstream lines(testing::contents_of(testing::tests_folder() / "vectors" / "paillier.jsonl"));
    std::size_t cases = 0;
    for (std::string line; std::getline(lines, line);) {
        const auto vector = nlohmann::json::parse(line);
        const auto number = [](const nlohmann::json& text) { return Integer(text.get<std::string>()); };
        const Integer p = number(vector["p"]);
        const Integer q = number(vector["q"]);
        const auto key = std::make_shared<ResiduosityKey>(ResiduosityKey::Description{.n = p * q, .capacity = p * q});
        const SecretKeyPointer secret = residuosity_secret(key, {{{p, p - 1}, {q, q - 1}}, {p, q}, lcm(p - 1, q - 1)});
        CHECK(key->message_power(1).a == number(vector["g"]));

        std::vector<Integer> messages;
        std::vector<Randomness> randomness;
        std::vector<Ciphertext> ciphertexts;
        for (const auto& one : vector["cases"]) {
            messages.push_back(number(one["m"]));
            randomness.push_back({number(one["r"])});
            ciphertexts.push_back({{number(one["c"])}});
        }
        CHECK(key->encryptor({}, no_progress())->encrypt_many(messages, randomness) == ciphertexts);
        CHECK(secret->decrypt_many(ciphertexts) == messages);
        cases += messages.size();
    }
    CHECK(cases > 0);
}

TEST_CASE("the specification's example of Paillier is what the code computes") {
    const Integer p = 65539;
    const Integer q = 65543;
    Transcript transcript = modulus_transcript({}, p * q);
    Writer roots;
    write_roots(roots, transcript, p, q);
    CHECK(to_hex(roots.view()) == "0007a0e1d2004ba03c10008e02ffad0057e626ac00e9e6b2de00ca0d3cb600877c5c5e00c4cb0992");
    const Integer y = draw_unit(transcript, "noise", p * q);
    CHECK(y == 1628592031);

    const auto key = std::make_shared<ResiduosityKey>(ResiduosityKey::Description{
        .n = p * q, .capacity = p * q, .noise_root = Element{mod(-y * y, p * q)}, .exponent_bits = 16});
    const auto ciphertexts =
        key->encryptor({}, no_progress())->encrypt_many(std::vector<Integer>{42}, std::vector<Randomness>{{12345}});
    CHECK(to_hex(encode_ciphertext(*key, ciphertexts.front())) == "00f7b0c09d6405a70a");
}

TEST_CASE("a new modulus leaves no residue of small odd order") {
    // The bytes of each prime in the secret key. A negative length is of something else.
    using Fields = std::vector<int>;
    const auto [choice, fields] = GENERATE(table<std::string, Fields>({{"paillier", {128, 128}},
                                                                       {"paillier-1", {128, 128}},
                                                                       {"paillier-3", {128, -28, 128, -28}},
                                                                       {"ou", {86, 86}},
                                                                       {"ou-unbalanced", {71, 115}},
                                                                       {"cnp", {86, -28, 86}},
                                                                       {"cnp-unbalanced", {71, -28, 115}}}));
    CAPTURE(choice);
    const SecretBytes secret = Keys(choice).secret->encode();
    Reader reader(secret);
    for (const int bytes : fields) {
        const Integer p = reader.fixed(std::abs(bytes));
        if (bytes > 0) {
            REQUIRE(mpz_probab_prime_p(p.get_mpz_t(), 5) != 0);
            CHECK(gcd(p / 2, Integer::primorial(1U << 20U)) == 1);
        }
    }
    reader.finish();
}

TEST_CASE("each check of a Paillier modulus stops a dishonest key") {
    Keys keys("paillier");
    const auto prime = [&](std::size_t bits, const Integer& divisor = 1) {
        return random_prime(bits, divisor, keys.random, no_progress());
    };
    const auto key_for = [](const Integer& n, const Integer& phi) { return key_with_roots(n, inverse_mod(n, phi)); };
    const Integer p = prime(1024);
    const Integer q = prime(1024);
    CHECK_NOTHROW(keys.load(key_for(p * q, (p - 1) * (q - 1))));

    const Integer shorter = prime(1016);
    CHECK_ERROR(keys.load(key_for(p * shorter, (p - 1) * (shorter - 1))), "size of this security level");
    const Integer cofactor = prime(1008);
    CHECK_ERROR(keys.load(key_for(p * cofactor * 65521, (p - 1) * (cofactor - 1) * 65520)), "small factor");
    const Integer whole = prime(2048);
    CHECK_ERROR(keys.load(key_for(whole, whole - 1)), "is a prime");

    // Neither of these is coprime to φ(n), so a ciphertext would have many plaintexts.
    const Integer small = prime(512);
    CHECK_ERROR(keys.load(key_for(small * small * q, (small - 1) * (q - 1))), "well formed");
    const Integer above = prime(1536, small);
    CHECK_ERROR(keys.load(key_for(small * above, (small - 1) * (above - 1) / small)), "well formed");

    CHECK_ERROR(keys.load(keys.ending_in(1, 256)), "well formed");
    CHECK_ERROR(keys.scheme->load_public_key({32, {}}, keys.key->encode()), "another election");
    CHECK_ERROR(keys.scheme->load_secret_key(keys.key, Writer().fixed(p, 128).fixed(q, 128).view()), "another");
    CHECK_ERROR(keys.scheme->sizes(2048), "do not fit");
    CHECK_ERROR(decode_ciphertext(*keys.key, Writer().fixed(keys.key->capacity(), 512).view()), "shares a factor");
}

TEST_CASE("scheme 3 refuses a base without noise, and a ciphertext outside its subgroup") {
    Keys keys("paillier-3");
    for (const Integer& w : std::vector<Integer>{0, 1, keys.key->capacity() - 1}) {
        CHECK_ERROR(keys.load(keys.ending_in(w, 256)), "large order");
    }
    CHECK_ERROR(keys.decrypt({{2}}), "not an encryption");
}

TEST_CASE("a factor of -1, which no proof can rule out, changes no decryption") {
    Keys keys(GENERATE("paillier", "paillier-3", "paillier-3,crt=no", "ou", "cnp", "bcp", "camenisch-shoup"));
    Ciphertext ciphertext = keys.encrypt(2027);
    for (Element& element : ciphertext) {
        element = keys.key->groups().front()->multiply(element, {-1});
        CHECK(keys.decrypt(ciphertext) == 2027);
    }
}

TEST_CASE("a noise pool never gives a value twice, and a noise table gives only its products") {
    const auto distinct_ciphertexts = [](const std::string& choice) {
        Keys keys(choice);
        const auto encryptor = keys.key->encryptor({100}, no_progress());
        std::set<Integer> seen;
        for (std::size_t burst = 1; burst <= 20; ++burst) {
            for (const Ciphertext& ciphertext : encryptor->encrypt_fresh(std::vector<Integer>(burst), keys.random)) {
                seen.insert(ciphertext.front().a);
            }
        }
        return seen.size();
    };
    CHECK(distinct_ciphertexts("paillier-3,noise=pool,table=3") == 210);
    CHECK(distinct_ciphertexts("paillier-3,noise=table,table=2,factors=2") == 10);
}

TEST_CASE("BCP and Camenisch-Shoup refuse dishonest keys and foreign ciphertexts, and solve from either sign of d") {
    Keys keys(GENERATE("bcp", "camenisch-shoup"));
    const auto& key = dynamic_cast<const ExponentKey&>(*keys.key);
    const Integer& n = key.capacity();
    CHECK_ERROR(keys.load(keys.ending_in(1, 512)), "identity");
    CHECK_ERROR(keys.load(keys.ending_in(n * n - 1, 512)), "identity");
    CHECK_ERROR(keys.load(keys.ending_in(n, 512)), "shares a factor");
    CHECK_ERROR(keys.scheme->load_public_key({32, {}}, key.encode()), "another election");

    const Ciphertext ciphertext = keys.encrypt(2027);
    const Group& group = *key.groups().front();
    const Element d = power(group, ciphertext[0], dynamic_cast<const ExponentSecret&>(*keys.secret).exponents()[0]);
    CHECK(key.solve(ciphertext, std::array{group.multiply(d, {-1})}) == 2027);
    CHECK_ERROR(key.solve(ciphertext, std::array{group.multiply(d, {2})}), "no message");
    CHECK_ERROR(key.solve(ciphertext, {}), "wrong number");
    CHECK_ERROR(keys.decrypt({{n}, ciphertext[1]}), "shares a factor");
}

TEST_CASE("Okamoto-Uchiyama never reveals a value past its capacity, which could factor n") {
    Keys keys(GENERATE("ou", "ou-unbalanced", "cnp", "cnp-unbalanced"));
    const auto& key = dynamic_cast<const RootKey&>(*keys.key);
    CHECK(keys.decrypt({key.message_power(key.capacity() - 1)}) == key.capacity() - 1);
    CHECK_ERROR(keys.decrypt({key.message_power(key.capacity())}), "no message");
    CHECK_ERROR(keys.decrypt({{0}}), "not an encryption");

    Bytes even = key.encode();
    even[255] ^= 1;
    CHECK_ERROR(keys.load(even), "small factor");
}

TEST_CASE("the base of Okamoto-Uchiyama is not its maker's choice, and that of its variant is checked") {
    const Keys hashed("ou");
    const auto g = [](const PublicKeyPointer& key) { return dynamic_cast<const RootKey&>(*key).message_power(1); };
    CHECK(g(hashed.scheme->load_public_key({32, {}}, hashed.key->encode())) != g(hashed.key));

    const Keys chosen("cnp");
    CHECK_ERROR(chosen.load(chosen.ending_in(1, 256)), "large order");
    CHECK_ERROR(chosen.scheme->load_secret_key(chosen.load(chosen.ending_in(2, 256)), chosen.secret->encode()),
                "another");
    CHECK_ERROR(chosen.decrypt({{2}}), "not an encryption");
}

TEST_CASE("choices that cannot be say why, and weak ones are for comparison only") {
    const auto scheme = [](const char* text, std::size_t security) {
        return make_scheme(parse_choice(text, security));
    };
    CHECK_ERROR(scheme("ou-multiprime", 128), "exist at 192");
    CHECK_ERROR(scheme("cnp-multiprime,model=lenstra", 192), "exist at 192");
    CHECK_ERROR(scheme("ou-unbalanced,prime=799", 128), "from 800 to 1024");
    CHECK_ERROR(scheme("elgamal,group=ristretto255", 192), "at most 128");
    CHECK_ERROR(scheme("elgamal,messages=multiplicative", 256), "safe prime");
    CHECK_ERROR(scheme("elgamal-linear-generalized,dimension=4", 128), "multiple of 3");
    CHECK_ERROR(scheme("elgamal", 128)->sizes(41), "must search");
    for (const char* text : {"paillier-3,sizes=paper", "paillier-1,noise=table", "paillier-3,moduli=reduced",
                             "cnp,sizes=paper", "elgamal,messages=multiplicative", "elgamal-generalized,sizes=paper",
                             "elgamal-linear-generalized,group=ristretto255"}) {
        CAPTURE(text);
        CHECK(!scheme(text, 128)->standing().fit_for_elections);
    }
}

TEST_CASE("ElGamal refuses groups that do not derive from the election, and elements outside them") {
    Keys keys(GENERATE("elgamal", "elgamal-generalized", "elgamal-linear", "elgamal-linear-generalized"));
    const Group& group = *keys.key->groups().front();
    const Element minus_one = group.multiply({1}, {-1});
    CHECK_ERROR(keys.load(keys.ending_in(1, 256)), "identity");
    CHECK_ERROR(keys.load(keys.ending_in(minus_one.a, 256)), "not in the subgroup");
    CHECK_ERROR(keys.scheme->load_public_key({32, {}}, keys.key->encode()), "do not derive");
    for (const std::size_t counter_byte : {0, 3, 7}) {
        Bytes bytes = keys.key->encode();
        bytes[counter_byte] ^= 1;
        CHECK_ERROR(keys.load(bytes), "do not derive");
    }

    Ciphertext ciphertext = keys.encrypt(keys.key->capacity() - 1);
    CHECK(keys.decrypt(ciphertext) == power_of_two(32) - 1);
    CHECK_ERROR(keys.decrypt(add(*keys.key, ciphertext, keys.encrypt(1))), "no message");
    ciphertext.back() = group.multiply(ciphertext.back(), minus_one);
    CHECK_ERROR(decode_ciphertext(*keys.key, encode_ciphertext(*keys.key, ciphertext)), "not in the subgroup");
}

TEST_CASE("the triples of an n-ary generalized ciphertext must agree") {
    Keys keys("elgamal-linear-generalized,dimension=6");
    Ciphertext spliced = keys.encrypt(2);
    std::ranges::copy_n(keys.encrypt(4).begin(), 3, spliced.begin());
    CHECK_ERROR(keys.decrypt(spliced), "different messages");
}

TEST_CASE("ElGamal's own messages multiply, modulo primes that are safe") {
    Keys keys("elgamal-generalized,messages=multiplicative");
    CHECK(keys.decrypt(add(*keys.key, keys.encrypt(1009), keys.encrypt(7))) == 7063);
    for (const std::size_t bits : {2048, 3072, 8192}) {
        const Integer p = safe_prime_group(bits).group->modulus();
        CHECK((bit_length(p) == bits && power_mod(2, p / 2, p) == 1 && power_mod(2, p / 2 - 1, p / 2) == 1));
    }

    Keys on_curve("elgamal,group=ristretto255,messages=multiplicative");
    CHECK_ERROR(on_curve.decrypt(add(*on_curve.key, on_curve.encrypt(3), on_curve.encrypt(4))), "no message");
}

TEST_CASE("a key on ElGamal's joint parameters is an ordinary key") {
    testing::SeededRandom random;
    const SchemePointer scheme = make_scheme(parse_choice(GENERATE("elgamal", "elgamal,group=ristretto255"), 112));
    const KeyRequest small = {12, request.seed};
    const auto joint =
        scheme->load_joint_parameters(small, scheme->derive_joint_parameters(small, no_progress())->encode());
    const Group& group = *joint->group();
    const Integer x = random.below(joint->exponent_bound());
    const PublicKeyPointer key =
        scheme->load_public_key(small, joint->public_key(power(group, joint->base(), x))->encode());

    const Ciphertext c = key->encryptor({}, no_progress())->encrypt_fresh(std::array{Integer(2027)}, random).front();
    CHECK(joint->solve(group.multiply(c[1], power(group, c[0], joint->message_order() - x))) == 2027);
    CHECK_ERROR(joint->public_key(group.identity()), "identity");
}
