#pragma once

#include "crypto/classgroup/lanes/kernels.hpp"

#define CIPHERTALLY_INLINE [[gnu::always_inline]] inline

/// Returns the Reals whose vector number i is this expression.
#define CIPHERTALLY_EACH_VECTOR(expression)                                                                            \
    R result;                                                                                                          \
    _Pragma("GCC unroll 4") for (int i = 0; i < R::count; ++i) {                                                       \
        result.part[i] = (expression);                                                                                 \
    }                                                                                                                  \
    return result

namespace ciphertally::classgroup::lanes {

/// For an exponent within ±1022. Unlike std::ldexp() it is no call, which would empty the vector registers.
CIPHERTALLY_INLINE double two_to(int exponent) {
    return __builtin_bit_cast(double, static_cast<std::uint64_t>(exponent + 1023) << 52U);
}

/// A double in each lane. Every operation runs over several vectors, whose independent work hides each other's latency.
template <typename Instructions, int Count>
struct Reals {
    using Isa = Instructions;
    using Vector = typename Isa::Vector;
    static constexpr int count = Count;
    static constexpr std::size_t width = sizeof(Vector) / sizeof(double);
    static constexpr std::size_t lanes = Count * width;

    Vector part[Count];
};

template <typename R>
concept LaneReals = requires { R::lanes; };

template <LaneReals R>
CIPHERTALLY_INLINE R all(double value) {
    CIPHERTALLY_EACH_VECTOR(value - typename R::Vector{});
}

template <LaneReals R>
CIPHERTALLY_INLINE R copy(const R& x) {
    CIPHERTALLY_EACH_VECTOR(x.part[i]);
}

template <LaneReals R>
CIPHERTALLY_INLINE R operator+(const R& x, const R& y) {
    CIPHERTALLY_EACH_VECTOR(x.part[i] + y.part[i]);
}

template <LaneReals R>
CIPHERTALLY_INLINE R operator-(const R& x, const R& y) {
    CIPHERTALLY_EACH_VECTOR(x.part[i] - y.part[i]);
}

template <LaneReals R>
CIPHERTALLY_INLINE R operator-(const R& x) {
    CIPHERTALLY_EACH_VECTOR(-x.part[i]);
}

template <LaneReals R>
CIPHERTALLY_INLINE R operator*(const R& x, const R& y) {
    CIPHERTALLY_EACH_VECTOR(x.part[i] * y.part[i]);
}

template <LaneReals R>
CIPHERTALLY_INLINE R operator*(const R& x, double y) {
    CIPHERTALLY_EACH_VECTOR(x.part[i] * y);
}

template <LaneReals R>
CIPHERTALLY_INLINE R operator/(const R& x, const R& y) {
    CIPHERTALLY_EACH_VECTOR(x.part[i] / y.part[i]);
}

/// sum + x·y, rounded once.
template <LaneReals R>
CIPHERTALLY_INLINE R plus_product(const R& sum, const R& x, const R& y) {
    CIPHERTALLY_EACH_VECTOR(R::Isa::plus_product(sum.part[i], x.part[i], y.part[i]));
}

/// sum - x·y, rounded once.
template <LaneReals R>
CIPHERTALLY_INLINE R minus_product(const R& sum, const R& x, const R& y) {
    CIPHERTALLY_EACH_VECTOR(R::Isa::minus_product(sum.part[i], x.part[i], y.part[i]));
}

/// x < y ? then : otherwise, in each lane.
template <LaneReals R>
CIPHERTALLY_INLINE R if_less(const R& x, const R& y, const R& then, const R& otherwise) {
    CIPHERTALLY_EACH_VECTOR(x.part[i] < y.part[i] ? then.part[i] : otherwise.part[i]);
}

template <LaneReals R>
CIPHERTALLY_INLINE R magnitude(const R& x) {
    using Words = typename R::Isa::Words;
    CIPHERTALLY_EACH_VECTOR(reinterpret_cast<typename R::Vector>(reinterpret_cast<Words>(x.part[i]) & (~0ULL >> 1U)));
}

template <LaneReals R>
CIPHERTALLY_INLINE R larger(const R& x, const R& y) {
    return if_less(x, y, y, x);
}

template <LaneReals R>
CIPHERTALLY_INLINE R smaller(const R& x, const R& y) {
    return if_less(x, y, x, y);
}

/// -1 for a negative number, and otherwise 1.
template <LaneReals R>
CIPHERTALLY_INLINE R sign(const R& x) {
    return if_less(x, all<R>(0), all<R>(-1), all<R>(1));
}

/// The nearest integer, for |x| below 2^51.
template <LaneReals R>
CIPHERTALLY_INLINE R nearest(const R& x) {
    CIPHERTALLY_EACH_VECTOR(R::Isa::nearest(x.part[i]));
}

template <LaneReals R>
CIPHERTALLY_INLINE R root_of(const R& x) {
    CIPHERTALLY_EACH_VECTOR(R::Isa::root(x.part[i]));
}

/// Whether any lane is not 0.
template <LaneReals R>
CIPHERTALLY_INLINE bool any(const R& x) {
    using Words = typename R::Isa::Words;
    Words bits{};
#pragma GCC unroll 4
    for (int i = 0; i < R::count; ++i) {
        bits |= reinterpret_cast<Words>(x.part[i]);
    }
    return R::Isa::any(bits << 1U);
}

/// As many of R's vectors, dividing them evenly, as a loop can hold if each takes so many registers.
template <LaneReals R, int RegistersEach>
using Strip = Reals<typename R::Isa, std::gcd(R::count, std::max(R::Isa::registers / RegistersEach, 1))>;

/// The vectors of x from number `first` on.
template <LaneReals R, LaneReals Whole>
CIPHERTALLY_INLINE R strip_of(const Whole& x, int first) {
    CIPHERTALLY_EACH_VECTOR(x.part[first + i]);
}

template <LaneReals Whole, LaneReals R>
CIPHERTALLY_INLINE void set_strip(Whole& x, int first, const R& strip) {
#pragma GCC unroll 4
    for (int i = 0; i < R::count; ++i) {
        x.part[first + i] = strip.part[i];
    }
}

template <LaneReals R>
CIPHERTALLY_INLINE double lane_of(const R& x, std::size_t lane) {
    return x.part[lane / R::width][lane % R::width];
}

template <LaneReals R>
CIPHERTALLY_INLINE void set_lane(R& x, std::size_t lane, double value) {
    x.part[lane / R::width][lane % R::width] = value;
}

} // namespace ciphertally::classgroup::lanes
