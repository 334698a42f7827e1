#include "crypto/arithmetic/residues/secret_primes.hpp"

#include "crypto/arithmetic/primes/primes.hpp"

namespace ciphertally {
namespace {

/// A prime p = 2·divisor·k + 1 with an odd k that `accept` takes.
Integer search(std::size_t bits, const Integer& divisor, const std::function<bool(const Integer& k)>& accept,
               Random& random, Progress& progress) {
    require(bits >= bit_length(divisor) + 32, ErrorCode::invalid_input, "a prime is too short for its structure");
    const Integer sixteenth = power_of_two(bits - 4);
    const Integer twice = 2 * divisor;
    const auto accept_candidate = [&](const Integer& p) { return accept(p / twice); };
    for (;;) {
        const Integer k = (15 * sixteenth + random.below(sixteenth)) / twice | 1;
        const Integer start = twice * k + 1;
        if (const auto i = find_prime(start, 2 * twice, 1U << 24, accept_candidate, progress)) {
            if (Integer p = start + 2 * twice * *i; p / sixteenth == 15) {
                return p;
            }
        }
    }
}

} // namespace

Integer random_prime(std::size_t bits, const Integer& divisor, Random& random, Progress& progress) {
    return search(bits, divisor, [](const Integer&) { return true; }, random, progress);
}

Integer random_rough_prime(std::size_t bits, const Integer& divisor, Random& random, Progress& progress) {
    // The last factor is tested for every candidate, so it is as short as it may be. The others are quick to find,
    // and far too long for Pollard's p - 1 method.
    constexpr std::size_t last_bits = 72;
    constexpr std::size_t longest_bits = 384;
    require(bits >= bit_length(divisor) + 160, ErrorCode::invalid_input, "a prime is too short for its structure");
    Integer fixed = divisor;
    const auto room = [&] { return bits - last_bits - bit_length(fixed); };
    for (std::size_t left = (room() + longest_bits - 1) / longest_bits; left > 0; --left) {
        fixed *= random_prime(room() / left, 1, random, progress);
    }
    return search(bits, fixed, is_prime, random, progress);
}

Integer random_lim_lee_prime(std::size_t bits, std::size_t factor_bits, Random& random, Progress& progress) {
    // All factors but the last are fixed first. The last is short, so testing it costs little beside testing p.
    Integer fixed = 1;
    while (bit_length(fixed) + 2 * factor_bits + 2 <= bits) {
        fixed *= random_prime(factor_bits, 1, random, progress);
    }
    return search(bits, fixed, is_prime, random, progress);
}

} // namespace ciphertally
