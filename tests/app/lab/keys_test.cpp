#include "app/lab/decimals.hpp"
#include "app/lab/keys/lab_files.hpp"
#include "app/lab/keys/operations.hpp"
#include "app/text/reasons/lab.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/reasons.hpp"
#include "tests/support/seeded_random.hpp"

using namespace ciphertally;
using namespace ciphertally::testing;

namespace {

lab::LabKey toy_key(const std::string& scheme, Random& random, std::size_t bits = 8) {
    return lab::make_key(parse_choice(scheme), true, bits, random, no_progress());
}

Ciphertext sealed(const lab::LabKey& key, const Integer& message) {
    return lab::encrypt(key, message, {}, no_progress()).ciphertext;
}

std::string with_text(std::string json, const std::string& text, const std::string& by) {
    return json.replace(json.find(text), text.size(), by);
}

} // namespace

TEST_CASE("every scheme's toy key computes, and goes through its file") {
    SeededRandom random;
    for (const CatalogueEntry& entry : catalogue()) {
        CAPTURE(entry.name);
        const lab::LabKey made = toy_key(entry.name, random);
        const lab::LabKey key = lab::parse_key(lab::key_json(made));
        CHECK(lab::key_json(key) == lab::key_json(made));
        CHECK(key.is_toy());

        const Ciphertext x = lab::parse_ciphertext(key, lab::ciphertext_json(made, sealed(made, 21)));
        const lab::Computed sum = lab::sum(key, x, sealed(key, 30));
        CHECK(sum.cautions.empty());
        CHECK(lab::decrypt(key, lab::multiple(key, sum.ciphertext, 5).ciphertext).message == 255);

        const lab::Computed again = lab::rerandomise(key, x, {}, no_progress());
        CHECK(lab::decrypt(key, again.ciphertext).message == 21);
        CHECK(lab::rerandomise(key, x, again.randomness, no_progress()).ciphertext == again.ciphertext);

        const Integer largest = key.key->capacity() - 1;
        CHECK(lab::decrypt(key, sealed(key, largest)).message == largest);
        CHECK_REFUSAL(sealed(key, largest + 1), reason::lab_message_too_large);
        CHECK(lab::sum(key, sealed(key, largest), sealed(key, 0)).cautions.empty());
        CHECK(lab::sum(key, sealed(key, largest), sealed(key, 1)).cautions.at(0).is(reason::lab_wraps));
        CHECK(lab::multiple(key, x, largest).cautions.at(0).is(reason::lab_wraps));
    }
}

TEST_CASE("a scheme whose messages multiply says so, and re-randomises all the same") {
    SeededRandom random;
    const lab::LabKey key = toy_key("elgamal,messages=multiplicative", random);
    const lab::Computed product = lab::sum(key, sealed(key, 3), sealed(key, 5));
    CHECK(product.cautions.at(0).is(reason::lab_multiplies));
    CHECK(lab::decrypt(key, lab::rerandomise(key, product.ciphertext, {}, no_progress()).ciphertext).message == 15);
}

TEST_CASE("given randomness must be such as the scheme draws") {
    const lab::LabKey key = lab::parse_key(R"({"n": 35})");
    const auto with = [&](const Randomness& randomness) { return lab::encrypt(key, 3, randomness, no_progress()); };
    CHECK(lab::decimal(*key.key, with({1}).ciphertext) == "106");
    CHECK_REFUSAL(with({0}), reason::lab_randomness_unit);
    CHECK_REFUSAL(with({14}), reason::lab_randomness_unit);
    CHECK_REFUSAL(with({36}), reason::lab_randomness_range);
    CHECK_REFUSAL(with({2, 3}), reason::lab_randomness_count);
    CHECK_REFUSAL(lab::decrypt(key, with({2}).ciphertext), reason::lab_no_secret);
    CHECK(lab::multiple(key, with({2}).ciphertext, 35).cautions.at(0).is(reason::lab_may_wrap));
}

TEST_CASE("a key file that was edited is refused") {
    SeededRandom random;
    const std::string json = lab::key_json(toy_key("paillier-1", random));
    CHECK_REFUSAL(lab::parse_key(with_text(json, R"("n": ")", R"("n": "1)")), reason::lab_value_differs);
    CHECK_REFUSAL(lab::parse_key(with_text(json, R"("p": ")", R"("p": "1)")), reason::lab_value_differs);
    CHECK_REFUSAL(lab::parse_key(with_text(json, R"("version": 1)", R"("version": 2)")), reason::newer_file);
    CHECK_REFUSAL(lab::parse_key(with_text(json, "public_key", "other")), reason::lab_field_missing);
    CHECK_REFUSAL(lab::parse_key(with_text(json, R"(bits": "8)", R"(bits": "99999999999999999999999)")),
                  reason::lab_toy_bits);
    CHECK_THROWS_AS(lab::parse_key(with_text(json, R"("toy": true)", R"("toy": false, "security": 112)")), Error);
    CHECK_REFUSAL(lab::parse_key(R"({"n": 33, "p": 5, "q": 7})"), reason::lab_value_differs);
    CHECK_REFUSAL(lab::parse_key(R"({"n": 35, "g": 2})"), reason::lab_value_differs);
    CHECK_REFUSAL(lab::parse_key(R"({"n": 35, "q": 7})"), reason::lab_one_prime);
    CHECK_REFUSAL(lab::parse_key(R"({"n": 3.5e1})"), reason::lab_not_a_number);
    CHECK_REFUSAL(lab::parse_key("[35]"), reason::lab_not_a_key);
    CHECK_REFUSAL(lab::parse_key("{\"n\": " + std::string(200'000, '7') + "}"), reason::lab_number_too_long);
    CHECK_REFUSAL(lab::parse_key(std::string(2'000'000, '[')), reason::lab_json_too_long);
}

TEST_CASE("damaged JSON gives an error or a working key, and nothing else") {
    SeededRandom random;
    const auto damaged = [&](std::string json) {
        constexpr std::string_view symbols = "0123456789-\"[]{},:\\ eAZ";
        const std::size_t at = random.index(json.size());
        return json.replace(at, random.index(3), random.index(3), symbols[random.index(symbols.size())]);
    };
    for (const char* scheme : {"cl-hsm", "cl-basic", "cl-hsm-2k", "paillier-3", "bcp", "elgamal", "ou"}) {
        const lab::LabKey key = toy_key(scheme, random);
        const std::string key_text = lab::key_json(key);
        const std::string five = lab::ciphertext_json(key, sealed(key, 5));
        for (int round = 0; round < 60; ++round) {
            const std::string bad_key = damaged(key_text);
            const std::string bad_five = damaged(five);
            CAPTURE(bad_key, bad_five);
            (void)error_of([&] { return lab::parse_ciphertext(key, bad_five); });
            std::optional<lab::LabKey> read;
            (void)error_of([&] { return read = lab::parse_key(bad_key); });
            if (read && read->recipe && read->secret) {
                CHECK(lab::decrypt(*read, lab::parse_ciphertext(*read, five)).message == 5);
            }
        }
    }
}
