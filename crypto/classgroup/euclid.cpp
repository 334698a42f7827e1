#include "crypto/classgroup/euclid.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

// Lehmer's method: the leading 128 bits of the remainders decide about 60 bits' worth of quotients, which are then
// applied to the long numbers at once. A product of steps that leaves both long remainders positive is a beginning of
// the true algorithm, so keeping them positive is the only care that the approximation needs.

namespace ciphertally::classgroup {
namespace {

static_assert(GMP_NUMB_BITS == 64);
using Limb = mp_limb_t;
__extension__ using Wide = unsigned __int128;
__extension__ using SignedWide = __int128;

/// (x, y) becomes (p·x - q·y, s·y - r·x).
struct Steps {
    Limb p = 1, q = 0, r = 0, s = 1;

    [[nodiscard]] bool none() const { return (q | r) == 0; }
    [[nodiscard]] Steps then(const Steps& next) const {
        return {next.p * p + next.q * r, next.p * q + next.q * s, next.r * p + next.s * r, next.r * q + next.s * s};
    }
};

/// The steps that leave both words at 2^33 + 2^stop_bit or more. Their entries are then below 2^31, so the bits that
/// the words leave out move the results by less than 2^32.
inline Steps word_steps(Limb x, Limb y, std::ptrdiff_t stop_bit) {
    Steps steps;
    const Limb floor = (Limb{1} << 33U) + (Limb{1} << std::clamp<std::ptrdiff_t>(stop_bit, 0, 63));
    if (stop_bit > 63 || std::min(x, y) < floor) {
        return steps;
    }
    for (;;) {
        const Limb k = x / y;
        x %= y;
        if (x < floor) {
            return steps;
        }
        steps.p += k * steps.r;
        steps.q += k * steps.s;
        const Limb l = y / x;
        y %= x;
        if (y < floor) {
            return steps;
        }
        steps.r += l * steps.p;
        steps.s += l * steps.q;
    }
}

inline Steps double_word_steps(Wide x, Wide y, std::ptrdiff_t stop_bit) {
    const Steps first = word_steps(x >> 64U, y >> 64U, stop_bit - 64);
    if (first.none()) {
        return first;
    }
    const Wide next_x = first.p * x - first.q * y;
    const Wide next_y = first.s * y - first.r * x;
    const int shift = 64 - std::countl_zero(static_cast<Limb>((next_x | next_y) >> 64U));
    return first.then(word_steps(next_x >> shift, next_y >> shift, stop_bit - shift));
}

inline Wide leading_bits(const Limb* x, mp_size_t size, int zeros) {
    const Wide top = Wide{x[size - 1]} << 64U | (size > 1 ? x[size - 2] : 0);
    const Limb next = size > 2 ? x[size - 3] : 0;
    return top << zeros | (next >> 1U) >> (63 - zeros);
}

void step_remainders(const Steps steps, Limb* x, Limb* y, mp_size_t size) {
    SignedWide next_x = 0;
    SignedWide next_y = 0;
    for (mp_size_t i = 0; i < size; ++i) {
        const Wide old_x = x[i];
        const Wide old_y = y[i];
        next_x = static_cast<SignedWide>(steps.p * old_x - steps.q * old_y) + (next_x >> 64U);
        next_y = static_cast<SignedWide>(steps.s * old_y - steps.r * old_x) + (next_y >> 64U);
        x[i] = static_cast<Limb>(next_x);
        y[i] = static_cast<Limb>(next_y);
    }
}

/// Returns the new size.
mp_size_t step_cofactors(const Steps steps, Limb* x, Limb* y, mp_size_t size) {
    Wide next_x = 0;
    Wide next_y = 0;
    for (mp_size_t i = 0; i < size; ++i) {
        const Wide old_x = x[i];
        const Wide old_y = y[i];
        next_x = steps.p * old_x + steps.q * old_y + (next_x >> 64U);
        next_y = steps.r * old_x + steps.s * old_y + (next_y >> 64U);
        x[i] = static_cast<Limb>(next_x);
        y[i] = static_cast<Limb>(next_y);
    }
    x[size] = next_x >> 64U;
    y[size] = next_y >> 64U;
    return size + static_cast<mp_size_t>((x[size] | y[size]) != 0);
}

mp_size_t limbs_in(const std::array<Integer, 2>& pair) {
    return static_cast<mp_size_t>(std::max(mpz_size(pair[0].get_mpz_t()), mpz_size(pair[1].get_mpz_t())));
}

/// The limbs of x, padded with zeros to `size`, with room for `room`.
Limb* open_limbs(Integer& x, mp_size_t size, mp_size_t room) {
    const std::size_t used = mpz_size(x.get_mpz_t());
    Limb* limbs = mpz_limbs_modify(x.get_mpz_t(), room);
    std::fill(limbs + used, limbs + size, 0);
    return limbs;
}

} // namespace

void Euclid::lehmer_rounds(std::size_t stop_bits) {
    mp_size_t r_size = limbs_in(r);
    mp_size_t u_size = limbs_in(u);
    Limb* r0 = open_limbs(r[0], r_size, r_size);
    Limb* r1 = open_limbs(r[1], r_size, r_size);
    Limb* u0 = open_limbs(u[0], u_size, u_size + r_size + 2);
    Limb* u1 = open_limbs(u[1], u_size, u_size + r_size + 2);
    for (;;) {
        const int zeros = std::countl_zero(r0[r_size - 1] | r1[r_size - 1]);
        const std::ptrdiff_t dropped_bits = 64 * r_size - zeros - 128;
        const Steps steps = double_word_steps(leading_bits(r0, r_size, zeros), leading_bits(r1, r_size, zeros),
                                              static_cast<std::ptrdiff_t>(stop_bits) - dropped_bits);
        if (steps.none()) {
            break;
        }
        step_remainders(steps, r0, r1, r_size);
        u_size = step_cofactors(steps, u0, u1, u_size);
        r_size -= static_cast<mp_size_t>((r0[r_size - 1] | r1[r_size - 1]) == 0);
    }
    for (std::size_t i = 0; i < 2; ++i) {
        mpz_limbs_finish(r[i].get_mpz_t(), r_size);
        mpz_limbs_finish(u[i].get_mpz_t(), u_size);
    }
}

void Euclid::divide() {
    const std::size_t larger = r[0] >= r[1] ? 0 : 1;
    mpz_tdiv_qr(quotient_.get_mpz_t(), r[larger].get_mpz_t(), r[larger].get_mpz_t(), r[1 - larger].get_mpz_t());
    mpz_addmul(u[larger].get_mpz_t(), quotient_.get_mpz_t(), u[1 - larger].get_mpz_t());
}

void Euclid::run(const Integer& a, const Integer& b, std::size_t stop_bits) {
    r[0] = a;
    r[1] = b;
    u[0] = 0;
    u[1] = 1;
    while (std::min(bit_length(r[0]), bit_length(r[1])) > stop_bits) {
        lehmer_rounds(stop_bits); // It stops short of the bound, and at a huge quotient.
        divide();
    }
}

void Euclid::extended_gcd(Integer& gcd, Integer& cofactor, const Integer& a, const Integer& b) {
    run(a, b, 0);
    if (r[1] == 0) {
        gcd = r[0];
        cofactor = -u[0];
    } else {
        gcd = r[1];
        cofactor = u[1];
    }
}

std::pair<Integer, Integer> Euclid::first_remainder_within(const Integer& a, const Integer& b, const Integer& bound) {
    run(a, b, bit_length(bound));
    while (r[0] > bound && r[1] > bound) {
        divide();
    }
    if (r[1] <= bound) {
        return {r[1], u[1]};
    }
    return {r[0], -u[0]};
}

} // namespace ciphertally::classgroup
