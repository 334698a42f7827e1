#include "crypto/arithmetic/primes/primes.hpp"

#include "crypto/arithmetic/parallel.hpp"
#include "crypto/arithmetic/residues/montgomery.hpp"

#include <algorithm>
#include <atomic>
#include <span>

namespace ciphertally {
namespace {

/// 1/x modulo the prime p, for 0 < x < p.
std::uint64_t inverse_modulo(std::uint32_t x, std::uint32_t p) {
    std::int64_t cofactor = 1;
    std::int64_t previous_cofactor = 0;
    for (std::uint32_t previous = p; x > 1;) {
        previous_cofactor -= static_cast<std::int64_t>(previous / x) * cofactor;
        previous %= x;
        std::swap(previous, x);
        std::swap(previous_cofactor, cofactor);
    }
    return cofactor < 0 ? cofactor + p : cofactor;
}

/// The i below `count` for which no listed prime divides start + i·step.
std::vector<std::uint32_t> sieve(const Integer& start, const Integer& step, std::uint32_t count,
                                 std::span<const std::uint32_t> primes) {
    std::vector<bool> composite(count);
    for (const std::uint32_t p : primes) {
        const std::uint64_t start_residue = mpz_fdiv_ui(start.get_mpz_t(), p);
        const std::uint32_t step_residue = mpz_fdiv_ui(step.get_mpz_t(), p);
        if (step_residue != 0) {
            for (std::uint64_t i = (p - start_residue) * inverse_modulo(step_residue, p) % p; i < count; i += p) {
                composite[i] = true;
            }
        } else if (start_residue == 0) {
            return {};
        }
    }
    std::vector<std::uint32_t> survivors;
    for (std::uint32_t i = 0; i < count; ++i) {
        if (!composite[i]) {
            survivors.push_back(i);
        }
    }
    return survivors;
}

/// Sieving pays until one more prime costs as much as the tests that it saves, which is near bits³ / 2^16.
std::uint32_t sieve_bound(const Integer& start) {
    const std::size_t bits = std::min<std::size_t>(bit_length(start), 8192);
    const std::size_t bound = std::clamp<std::size_t>(bits * bits * bits >> 16, 256, std::size_t{1} << 24);
    return start < bound ? 0 : bound; // A candidate must never be one of the sieve's own primes.
}

/// Threads take candidates in order, a vector's worth at a time, so all before the least prime are tested to the end.
std::optional<std::uint32_t> least_prime(const Integer& start, const Integer& step,
                                         std::span<const std::uint32_t> indices,
                                         const std::function<bool(const Integer&)>& accept, Progress& progress) {
    const VectorLevel level = vector_level();
    const std::size_t lanes = Montgomery::fermat_lanes(bit_length(start), level);
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> least = indices.size();
    parallel_for(thread_count(), [&](std::size_t /*thread*/) {
        while (next < least) {
            std::vector<std::size_t> places;
            std::vector<Integer> candidates;
            while (places.size() < lanes) {
                const std::size_t place = next++;
                if (place >= least) {
                    break;
                }
                if (Integer candidate = start + step * indices[place]; accept(candidate)) {
                    places.push_back(place);
                    candidates.push_back(std::move(candidate));
                }
            }
            progress.step(places.size());
            const std::vector<bool> likely = lanes > 1 ? Montgomery::fermat_test(candidates, level) : std::vector{true};
            for (std::size_t i = 0; i < places.size() && places[i] < least; ++i) {
                if (likely[i] && is_prime(candidates[i])) {
                    for (std::size_t seen = least; places[i] < seen && !least.compare_exchange_weak(seen, places[i]);) {
                    }
                }
            }
        }
    });
    return least < indices.size() ? std::optional(indices[least]) : std::nullopt;
}

} // namespace

bool is_prime(const Integer& n) {
    constexpr int baillie_psw_and_two_rounds = 26;
    return n >= 2 && mpz_probab_prime_p(n.get_mpz_t(), baillie_psw_and_two_rounds) != 0;
}

std::vector<std::uint32_t> primes_below(std::uint32_t bound) {
    std::vector<std::uint32_t> primes;
    std::vector<bool> composite(bound);
    for (std::uint64_t p = 2; p < bound; ++p) {
        if (!composite[p]) {
            primes.push_back(p);
            for (std::uint64_t multiple = p * p; multiple < bound; multiple += p) {
                composite[multiple] = true;
            }
        }
    }
    return primes;
}

std::optional<std::uint32_t> find_prime(const Integer& start, const Integer& step, std::uint32_t limit,
                                        const std::function<bool(const Integer&)>& accept, Progress& progress) {
    require(step > 0, ErrorCode::invalid_input, "a search for primes must step upwards");
    const std::vector<std::uint32_t> primes = primes_below(sieve_bound(start));
    const std::uint64_t segment = 16 * bit_length(start) + 256;
    for (std::uint64_t first = 0; first < limit; first += segment) {
        progress.check();
        const Integer origin = start + step * first;
        const std::vector<std::uint32_t> survivors = sieve(origin, step, std::min(segment, limit - first), primes);

        if (const auto i = least_prime(origin, step, survivors, accept, progress)) {
            return first + *i;
        }
    }
    return std::nullopt;
}

} // namespace ciphertally
