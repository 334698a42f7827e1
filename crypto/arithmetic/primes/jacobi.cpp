#include "crypto/arithmetic/primes/jacobi.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>

// The binary algorithm, on words that stay in registers. Its comparisons are coin tosses, so it selects where GMP's
// division steps branch.

namespace ciphertally {
namespace {

static_assert(GMP_NUMB_BITS == 64);

constexpr std::size_t most_jacobi_words = 6;
using JacobiWords = std::array<std::uint64_t, most_jacobi_words>;

/// -1 to the power of bit 1 of `sign`, times (x | n), for an odd n. Both have at most `Size` words. Empty in the rare
/// case that a whole word of zeros has to be shifted out.
template <std::size_t Size>
std::optional<int> binary_jacobi(JacobiWords x, JacobiWords n, std::uint64_t sign) {
    while ((x[Size - 1] | n[Size - 1]) != 0) {
        if (x[0] == 0) {
            const bool has_ended = x == JacobiWords{};
            return has_ended ? std::optional(n == JacobiWords{1} ? 1 - static_cast<int>(sign & 2U) : 0) : std::nullopt;
        }
        // (2 | n) is -1 where n is 3 or 5 modulo 8.
        const auto zeros = static_cast<unsigned>(std::countr_zero(x[0]));
        sign ^= zeros << 1U & (n[0] ^ n[0] >> 1U);
        JacobiWords difference{};
        std::uint64_t borrow = 0;
#pragma GCC unroll 6
        for (std::size_t i = 0; i < Size; ++i) {
            x[i] = x[i] >> zeros | (i + 1 < Size ? x[i + 1] << 1U << (63 - zeros) : 0);
            difference[i] = x[i] - n[i] - borrow;
            borrow = static_cast<std::uint64_t>(x[i] < n[i]) | static_cast<std::uint64_t>(x[i] - n[i] < borrow);
        }
        // (x, n) becomes (|x - n|, the lesser), by reciprocity if they swap. Negating carries no further than the
        // lowest word, unless that is 0.
        const std::uint64_t swaps = 0 - borrow;
        sign ^= swaps & x[0] & n[0];
#pragma GCC unroll 6
        for (std::size_t i = 0; i < Size; ++i) {
            n[i] ^= swaps & (x[i] ^ n[i]);
            x[i] = difference[i] ^ swaps;
        }
        x[0] += borrow;
        if (x[0] == 0 && borrow != 0) {
            return std::nullopt;
        }
    }
    if constexpr (Size > 1) {
        return binary_jacobi<Size - 1>(x, n, sign);
    }
    return std::nullopt;
}

JacobiWords words_of(const Integer& x) {
    JacobiWords words{};
    std::copy_n(mpz_limbs_read(x.get_mpz_t()), mpz_size(x.get_mpz_t()), words.begin());
    return words;
}

} // namespace

int jacobi_symbol(const Integer& x, const Integer& n) {
    std::optional<int> symbol;
    if (mpz_size(n.get_mpz_t()) <= most_jacobi_words) {
        thread_local Integer rest;
        mpz_mod(rest.get_mpz_t(), x.get_mpz_t(), n.get_mpz_t());
        symbol = binary_jacobi<most_jacobi_words>(words_of(rest), words_of(n), 0);
    }
    return symbol ? *symbol : mpz_jacobi(x.get_mpz_t(), n.get_mpz_t());
}

} // namespace ciphertally
