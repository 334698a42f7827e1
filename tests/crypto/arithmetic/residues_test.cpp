#include "crypto/arithmetic/residues/residue_group.hpp"

#include "crypto/arithmetic/exponentiation.hpp"
#include "crypto/arithmetic/packed.hpp"
#include "crypto/arithmetic/primes/primes.hpp"
#include "crypto/arithmetic/residues/remainders.hpp"
#include "crypto/arithmetic/residues/secret_primes.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/seeded_random.hpp"
#include "tests/support/vector_levels.hpp"

using namespace ciphertally;

namespace {

/// Squares and multiplies without unpacking, so that each kernel is fed its own unreduced results.
void check_chain(const Integer& n, std::size_t power, VectorLevel level, Random& random) {
    const Units group(n, power, level);
    const Integer& m = group.modulus();
    std::vector<Element> xs;
    for (const Integer& x : std::vector<Integer>{0, 1, 2, n - 1, n, n + 1, m - n, m - 2, m - 1, m / 2, random.below(m),
                                                 random.below(m), power_of_two(bit_length(m) - 1) - 1}) {
        xs.push_back({mod(x, m)});
    }
    PackedElements running(group, xs);
    std::vector<Element> expected = xs;
    for (std::size_t round = 0; round < xs.size(); ++round) {
        const PackedElements factors = running;
        const std::vector<Element> before = expected;
        std::vector<Group::Product> batch;
        for (std::size_t i = 0; i < xs.size(); ++i) {
            const std::size_t other = round % 3 == 2 ? i : (i + round) % xs.size();
            batch.push_back({running[i], running[i], factors[other]});
            expected[i] = group.multiply(before[i], before[other]);
        }
        round % 3 == 2 ? group.square_many(batch) : group.multiply_many(batch);
        std::vector<Element> results(xs.size());
        group.unpack(running[0], results);
        REQUIRE(results == expected);
        // Zero would soon swallow every lane.
        expected[round] = xs[xs.size() - 1 - round];
        for (std::size_t i = 0; i < xs.size(); ++i) {
            expected[i] = expected[i].a == 0 ? Element{random.below(m)} : expected[i];
            if (expected[i] != results[i]) {
                group.pack({&expected[i], 1}, running[i]);
            }
        }
    }
    const std::vector<Element> products = multiply_many(group, xs, expected);
    for (std::size_t i = 0; i < xs.size(); ++i) {
        REQUIRE(products[i] == group.multiply(xs[i], expected[i]));
    }
}

void check_products(VectorLevel level) {
    testing::SeededRandom random;
    for (const std::size_t bits :
         {2, 63, 64, 65, 112, 113, 256, 257, 576, 808, 1024, 1036, 1037, 2348, 3072, 3468, 9176, 15360, 35356, 53036}) {
        for (const std::size_t power : {1, 2}) {
            CAPTURE(name_of(level), bits, power);
            check_chain(power_of_two(bits) - 1, power, level, random);
            if (bits < 10'000) {
                check_chain(power_of_two(bits - 1) + 1, power, level, random);
                check_chain(power_of_two(bits - 1) | random.bits(bits) | 1, power, level, random);
            }
        }
    }
    CHECK_ERROR(Units(10, 1), "odd");
    CHECK_ERROR(Units(1, 2), "odd");
}

void check_powers(VectorLevel level) {
    testing::SeededRandom random;
    const Integer n = random.bits(700) | 1;
    const Units group(n, 2, level);
    std::vector<Element> bases;
    std::vector<Integer> exponents;
    std::vector<Element> powers;
    for (int i = 0; i < 21; ++i) {
        bases.push_back({random.unit(n * n)});
        exponents.emplace_back(random.bits(10 * i) * (i % 4 == 3 ? -1 : 1));
        powers.push_back({power_mod(bases.back().a, exponents.back(), n * n)});
    }
    CHECK(power_many(group, bases, exponents) == powers);
    CHECK(power(group, bases.back(), exponents.back()) == powers.back());
    CHECK(multi_power(group, bases, exponents) == product(group, powers));
}

void check_fermat_test(VectorLevel level) {
    testing::SeededRandom random;
    std::vector<Integer> numbers = {-7, 1, 2, 341, power_of_two(500)};
    for (const std::size_t bits : {516, 517, 556, 607}) {
        for (int i = 0; i < 11; ++i) {
            numbers.push_back(i % 3 == 1 ? random_prime(bits, 1, random, no_progress())
                                         : power_of_two(bits - 1) | random.bits(bits) | 1);
        }
        numbers.emplace_back(power_of_two(bits) - 1);
    }
    const std::vector<bool> verdicts = Montgomery::fermat_test(numbers, VectorLevel::portable);
    CHECK(std::ranges::count(verdicts, true) >= 18);
    CHECK(Montgomery::fermat_test(numbers, level) == verdicts);
}

} // namespace

LEVEL_TEST_CASES("residues multiply as in GMP at the edges of every limb size", check_products)
LEVEL_TEST_CASES("powers of residues agree with GMP's", check_powers)
LEVEL_TEST_CASES("Fermat's test gives the same verdicts with a different number in each lane", check_fermat_test)

TEST_CASE("only members of a residue group are decoded, alone or in a batch") {
    const Units units(Integer(1009) * 1013, 2);
    const PrimeSubgroup squares(1019, 509);
    const PrimeSubgroup subgroup(1013, 23);
    const auto accepted = [](const ResidueGroup& group, int count) {
        std::vector<Bytes> encodings;
        encodings.reserve(count + 2);
        for (int x = 0; x < count; ++x) {
            encodings.push_back(group.encode({x}));
        }
        encodings.push_back(group.encode({group.modulus() + 1}));
        encodings.push_back({1});
        const auto elements = group.decode_many(std::vector<ByteView>(encodings.begin(), encodings.end()));
        CHECK(elements == group.Group::decode_many(std::vector<ByteView>(encodings.begin(), encodings.end())));
        return std::ranges::count_if(elements, [](const auto& element) { return element.has_value(); });
    };
    CHECK(accepted(units, 1000) == 999);
    CHECK(accepted(units, 1020) == 1017);
    CHECK(accepted(squares, 1019) == 509);
    CHECK(accepted(subgroup, 1013) == 23);
    CHECK(units.equivalent({5}, {units.modulus() - 5}));
    CHECK(!units.equivalent({5}, {6}));
    CHECK(!squares.equivalent({4}, {1015}));
}

TEST_CASE("secret primes have the size and structure asked for") {
    testing::SeededRandom random;
    const Integer p = random_prime(200, 1001, random, no_progress());
    CHECK((is_prime(p) && (p >> 196) == 15 && p % 4004 == 2003));

    const Integer lim_lee = random_lim_lee_prime(400, 40, random, no_progress());
    Integer small_primes;
    mpz_primorial_ui(small_primes.get_mpz_t(), 1 << 20);
    CHECK((is_prime(lim_lee) && (lim_lee >> 396) == 15 && gcd(lim_lee / 2, small_primes) == 1));

    const Integer x = random.below(p * lim_lee * 8);
    CHECK(ChineseRemainders(std::vector<Integer>{p, 8, lim_lee})
              .combine(std::vector<Integer>{x % p, x % 8, x % lim_lee}) == x);
    CHECK_ERROR(ChineseRemainders(std::vector<Integer>{6, 9}), "shares a factor");
}
