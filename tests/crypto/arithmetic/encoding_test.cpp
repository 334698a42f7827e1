#include "crypto/arithmetic/parallel.hpp"
#include "crypto/arithmetic/transcript.hpp"
#include "crypto/arithmetic/wire.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/seeded_random.hpp"

using namespace ciphertally;

TEST_CASE("hex and base64 have one spelling") {
    CHECK(to_base64(bytes_of("fooba")) == "Zm9vYmE=");
    CHECK(to_hex(bytes_of("\x01\xfe")) == "01fe");
    testing::SeededRandom random;
    for (std::size_t size = 0; size < 20; ++size) {
        const Bytes bytes = Writer().raw(random.bytes(size)).bytes();
        CHECK(from_base64(to_base64(bytes)) == bytes);
        CHECK(from_hex(to_hex(bytes)) == bytes);
    }
    for (const char* text : {"Zm9vYmE", "Zm9vYmF=", "Zg=", "Zh==", "A===", "Zm9v\n", "Zg==Zg==", "Zm-v", "===="}) {
        CHECK_ERROR(from_base64(text), "base64");
    }
    for (const char* text : {"0", "01FE", "0x", "000"}) {
        CHECK_ERROR(from_hex(text), "hexadecimal");
    }
}

TEST_CASE("the reader takes what the writer wrote and nothing else") {
    testing::SeededRandom random;
    for (std::size_t bits = 0; bits < 200; ++bits) {
        const Integer value = random.bits(bits);
        const Bytes bytes = Writer().integer(value).fixed(value, 25).u64(bits).bytes();
        Reader reader(bytes);
        CHECK(reader.integer(bits) == value);
        CHECK(reader.fixed(25) == value);
        CHECK(reader.u64() == bits);
        reader.finish();
    }
    CHECK(to_hex(Writer().fixed(Integer("0102030405060708090a", 16), 11).view()) == "000102030405060708090a");
    CHECK_ERROR(Reader(from_hex("000000020001")).integer(64), "padded");
    CHECK_ERROR(Reader(from_hex("00000001ff")).integer(7), "too long");
    CHECK_ERROR(Reader(from_hex("ffffffff00")).sized(), "too early");
    CHECK_ERROR(Reader(from_hex("0a")).below(10), "range");
    CHECK_ERROR(Reader(from_hex("00")).finish(), "past its end");
    CHECK_ERROR(Writer().fixed(256, 1), "does not fit");
    CHECK_ERROR(Writer().fixed(-1, 1), "does not fit");
}

TEST_CASE("a transcript tells apart every way of splitting its input") {
    const auto hash = [](const char* purpose, const char* label, const char* text) {
        return Transcript(purpose).absorb_text(label, text).draw_digest("out");
    };
    CHECK(hash("p", "ab", "c") == hash("p", "ab", "c"));
    CHECK(hash("p", "ab", "c") != hash("p", "a", "bc"));
    CHECK(hash("p", "ab", "c") != hash("pa", "b", "c"));
    Transcript transcript("p");
    const Digest first = transcript.draw_digest("out");
    CHECK(first != transcript.draw_digest("out"));
}

TEST_CASE("what would make GMP abort is an error") {
    CHECK_ERROR(mod(1, 0), "modulus");
    CHECK_ERROR(power_mod(2, -1, 4), "shares a factor");
    CHECK(mod(-1, 7) == 6);
}

TEST_CASE("parallel runs cover their range once and pass failures on") {
    for (const std::size_t count : {0, 1, 7, 1000}) {
        std::vector<int> visits(count);
        parallel_runs(count, 64, [&](std::size_t first, std::size_t size) {
            for (std::size_t i = 0; i < size; ++i) {
                visits[first + i] += size <= 64 ? 1 : 2;
            }
        });
        CHECK(visits == std::vector<int>(count, 1));
    }
    CHECK_ERROR(parallel_for(100, [](std::size_t i) { require(i != 99, ErrorCode::refused, "the last"); }), "the last");
}
