#include "crypto/arithmetic/exponentiation.hpp"
#include "crypto/schemes/catalogue.hpp"
#include "crypto/schemes/ciphertexts.hpp"
#include "crypto/schemes/key_shapes.hpp"
#include "crypto/schemes/options.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/seeded_random.hpp"

// What holds for every scheme of the catalogue, with every option.

using namespace ciphertally;

namespace {

constexpr std::size_t message_bits = 16;

/// The scheme at the lowest level that has it, or null.
SchemePointer at_lowest_level(const std::string& text) {
    for (const std::size_t security : security_levels) {
        try {
            SchemePointer scheme = make_scheme(parse_choice(text, security));
            (void)scheme->sizes(message_bits);
            return scheme;
        } catch (const Error& error) {
            REQUIRE(error.code() == ErrorCode::invalid_input);
        }
    }
    return nullptr;
}

class Laws {
public:
    explicit Laws(const Scheme& scheme)
        : scheme_(scheme), secret_(scheme.generate_key(request_, random_, no_progress())),
          key_(scheme.load_public_key(request_, secret_->public_key()->encode())),
          encryptor_(secret_->public_key()->encryptor({16, 209}, no_progress())) {}

    void check_all() {
        sizes_are_those_of_the_key();
        messages_and_keys_come_back();
        bad_input_is_an_error();
        if (scheme_.adds_messages()) {
            messages_add();
            encryption_is_a_homomorphism();
        }
        decryption_can_be_shown();
    }

private:
    Ciphertext encrypt(const Integer& message) { return encryptor_->encrypt_fresh({&message, 1}, random_).front(); }
    Integer decrypt(const Ciphertext& ciphertext) const { return secret_->decrypt_many({&ciphertext, 1}).front(); }

    void sizes_are_those_of_the_key() const {
        const Sizes sizes = scheme_.sizes(message_bits);
        CHECK(sizes.capacity_bits >= message_bits);
        CHECK(key_->capacity() >= power_of_two(sizes.capacity_bits));
        CHECK(key_->rounds() == sizes.rounds);
        CHECK(ciphertext_size(*key_) == sizes.ciphertext_bytes);
        REQUIRE(key_->randomness().size() == sizes.randomness.size());
        for (std::size_t i = 0; i < sizes.randomness.size(); ++i) {
            CHECK(key_->randomness()[i].law == sizes.randomness[i].law);
            CHECK(bit_length(key_->randomness()[i].bound - 1) == bit_length(sizes.randomness[i].bound - 1));
        }
        CHECK(scheme_.sizes(scheme_.widest_message_bits()).capacity_bits >= scheme_.widest_message_bits());
        CHECK(!scheme_.standing().explanation.empty());
    }

    void messages_and_keys_come_back() {
        const Integer& capacity = key_->capacity();
        const std::vector<Integer> messages = {0, 1, 2, capacity - 1, capacity / 2, random_.below(capacity)};
        const std::vector<Ciphertext> ciphertexts = encryptor_->encrypt_fresh(messages, random_);
        CHECK(secret_->decrypt_many(ciphertexts) == messages);
        CHECK(secret_->decrypt_many({}).empty());
        CHECK(encrypt(1) != ciphertexts[1]);

        const Bytes bytes = encode_ciphertext(*key_, ciphertexts[3]);
        CHECK(decode_ciphertext(*key_, bytes) == ciphertexts[3]);
        CHECK(key_->encode() == secret_->public_key()->encode());
        const SecretKeyPointer reloaded = scheme_.load_secret_key(key_, secret_->encode());
        CHECK(reloaded->encode() == secret_->encode());
        CHECK(reloaded->decrypt_many({&ciphertexts[3], 1}).front() == messages[3]);
    }

    void bad_input_is_an_error() {
        CHECK_ERROR(encrypt(key_->capacity()), "does not fit");
        CHECK_ERROR(encrypt(-1), "negative");
        CHECK_THROWS_AS(decrypt({}), Error);
        CHECK_THROWS_AS(decode_ciphertext(*key_, Bytes(ciphertext_size(*key_), 0xff)), Error);

        Bytes key = key_->encode();
        CHECK_THROWS_AS(scheme_.load_public_key(request_, Bytes(key.size(), 0)), Error);
        CHECK_THROWS_AS(scheme_.load_public_key(request_, Bytes(key.size(), 0xff)), Error);
        CHECK_THROWS_AS(scheme_.load_public_key(request_, ByteView(key).first(key.size() - 1)), Error);
        key.push_back(0);
        CHECK_THROWS_AS(scheme_.load_public_key(request_, key), Error);

        SecretBytes secret = secret_->encode();
        CHECK_THROWS_AS(scheme_.load_secret_key(key_, Bytes(secret.size(), 0)), Error);
        secret.back() ^= 2;
        CHECK_THROWS_AS(scheme_.load_secret_key(key_, secret), Error);
    }

    void messages_add() {
        const Ciphertext x = encrypt(1234);
        const Ciphertext y = encrypt(77);
        CHECK(decrypt(add(*key_, x, y)) == 1311);
        CHECK(decrypt(scale(*key_, y, 800)) == 61600);
        CHECK(decrypt(add(*key_, x, scale(*key_, y, -1))) == 1157);
        CHECK(decrypt(empty_sum(*key_)) == 0);
        const Ciphertext again = rerandomise_many(*key_, *encryptor_, {&x, 1}, random_).front();
        CHECK((again != x && decrypt(again) == 1234));

        // Past the capacity a sum wraps around, if that is the plaintext modulus, or else is refused.
        try {
            const Integer wrapped = decrypt(add(*key_, encrypt(key_->capacity() - 1), y));
            CHECK(wrapped == 76);
        } catch (const Error& error) {
            CHECK((error.code() == ErrorCode::malformed && mpz_popcount(key_->capacity().get_mpz_t()) == 1));
        }
    }

    /// The equation of a ballot's proof, with a message far past the capacity and masks far past their bounds.
    void encryption_is_a_homomorphism() {
        const Integer e = random_.bits(128);
        const Integer message = random_.below(key_->capacity());
        const Integer message_mask = random_.bits(bit_length(key_->capacity()) + 215);
        const Randomness r = draw_randomness(key_->randomness(), random_);
        Randomness mask;
        Randomness response;
        for (const auto& [law, bound] : key_->randomness()) {
            const Integer& value = r[mask.size()];
            const bool is_unit = law == RandomnessKind::Law::unit;
            mask.push_back(is_unit ? random_.unit(bound) : random_.below(bound << 300));
            response.push_back(is_unit ? mod(mask.back() * power_mod(value, e, bound), bound)
                                       : Integer(mask.back() + e * value));
        }
        const std::vector<Integer> messages = {message, message_mask, message_mask + e * message};
        const std::vector<Ciphertext> c = encryptor_->encrypt_many(messages, std::vector{r, mask, response});
        CHECK(c[2] == add(*key_, c[1], scale(*key_, c[0], e)));
        CHECK(decrypt(c[0]) == message);
    }

    void decryption_can_be_shown() {
        const Ciphertext ciphertext = encrypt(4321);
        if (const auto* key = dynamic_cast<const ExponentKey*>(key_.get())) {
            const std::span<const Integer> exponents = dynamic_cast<const ExponentSecret&>(*secret_).exponents();
            REQUIRE(exponents.size() == key->relations().size());
            std::vector<Element> powers;
            for (const SecretRelation& relation : key->relations()) {
                const Group& group = *key->groups()[relation.component];
                const Integer& w = exponents[powers.size()];
                CHECK((w >= 0 && w < relation.bound));
                CHECK(power(group, relation.base, w) == relation.value);
                powers.push_back(power(group, ciphertext[relation.component], w));
            }
            CHECK(key->solve(ciphertext, powers) == 4321);
            return;
        }
        const auto& key = dynamic_cast<const RootKey&>(*key_);
        const Group& group = *key.groups().front();
        const auto has_root = [&](const Integer& message) {
            const Element y = group.multiply(ciphertext.front(), group.invert(key.message_power(message)));
            return group.equivalent(power(group, {dynamic_cast<const RootSecret&>(*secret_).root(y)}, key.n()), y);
        };
        CHECK(has_root(4321));
        CHECK(!has_root(4322));
    }

    testing::SeededRandom random_;
    KeyRequest request_ = {message_bits, sha256(bytes_of("laws"))};
    const Scheme& scheme_;
    SecretKeyPointer secret_;
    PublicKeyPointer key_;
    std::unique_ptr<const Encryptor> encryptor_;
};

/// Settings that try an option: each of its words but the fallback, or a number, with what they need beside them.
std::vector<std::string> settings_of(const OptionSpec& option) {
    static const std::map<std::string, std::vector<std::string>> by_hand = {
        {"noise", {"noise=table,table=8", "noise=pool"}},
        {"table", {"noise=pool,table=1"}},
        {"factors", {"noise=table,table=4,factors=64,moduli=reduced"}},
        {"prime", {"prime=640"}},
        {"q", {"q=263,exponents=short", "q=0x7fffffffffffffffffffffffffffffff,exponents=short"}},
        {"cofactor", {"cofactor=none,exponents=short"}},
        {"bits", {"bits=1024"}},
        {"g", {"g=2,bits=1024", "g=random,bits=1024,moduli=reduced,crt=no"}},
        {"dimension", {"dimension=6", "dimension=9,group=ristretto255,messages=multiplicative"}}};
    if (by_hand.contains(option.name)) {
        return by_hand.at(option.name);
    }
    if (option.name == "primes" && option.least == 2) {
        return {"primes=3"};
    }
    if (option.name == "crt" && option.most > 0) {
        return {"primes=2,crt=1", "primes=2,crt=2", "primes=2,crt=3"};
    }
    std::vector<std::string> settings;
    for (const std::string& word : option.words) {
        if (word != option.fallback) {
            settings.push_back(option.name + "=" + word);
        }
    }
    if (option.most > 0) {
        settings.push_back(option.name + "=" + std::to_string(std::min(option.least + 2, option.most)));
    }
    return settings;
}

void obey_laws_with_options(bool of_comparisons) {
    for (const CatalogueEntry& entry : catalogue()) {
        for (const OptionSpec& option : entry.options) {
            if (is_for_comparison(option) != of_comparisons) {
                continue;
            }
            for (const std::string& setting : settings_of(option)) {
                const std::string text = entry.name + "," + setting;
                CAPTURE(text);
                const SchemePointer scheme = at_lowest_level(text);
                REQUIRE(scheme != nullptr);
                CHECK(!(of_comparisons && scheme->standing().fit_for_elections));
                if (text.ends_with("multiprime,model=lenstra")) {
                    CHECK(scheme->widest_message_bits() == 2 * 2760); // Its 15360-bit keys take too long to make here.
                } else {
                    Laws(*scheme).check_all();
                }
            }
        }
    }
}

} // namespace

TEST_CASE("every scheme obeys the laws with its default options, and is fit for elections") {
    for (const CatalogueEntry& entry : catalogue()) {
        CAPTURE(entry.name);
        const SchemePointer scheme = at_lowest_level(entry.name);
        REQUIRE(scheme != nullptr);
        CHECK(scheme->standing().fit_for_elections);
        Laws(*scheme).check_all();
    }
}

TEST_CASE("every scheme obeys the laws with each of its options") {
    obey_laws_with_options(false);
}

TEST_CASE("the laws hold with each option that only comparisons take, and no election does") {
    obey_laws_with_options(true);
}
