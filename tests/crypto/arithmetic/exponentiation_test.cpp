#include "crypto/arithmetic/exponentiation.hpp"

#include "crypto/arithmetic/fixed_base.hpp"
#include "tests/crypto/arithmetic/counting_group.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/seeded_random.hpp"

using namespace ciphertally;
using testing::CountingGroup;

namespace {

std::vector<Element> some_bases(std::size_t count, Random& random) {
    std::vector<Element> bases(count);
    std::ranges::generate(bases, [&] { return Element{random.below(CountingGroup::order)}; });
    return bases;
}

std::vector<Integer> awkward_exponents(std::size_t count, std::size_t bits, testing::SeededRandom& random) {
    std::vector<Integer> exponents(count);
    for (Integer& exponent : exponents) {
        const std::size_t length = random.index(2) == 0 ? bits : random.index(bits + 1);
        const std::array<Integer, 6> kinds = {0,
                                              power_of_two(length),
                                              power_of_two(length) - 1,
                                              -random.bits(length),
                                              random.bits(length),
                                              random.bits(length)};
        exponent = kinds.at(random.index(kinds.size()));
    }
    return exponents;
}

} // namespace

TEST_CASE("powers and products of powers are right for every kind of group and size of job") {
    testing::SeededRandom random;
    const CountingGroup group(GENERATE(false, true), GENERATE(1, 32));
    for (const std::size_t count : {0, 1, 2, 7, 100, 1500}) {
        for (const std::size_t bits : {1, 5, 64, 200}) {
            CAPTURE(count, bits);
            const std::vector<Element> bases = some_bases(count, random);
            const std::vector<Integer> exponents = awkward_exponents(count, bits, random);
            std::vector<Element> powers;
            Element total = group.identity();
            for (std::size_t i = 0; i < count; ++i) {
                powers.push_back(CountingGroup::expected(bases[i], exponents[i]));
                total = group.multiply(total, powers.back());
            }
            CHECK(multi_power(group, bases, exponents) == total);
            CHECK(product(group, powers) == total);
            if (count > 0 && count <= 100) {
                CHECK(power_many(group, bases, exponents) == powers);
                CHECK(power(group, bases[0], exponents[0]) == powers[0]);
                CHECK(power_many(group, bases, exponents.back()).back() == powers.back());
                CHECK(multiply_many(group, bases, powers).back() == group.multiply(bases.back(), powers.back()));
            }
        }
    }
}

TEST_CASE("a fixed base gives right powers from every size of table, also for exponents that it was not made for") {
    testing::SeededRandom random;
    const auto group = std::make_shared<CountingGroup>(GENERATE(false, true), GENERATE(1, 32));
    for (const std::size_t expected_powers : {0, 2, 30, 2000}) {
        for (const std::size_t bits : {0, 1, 17, 300}) {
            CAPTURE(expected_powers, bits);
            const Element base = some_bases(1, random).front();
            const std::vector<Integer> exponents = awkward_exponents(200, bits + 40, random);
            std::vector<Element> powers;
            powers.reserve(exponents.size());
            for (const Integer& exponent : exponents) {
                powers.push_back(CountingGroup::expected(base, exponent));
            }
            CHECK(FixedBase(group, base, bits, expected_powers).power_many(exponents) == powers);
        }
    }
}

TEST_CASE("the hot jobs take few products and keep the lanes full") {
    testing::SeededRandom random;
    const auto group = std::make_shared<CountingGroup>(true, 32);
    const std::vector<Element> bases = some_bases(2000, random);
    std::vector<Integer> exponents;

    SECTION("a batch of ballots") {
        for (std::size_t i = 0; i < bases.size(); ++i) {
            exponents.push_back(random.bits(i % 2 == 0 ? 64 : 192));
        }
        (void)multi_power(*group, bases, exponents);
        CHECK(group->products < 36'000);
        CHECK(group->passes < 36'000 / 32 + 2 * 192);
    }
    SECTION("a lone voter") {
        const FixedBase table(group, bases[0], 1200, 2);
        CHECK(group->products < 1500);
        group->passes = 0;
        (void)table.power_many(std::vector{random.bits(1000), random.bits(1200)});
        CHECK(group->passes < 50);
    }
    SECTION("a million voters") {
        const FixedBase table(group, bases[0], 1200, 1'000'000);
        CHECK(table.table_bytes() <= 64 << 20);
        std::generate_n(std::back_inserter(exponents), 256, [&] { return random.bits(1200); });
        group->passes = 0;
        (void)table.power_many(exponents);
        CHECK(group->passes < 256 * 100 / 32);
    }
}
