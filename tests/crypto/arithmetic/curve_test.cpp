#include "crypto/arithmetic/curve/ristretto_group.hpp"
#include "crypto/arithmetic/curve/secret_sums.hpp"
#include "crypto/arithmetic/exponentiation.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/seeded_random.hpp"
#include "tests/support/vector_levels.hpp"

#include <sodium.h>

using namespace ciphertally;

namespace {

bool decodes(ByteView bytes) {
    return testing::error_of([&] { return Point::decode(bytes); }) == "no error";
}

void check_selection(VectorLevel level) {
    const Point point = Point::base_times(Scalar(7));
    const SmallMultiples table(point);
    for (int digit = -16; digit <= 16; ++digit) {
        CHECK(table.select(digit, level).encode() == point.times(Scalar(digit)).encode());
    }
}

} // namespace

LEVEL_TEST_CASES("a scan of the table selects every multiple", check_selection)

TEST_CASE("the curve has the bytes of libsodium's ristretto255") {
    testing::SeededRandom random;
    for (int i = 0; i < 200; ++i) {
        const SecretBytes hash = random.bytes(64);
        const Scalar scalar(random.bits(300));
        Point::Encoding point{};
        Point::Encoding expected{};
        crypto_core_ristretto255_from_hash(point.data(), hash.data());
        REQUIRE(Point::from_hash(hash).encode() == point);
        REQUIRE(crypto_scalarmult_ristretto255(expected.data(), scalar.bytes().data(), point.data()) == 0);
        REQUIRE(Point::decode(point).times(scalar).encode() == expected);
        REQUIRE(crypto_scalarmult_ristretto255_base(expected.data(), scalar.bytes().data()) == 0);
        REQUIRE(Point::base_times(scalar).encode() == expected);
    }
}

TEST_CASE("the curve takes the encodings that libsodium does, less those with the top bit") {
    testing::SeededRandom random;
    std::vector<SecretBytes> candidates;
    for (std::uint8_t low = 0; low < 64; ++low) {
        candidates.emplace_back(32, 0).front() = low;
        // Around the field's prime, 2^255 - 19.
        SecretBytes& high = candidates.emplace_back(32, 0xff);
        high.front() = 0xff - low;
        high.back() = 0x7f;
    }
    std::generate_n(std::back_inserter(candidates), 2000, [&] { return random.bytes(32); });
    for (const SecretBytes& bytes : candidates) {
        CAPTURE(to_hex(bytes));
        REQUIRE(decodes(bytes) == (bytes.back() < 0x80 && crypto_core_ristretto255_is_valid_point(bytes.data()) == 1));
    }
    CHECK(Point::decode(Bytes(32)) == Point());
    CHECK(!decodes(Bytes(31)));
}

TEST_CASE("sums of multiples agree with plain multiplication, whether their scalars are secret or public") {
    testing::SeededRandom random;
    const std::size_t bits = GENERATE(1, 4, 5, 6, 64, 215, 252);
    const std::size_t count = GENERATE(0, 1, 7, 300);
    std::vector<SmallMultiples> tables;
    std::vector<const SmallMultiples*> pointers;
    std::vector<Element> elements;
    std::vector<Integer> values;
    tables.reserve(count);
    Point expected;
    for (std::size_t i = 0; i < count; ++i) {
        const Point point = Point::from_hash(random.bytes(64));
        values.push_back(i == 0 ? Integer(power_of_two(bits) - 1) : i == 1 ? Integer(0) : random.bits(bits));
        pointers.push_back(&tables.emplace_back(point));
        elements.push_back(element_of(point));
        expected = expected + point.times(Scalar(values.back()));
    }
    CHECK(secret_sum(pointers, std::vector<Scalar>(values.begin(), values.end()), bits) == expected);
    CHECK(multi_power(*ristretto_group(), elements, values) == element_of(expected));
    CHECK(FixedPoint(expected + Point::base_times(Scalar(1))).times(Scalar(-1)) ==
          -expected - Point::base_times(Scalar(1)));
}
