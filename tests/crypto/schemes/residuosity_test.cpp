#include "crypto/arithmetic/exponentiation.hpp"
#include "crypto/arithmetic/residues/secret_primes.hpp"
#include "crypto/schemes/catalogue.hpp"
#include "crypto/schemes/ciphertexts.hpp"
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
        const SecretKeyPointer secret = residuosity_secret(key, {{{p, p - 1}, {q, q - 1}}, lcm(p - 1, q - 1)});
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
    Keys keys(GENERATE("paillier", "paillier-3", "paillier-3,crt=no"));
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
