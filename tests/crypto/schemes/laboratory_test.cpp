#include "crypto/arithmetic/primes/primes.hpp"
#include "crypto/schemes/ciphertexts.hpp"
#include "crypto/schemes/laboratory.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/seeded_random.hpp"

#include <set>

using namespace ciphertally;

namespace {

/// Every name, and the options that change what a key or a ciphertext is made of.
std::vector<std::string> shapes() {
    std::vector<std::string> texts = {"cl-hsm,power=2",
                                      "cl-hsm-compact,q=7",
                                      "paillier-1,g=random",
                                      "ou-multiprime,primes=4",
                                      "cnp-multiprime,primes=4",
                                      "cl-basic,primes=2,crt=1",
                                      "cl-basic,primes=2,power=2,crt=2",
                                      "cl-variant-plus,primes=3,crt=3",
                                      "elgamal,messages=multiplicative",
                                      "elgamal-linear,dimension=5",
                                      "elgamal-linear-generalized,dimension=6"};
    for (const CatalogueEntry& entry : catalogue()) {
        texts.push_back(entry.name);
    }
    return texts;
}

/// A key with all its symbols at hand.
struct OpenKey {
    explicit OpenKey(SecretKeyPointer its_secret) : secret(std::move(its_secret)), key(secret->public_key()) {
        for (const std::vector<Symbol>& list : {symbols_of(*key), symbols_of(*secret)}) {
            for (const Symbol& one : list) {
                CAPTURE(one.symbol);
                CHECK(values.emplace(one.symbol, one.value).second);
                CHECK(((one.value.size() == 1 || one.value.size() == 3) && !one.meaning.empty()));
            }
        }
    }

    const Integer& operator[](const std::string& symbol) const { return values.at(symbol).front(); }

    [[nodiscard]] Ciphertext encrypt(const Integer& message, const Randomness& randomness) const {
        return key->encryptor({}, no_progress())->encrypt_many({&message, 1}, {&randomness, 1}).front();
    }
    [[nodiscard]] Integer decrypt(const Ciphertext& ciphertext) const {
        return secret->decrypt_many({&ciphertext, 1}).front();
    }

    SecretKeyPointer secret;
    PublicKeyPointer key;
    std::map<std::string, Numbers> values;
};

OpenKey toy(const std::string& text, std::size_t bits, Random& random) {
    return OpenKey(make_toy_scheme(parse_choice(text))->generate_key({bits}, random, no_progress()));
}

OpenKey real(const std::string& text, Random& random) {
    return OpenKey(make_scheme(parse_choice(text, 112))->generate_key({16}, random, no_progress()));
}

} // namespace

TEST_CASE("toy keys of every shape and size encrypt, add, show their numbers and load again") {
    testing::SeededRandom random;
    for (const std::string& text : shapes()) {
        const SchemePointer scheme = make_toy_scheme(parse_choice(text));
        for (std::size_t bits = 0; bits <= most_toy_message_bits; ++bits) {
            CAPTURE(text, bits);
            const OpenKey open(scheme->generate_key({bits}, random, no_progress()));
            const PublicKey& key = *open.key;
            CHECK(key.capacity() >= power_of_two(bits));
            CHECK(ciphertext_size(key) == scheme->sizes(bits).ciphertext_bytes);

            std::vector<Integer> messages = {key.capacity() - 1};
            while (messages.size() < 40) {
                messages.push_back(random.below(key.capacity() / 2));
            }
            const std::vector<Ciphertext> all = key.encryptor({40}, no_progress())->encrypt_fresh(messages, random);
            const SecretKeyPointer loaded =
                scheme->load_secret_key(scheme->load_public_key({bits}, key.encode()), open.secret->encode());
            CHECK(loaded->decrypt_many(all) == messages);
            CHECK(std::ranges::all_of(
                all, [&](const Ciphertext& one) { return ciphertext_from(key, numbers_of(key, one)) == one; }));
            CHECK(symbols_of(key, all[0]).size() == all[0].size());
            CHECK(plaintext_modulus(key).has_value() ==
                  (scheme->adds_messages() && !text.starts_with("ou") && !text.starts_with("cnp")));
            if (scheme->adds_messages()) {
                CHECK(open.decrypt(add(key, all[1], all[2])) == messages[1] + messages[2]);
            }
        }
    }
}

TEST_CASE("a toy key is never a real scheme's, nor another toy's") {
    testing::SeededRandom random;
    for (const CatalogueEntry& entry : catalogue()) {
        CAPTURE(entry.name);
        const Choice choice = parse_choice(entry.name, entry.name.ends_with("multiprime") ? 192 : 112);
        const SchemePointer scheme = make_toy_scheme(choice);
        const OpenKey open(scheme->generate_key({4}, random, no_progress()));
        CHECK(!scheme->standing().fit_for_elections);
        CHECK_THROWS_AS(make_scheme(choice)->load_public_key({4}, open.key->encode()), Error);
        CHECK_ERROR(scheme->load_public_key({5}, open.key->encode()), "not a toy key");
        CHECK_ERROR(scheme->load_public_key({4}, toy("cl-hsm,power=2", 4, random).key->encode()), "not a toy key");
        CHECK_ERROR(scheme->load_secret_key(open.key, {}), "another public key");
        CHECK_ERROR(scheme->sizes(most_toy_message_bits + 1), "do not fit a toy key");
    }
    CHECK_ERROR(make_toy_scheme(parse_choice("elgamal,group=ristretto255")), "no toy size");
    CHECK_ERROR(toy("cl-basic,primes=9,power=32", 4, random), "too long for a toy");
    CHECK_ERROR(toy("cl-hsm,q=7,power=1", 4, random), "do not fit");
    CHECK_ERROR(toy("cl-hsm,cofactor=none", 4, random), "needs a cofactor");
    CHECK_ERROR(toy("paillier-1,g=5", 4, random), "choose another g");
}

TEST_CASE("the symbols of a residue scheme satisfy the equations that their meanings state") {
    testing::SeededRandom random;
    const Integer m = 11;
    const Integer r = 3;
    for (const bool is_toy : {true, false}) {
        const auto key_of = [&](const std::string& text) { return is_toy ? toy(text, 4, random) : real(text, random); };
        for (const std::string text : {"paillier", "paillier-1", "paillier-1,g=2", "paillier-3,crt=no"}) {
            CAPTURE(is_toy, text);
            const OpenKey k = key_of(text);
            const Integer noise =
                k.values.contains("h") ? power_mod(k["h"], r, k["n²"]) : power_mod(r, k["n"], k["n²"]);
            const Integer c = k.encrypt(m, {r}).front().a;
            CHECK(k["p"] * k["q"] == k["n"]);
            CHECK(c == power_mod(k["g"], m, k["n²"]) * noise % k["n²"]);
            CHECK((power_mod(c, k[k.values.contains("α") ? "α" : "λ"], k["n²"]) - 1) / k["n"] * k["μ"] % k["n"] == m);
        }
        const OpenKey ou = key_of("ou");
        const Integer c = ou.encrypt(m, {r}).front().a;
        CHECK(ou["p"] * ou["p"] * ou["q"] == ou["n"]);
        CHECK(c == power_mod(ou["g"], m, ou["n"]) * power_mod(ou["h"], r, ou["n"]) % ou["n"]);
        CHECK(power_mod(c, ou["p"] - 1, ou["p"] * ou["p"]) / ou["p"] * ou["μ"] % ou["p"] == m);
        const OpenKey cnp = key_of("cnp");
        CHECK(power_mod(cnp.encrypt(m, {r}).front().a, cnp["u"], cnp["p"] * cnp["p"]) / cnp["p"] * cnp["μ"] %
                  cnp["p"] ==
              m);

        const OpenKey plain = key_of("elgamal");
        CHECK(power_mod(plain["g"], plain["a"], plain["p"]) == plain["h"]);
        const OpenKey general = key_of("elgamal-generalized");
        CHECK(power_mod(general["γ"], general["r"], general["p"]) * general["δ"] % general["p"] == 1);
        const OpenKey linear = key_of("elgamal-linear");
        CHECK(power_mod(linear["g_2"], linear["x_2"], linear["p"]) == linear["g"]);
        const OpenKey both = key_of("elgamal-linear-generalized");
        CHECK(power_mod(both["g"], both["r"], both["p"]) == both["g_1"]);
        CHECK(power_mod(both["g"], both["s"], both["p"]) == both["g_2"]);
    }
    const OpenKey bcp = toy("bcp", 4, random);
    CHECK(bcp.encrypt(m, {r}).back().a ==
          (1 + m * bcp["n"]) * power_mod(bcp["g"], bcp["x"] * r, bcp["n²"]) % bcp["n²"]);
}

TEST_CASE("a class-group message can be read off its form, and the symbols fit together") {
    testing::SeededRandom random;
    const OpenKey small = toy("cl-hsm", 4, random);
    CHECK((small["q"] == 17 && abs(small["Δ"]) < 100'000'000));
    std::set<Numbers> first_forms;
    for (Integer r = 0; r < 2 * small["R"]; ++r) {
        first_forms.insert(numbers_of(*small.key, small.encrypt(0, {r})).front());
    }
    CHECK(first_forms.size() == 2 * small["R"]);
    for (const OpenKey& k : {small, real("cl-hsm", random)}) {
        CHECK((is_prime(k["p"]) && k["Δ_K"] == -k["p"] * k["q"] && k["Δ"] == k["M"] * k["M"] * k["Δ_K"]));
        CHECK(k.values.at("f") == Numbers{k["q"] * k["q"], k["q"], (1 - k["Δ_K"]) / 4});
        const std::vector<Symbol> one = symbols_of(*k.key, k.encrypt(0, {1}));
        CHECK((one[0].value == k.values.at("h") && one[1].value == k.values.at("pk")));
        CHECK(symbols_of(*k.key, k.encrypt(0, {k["sk"]}))[0].value == k.values.at("pk"));
        CHECK(inverse_mod(numbers_of(*k.key, k.encrypt(11, {0}))[1][1] / k["q"], k["q"]) == 11);
    }
    const OpenKey split = toy("cl-variant,primes=2,crt=3", 6, random);
    CHECK(split["Δ_K"] == -split["p_1"] * split["p_2"] * split["q"]);
    CHECK(numbers_of(*split.key, split.encrypt(1, {0}))[2] == split.values.at("f_2"));
    CHECK(numbers_of(*split.key, split.encrypt(0, {1}))[2] == split.values.at("ψ(h_2)"));
}

TEST_CASE("joint parameters show what their keys show, without a key") {
    for (const auto& [text, key_symbol] : {std::pair{"cl-hsm", "pk"}, {"elgamal,group=ristretto255", "h"}}) {
        const JointParametersPointer joint =
            make_scheme(parse_choice(text, 112))->derive_joint_parameters({16}, no_progress());
        const std::vector<Symbol> with_key = symbols_of(*joint->public_key(joint->base()));
        CHECK(with_key.back().symbol == key_symbol);
        CHECK(std::ranges::equal(symbols_of(*joint), std::span(with_key).first(with_key.size() - 1), {}, &Symbol::value,
                                 &Symbol::value));
    }
}

TEST_CASE("numbers outside a key's group are refused with the reason") {
    testing::SeededRandom random;
    const auto read = [](const OpenKey& open, const std::vector<Numbers>& numbers) {
        return ciphertext_from(*open.key, numbers);
    };
    const OpenKey forms = toy("cl-hsm", 4, random);
    const Numbers f = forms.values.at("f");
    const Integer& q = forms["q"];
    CHECK_ERROR(read(forms, {f}), "wrong number of elements");
    CHECK_ERROR(read(forms, {f, {f[0], f[1]}}), "element 2");
    CHECK_ERROR(read(forms, {f, {f[0], f[1], f[2] + 1}}), "discriminant");
    CHECK_ERROR(read(forms, {f, {f[2], f[1], f[0]}}), "not reduced");
    CHECK_ERROR(read(forms, {f, {-f[0], f[1], -f[2]}}), "not reduced");
    CHECK_ERROR(read(forms, {f, {q, q, (q * q - forms["Δ"]) / (4 * q)}}), "not primitive");

    const OpenKey paillier(paillier_secret_key(5, 7));
    for (const Integer& bad : {Integer(0), Integer(-1), Integer(1225), power_of_two(5000)}) {
        CHECK_ERROR(read(paillier, {{bad}}), "out of range");
    }
    CHECK_ERROR(read(paillier, {{14}}), "shares a factor");
    CHECK_ERROR(read(paillier, {f}), "one number");
    const OpenKey elgamal = toy("elgamal", 4, random);
    CHECK_ERROR(read(elgamal, {{elgamal["p"] - 1}, {1}}), "not in the subgroup");
    CHECK_ERROR(read(real("elgamal,group=ristretto255", random), {{0}, {power_of_two(248)}}), "element 2");
}

TEST_CASE("a Paillier key is made from given numbers, or says why not") {
    const OpenKey open(paillier_secret_key(17, 19));
    const Ciphertext c = open.encrypt(42, {5});
    CHECK(c.front().a == (1 + 42 * 323) * power_mod(5, 323, 323 * 323) % (323 * 323));
    CHECK(open.decrypt(c) == 42);
    CHECK(paillier_public_key(323)->encode() == open.key->encode());
    for (const int n : {-15, 0, 1, 9, 22, 23, 49}) {
        CHECK_ERROR(paillier_public_key(n), "two different odd primes");
    }
    CHECK_ERROR(paillier_public_key(power_of_two(most_given_modulus_bits) + 1), "at most");
    CHECK_ERROR(paillier_secret_key(15, 7), "p is not");
    CHECK_ERROR(paillier_secret_key(7, 2), "q is not");
    CHECK_ERROR(paillier_secret_key(7, 7), "the same");
    CHECK_ERROR(paillier_secret_key(5, 11), "several messages");
}

TEST_CASE("a given q is the modulus's prime, with the cofactor of the BICYCL paper's algorithm 11") {
    testing::SeededRandom random;
    const auto with_prime = [&](const Integer& q) {
        OpenKey open = real("cl-hsm,exponents=short,q=" + q.get_str(), random);
        const Integer& p = open["p"];
        CHECK((open["M"] == q && p * q % 4 == 3 && bit_length(open["Δ_K"]) >= discriminant_bits(112)));
        CHECK((p == 1 || (is_prime(p) && mpz_jacobi(q.get_mpz_t(), p.get_mpz_t()) == -1)));
        CHECK(open.decrypt(add(*open.key, open.encrypt(q - 1, {12345}), open.encrypt(3, {6789}))) == 2);
        return p;
    };
    CHECK(bit_length(with_prime(power_of_two(255) - 19)) == 1348 - 255);
    CHECK(with_prime(power_of_two(2203) - 1) == 1);
    for (const std::size_t bits : {1330, 1350}) {
        Integer q = power_of_two(bits);
        while (q % 4 != 1) {
            mpz_nextprime(q.get_mpz_t(), q.get_mpz_t());
        }
        CHECK(with_prime(q) < power_of_two(bits < 1348 ? 18 : 8));
    }
    const OpenKey lone = real("cl-hsm,exponents=short,cofactor=none", random);
    CHECK((lone["Δ_K"] == -lone["q"] && bit_length(lone["q"]) == 1348));
}

TEST_CASE("the options for comparison give the sizes asked for, or say why they cannot") {
    const auto scheme = [](const std::string& text) { return make_scheme(parse_choice(text)); };
    CHECK(parse_choice("cl-hsm,q=0x0101").text() == "cl-hsm,q=257");
    for (const std::string& bad :
         {std::string("3"), std::string("-7"), std::string("0x"), std::string("1 7"), std::string(2500, '9')}) {
        CHECK_ERROR(scheme("cl-hsm,q=" + bad), "at most 8192 bits");
    }
    CHECK_ERROR(scheme("cl-hsm,q=91"), "takes a prime");
    CHECK_ERROR(scheme("cl-hsm,q=251,cofactor=none"), "at least 1828 bits");
    CHECK(scheme("cl-hsm,q=257")->sizes(17).capacity_bits == 24);
    CHECK_ERROR(scheme("cl-hsm,q=257,power=2")->sizes(17), "holds 16");
    CHECK_ERROR(scheme("cl-hsm,q=257")->sizes(257), "holds 256");
    CHECK(scheme("cl-hsm,cofactor=none")->sizes(2000).modulus == "a prime of 1828 bits, to the power 2");
    CHECK(scheme("cl-hsm,cofactor=none,power=1")->sizes(2000).modulus == "a prime of 2001 bits");
    CHECK_ERROR(scheme("cl-basic-plus,cofactor=none,primes=2"), "primes=1");

    CHECK(scheme("paillier-3,bits=4096")->sizes(32).ciphertext_bytes == 1024);
    CHECK(scheme("paillier-3,bits=4096,sizes=paper")->sizes(32).randomness[0].bound == power_of_two(512));
    CHECK_ERROR(scheme("paillier-1,bits=1500"), "multiple of 16");
    CHECK_ERROR(make_scheme(parse_choice("paillier-3,bits=1024", 256)), "too short");
    CHECK(!scheme("paillier-1,g=2")->standing().fit_for_elections);
    CHECK_ERROR(scheme("cnp-multiprime,primes=4"), "too short");

    testing::SeededRandom random;
    const OpenKey k = real("ou-multiprime,primes=4", random);
    const Integer radix = k["p_1"] * k["p_2"] * k["p_3"] * k["p_4"];
    CHECK((radix * radix * k["q"] == k["n"] && bit_length(k["n"]) == 2048));
}
