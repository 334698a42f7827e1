#include "crypto/schemes/elgamal/modp_groups.hpp"

#include "crypto/arithmetic/primes/primes.hpp"
#include "crypto/arithmetic/transcript.hpp"

#include <map>

namespace ciphertally {
namespace {

/// Some two hundred times the expected length of the longest search.
constexpr std::uint32_t counter_limit = 1U << 20;

/// q is the first prime of q_start + 2i, and p the first of p_start(q) + 2q·j.
struct Draws {
    Integer q_start;
    Integer p_draw;
    Integer generator_draw;

    explicit Draws(const SubgroupRecipe& recipe) {
        Transcript transcript("elgamal group");
        transcript.absorb("seed", recipe.seed);
        q_start = transcript.draw_bits("order", recipe.order_bits) | power_of_two(recipe.order_bits - 1) | 1;
        p_draw = transcript.draw_bits("modulus", recipe.modulus_bits) | power_of_two(recipe.modulus_bits - 1);
        generator_draw = transcript.draw_bits("generator", recipe.modulus_bits + 128);
    }

    [[nodiscard]] Integer p_start(const Integer& q) const { return p_draw - p_draw % (2 * q) + 1; }
};

std::uint32_t first_prime(const Integer& start, const Integer& step, Progress& progress) {
    const auto counter = find_prime(start, step, counter_limit, [](const Integer&) { return true; }, progress);
    require(counter.has_value(), ErrorCode::invalid_input, "no prime was found for this election");
    return *counter;
}

Integer read_prime(Reader& reader, const Integer& start, const Integer& step, std::size_t bits) {
    const std::uint32_t counter = reader.u32();
    Integer prime = start + step * counter;
    require(counter < counter_limit && bit_length(prime) == bits && is_prime(prime), ErrorCode::malformed,
            "the group's primes do not derive from this election");
    return prime;
}

/// floor(e · 2^bits), from the series for e.
Integer scaled_e(std::size_t bits) {
    constexpr std::size_t guard_bits = 64;
    Integer sum;
    Integer term = power_of_two(bits + guard_bits);
    for (unsigned k = 1; term != 0; ++k) {
        sum += term;
        term /= k;
    }
    return sum >> guard_bits;
}

} // namespace

Bytes SubgroupRecipe::search(Progress& progress) const {
    progress.begin("Searching for primes", 0);
    const Draws draws(*this);
    const std::uint32_t i = first_prime(draws.q_start, 2, progress);
    const Integer q = draws.q_start + 2 * i;
    return Writer().u32(i).u32(first_prime(draws.p_start(q), 2 * q, progress)).bytes();
}

ModpGroup SubgroupRecipe::read(Reader& reader) const {
    const Draws draws(*this);
    const Integer q = read_prime(reader, draws.q_start, 2, order_bits);
    const Integer p = read_prime(reader, draws.p_start(q), 2 * q, modulus_bits);
    Element generator = {power_mod(draws.generator_draw, (p - 1) / q, p)};
    require(generator.a > 1, ErrorCode::malformed, "the group's generator is the identity");
    return {std::make_shared<PrimeSubgroup>(p, q), std::move(generator)};
}

ModpGroup safe_prime_group(std::size_t bits) {
    const std::map<std::size_t, unsigned> offsets = {{2048, 560'316}, {3072, 2'625'351}, {8192, 10'965'728}};
    const Integer p =
        power_of_two(bits) - power_of_two(bits - 64) + ((scaled_e(bits - 130) + offsets.at(bits)) << 64) - 1;
    return {std::make_shared<PrimeSubgroup>(p, p / 2), {2}};
}

} // namespace ciphertally
