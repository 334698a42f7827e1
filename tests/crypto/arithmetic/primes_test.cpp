#include "crypto/arithmetic/primes/primes.hpp"

#include "crypto/arithmetic/primes/jacobi.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/seeded_random.hpp"

using namespace ciphertally;

TEST_CASE("the sieve finds the same least prime as a plain search") {
    testing::SeededRandom random;
    const auto accept = [](const Integer& candidate) { return candidate % 7 != 3; };
    for (const std::size_t bits : {1, 4, 8, 9, 10, 64, 300, 520}) {
        for (const int step : {1, 2, 4, 15}) {
            const Integer start = random.bits(bits);
            std::optional<std::uint32_t> least;
            for (std::uint32_t i = 0; i < 3000 && !least; ++i) {
                if (accept(start + step * i) && is_prime(start + step * i)) {
                    least = i;
                }
            }
            CHECK(find_prime(start, step, 3000, accept, no_progress()) == least);
            CHECK(!find_prime(start, step, least.value_or(0), accept, no_progress()));
        }
    }
    CHECK(!is_prime(-7));
    CHECK(primes_below(1 << 16).size() == 6542);
}

TEST_CASE("the Jacobi symbol is GMP's, also across words of zeros") {
    testing::SeededRandom random;
    const auto agrees = [](const Integer& x, const Integer& n) {
        return jacobi_symbol(x, n) == mpz_jacobi(x.get_mpz_t(), n.get_mpz_t());
    };
    for (std::size_t bits = 1; bits < 400; ++bits) {
        const Integer n = random.bits(bits) | 1;
        const Integer word = power_of_two(64) * random.bits(bits / 2);
        for (const Integer& x :
             std::vector<Integer>{0, 1, -1, n, word, n - word, n + word, 3 * random.bits(bits), random.bits(1200)}) {
            CAPTURE(x.get_str(), n.get_str());
            REQUIRE((agrees(x, n) && agrees(x, 3 * n)));
        }
    }
}

TEST_CASE("a search for primes can be cancelled") {
    struct Cancelled final : Progress {
        bool cancelled() const override { return true; }
    } progress;
    CHECK_ERROR(find_prime(power_of_two(2000), 1, 100'000, [](const Integer&) { return true; }, progress), "cancelled");
}
