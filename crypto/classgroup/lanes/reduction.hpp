#pragma once

#include "crypto/classgroup/lanes/numbers.hpp"

// Euclid's and Gauss's algorithms in lanes. Both find a matrix from floating-point estimates and then apply it exactly.
// Any matrix of determinant 1 is right, so a poor estimate can cost time but never the result.

namespace ciphertally::classgroup::lanes {

/// The most that the sizes of a row's two entries may sum to in apply().
inline constexpr double largest_row = 1.8 * 0x1p52;

/// (x, y) becomes (xx·x + xy·y, yx·x + yy·y).
template <LaneReals R>
struct Matrix {
    R xx, xy, yx, yy;

    CIPHERTALLY_INLINE static Matrix diagonal(const R& entry) {
        return {copy(entry), all<R>(0), all<R>(0), copy(entry)};
    }

    CIPHERTALLY_INLINE void subtract_from_x(const R& multiple) {
        xx = minus_product(xx, multiple, yx);
        xy = minus_product(xy, multiple, yy);
    }

    CIPHERTALLY_INLINE void subtract_from_y(const R& multiple) {
        yx = minus_product(yx, multiple, xx);
        yy = minus_product(yy, multiple, xy);
    }

    /// This after `first`. It is 0 in the lanes where it would be inexact or too large to apply, and they are given up.
    [[nodiscard]] CIPHERTALLY_INLINE Matrix after(const Matrix& first, R& alive) const {
        const Matrix half = {xx * first.xx, xx * first.xy, yx * first.xx, yx * first.xy};
        const Matrix whole = {plus_product(half.xx, xy, first.yx), plus_product(half.xy, xy, first.yy),
                              plus_product(half.yx, yy, first.yx), plus_product(half.yy, yy, first.yy)};
        alive = if_less(larger(half.row_size() * 0.9, whole.row_size()), all<R>(largest_row), alive, all<R>(0));
        return {whole.xx * alive, whole.xy * alive, whole.yx * alive, whole.yy * alive};
    }

    [[nodiscard]] CIPHERTALLY_INLINE R row_size() const {
        return larger(magnitude(xx) + magnitude(xy), magnitude(yx) + magnitude(yy));
    }
};

/// An entry of a matrix as low + high·limb_base.
template <LaneReals R>
struct TwoLimbs {
    R low, high;

    CIPHERTALLY_INLINE explicit TwoLimbs(const R& entry) : low(copy(entry)), high(nearest(entry * (1 / limb_base))) {
        low = minus_product(low, high, all<R>(limb_base));
    }

    /// The sum with this entry's share of a column of its product with some number.
    [[nodiscard]] CIPHERTALLY_INLINE R add_to(const R& sum, const R& limb, const R& limb_below) const {
        return plus_product(plus_product(sum, high, limb_below), low, limb);
    }
};

/// For numbers of one size. This is a third of a composition's time. Carrying costs more than multiplying, so an entry
/// has two limbs, and one carry serves two rounds of Euclid.
template <LaneReals R>
void apply(const Matrix<R>& matrix, Number<R>& x, Number<R>& y) {
    using S = Strip<R, 14>;
    x.extend(x.size + 1);
    y.extend(x.size);
    R x_left_over;
    R y_left_over;
    for (int first = 0; first < R::count; first += S::count) {
        const TwoLimbs<S> xx(strip_of<S>(matrix.xx, first));
        const TwoLimbs<S> xy(strip_of<S>(matrix.xy, first));
        const TwoLimbs<S> yx(strip_of<S>(matrix.yx, first));
        const TwoLimbs<S> yy(strip_of<S>(matrix.yy, first));
        FramedCarry<S> x_carry;
        FramedCarry<S> y_carry;
        S x_below = all<S>(0);
        S y_below = all<S>(0);
        for (R *x_at = x.limb, *y_at = y.limb, *end = x.limb + x.size; x_at < end; ++x_at, ++y_at) {
            const S x_limb = strip_of<S>(*x_at, first);
            const S y_limb = strip_of<S>(*y_at, first);
            const S bias = FramedCarry<S>::bias();
            set_strip(*x_at, first, x_carry.keep_limb(xy.add_to(xx.add_to(bias, x_limb, x_below), y_limb, y_below)));
            set_strip(*y_at, first, y_carry.keep_limb(yy.add_to(yx.add_to(bias, x_limb, x_below), y_limb, y_below)));
            x_below = copy(x_limb);
            y_below = copy(y_limb);
        }
        set_strip(x_left_over, first, x_carry.left_over());
        set_strip(y_left_over, first, y_carry.left_over());
    }
    x.finish(x_left_over);
    y.finish(y_left_over);
    x.extend(y.size);
    y.extend(x.size);
}

/// Two steps of Euclid's algorithm with nearest quotients. A lane rests once its divisor is below `floor`.
template <LaneReals R>
CIPHERTALLY_INLINE void euclid_steps(R& x, R& y, Matrix<R>& matrix, const R& floor) {
    const R k = if_less(magnitude(y), floor, all<R>(0), nearest(x / y));
    x = minus_product(x, k, y);
    matrix.subtract_from_x(k);
    const R l = if_less(magnitude(x), floor, all<R>(0), nearest(y / x));
    y = minus_product(y, l, x);
    matrix.subtract_from_y(l);
}

/// A round of Euclid's algorithm on estimates: up to 26 bits, which is all that a double is good for.
template <LaneReals R>
CIPHERTALLY_INLINE Matrix<R> euclid_round(R x, R y, const R& least_floor) {
    constexpr int step_pairs = 6;
    const R floor = larger(larger(magnitude(x), magnitude(y)) * 0x1p-26, least_floor);
    Matrix<R> matrix = Matrix<R>::diagonal(all<R>(1));
    for (int pair = 0; pair < step_pairs; ++pair) {
        euclid_steps(x, y, matrix, floor);
    }
    return matrix;
}

/// Sets gcd = cofactor·y (mod x), for 0 < x < 2^50 and |y| <= x.
template <LaneReals R>
void small_extended_gcd(R& gcd, R& cofactor, R x, R y) {
    Matrix<R> matrix = Matrix<R>::diagonal(all<R>(1));
    while (any(x * y)) {
        euclid_steps(x, y, matrix, all<R>(0.5));
    }
    gcd = magnitude(x + y);
    cofactor = if_less(magnitude(x), all<R>(0.5), matrix.yy, matrix.xy) * sign(x + y);
}

/// A basis (r[0], u[0]), (r[1], u[1]) of the lattice of pairs with r = u·b (mod a), such that r[0]·u[1] - r[1]·u[0] =
/// a.
///
/// `alive` is 1 in each lane, or 0 where the lane has been given up. Such a lane's numbers are cleared, so that they
/// keep nobody waiting.
template <LaneReals R>
struct Lattice {
    std::array<Number<R>, 2> r;
    std::array<Number<R>, 2> u;

    void start(const Number<R>& a, const Number<R>& b) {
        r[0].assign(a);
        r[1].assign(b);
        r[0].extend(b.size);
        r[1].extend(a.size);
        u[0].set(all<R>(0));
        u[1].set(all<R>(1));
    }

    /// Lehmer's method, until a remainder is below about 2^stop_bits. Two rounds on the leading limbs take up to 51
    /// bits off each lane for one pass over the numbers. Lanes that meet a quotient above 2^26 are given up.
    void run_euclid(int stop_bits, R& alive) {
        const int longest_cofactor = r[0].size + 2;
        while (u[0].size <= longest_cofactor) {
            const int top = r[0].size - 1;
            const R x = r[0].leading(top, first_window);
            const R y = r[1].leading(top, first_window);
            const R stop = all<R>(two_to(std::clamp(stop_bits - limb_bits * top, -200, 200)));
            const R small = smaller(magnitude(x), magnitude(y));
            const R large = larger(magnitude(x), magnitude(y));
            alive = if_less(larger(small, stop * 0.25), large * 0x1p-26, all<R>(0), alive);
            if (!any(if_less(small, stop, all<R>(0), alive))) {
                transform_unless_all_alive(alive);
                return;
            }
            // A lane that is far ahead waits until the window shows enough of its bits.
            const R first_noise = all<R>(top < first_window ? 0 : two_to(26 - limb_bits * (first_window - 1)));
            const R second_noise = all<R>(top < second_window ? 0 : two_to(53 - limb_bits * (second_window - 1)));
            const Matrix<R> first = euclid_round(x, y, larger(stop, first_noise));
            const Matrix<R> second = euclid_round(leading_of(first.xx, first.xy), leading_of(first.yx, first.yy),
                                                  larger(larger(stop, second_noise), large * 0x1p-51));
            transform(second.after(first, alive));
        }
        alive = all<R>(0);
        transform_unless_all_alive(alive);
    }

    /// Ends a run to the last remainder. Returns gcd(a, b), which is at most 2^23, or 1 in a lane given up, and leaves
    /// in u[0] its cofactor: gcd = u[0]·b (mod a).
    R take_gcd(const R& alive) {
        const int top = r[0].size - 1;
        const R x = r[0].leading(top) * std::ldexp(1, limb_bits * top);
        const R y = r[1].leading(top) * std::ldexp(1, limb_bits * top);
        const R gcd = larger(magnitude(x + y), all<R>(1));
        combine(u[0], x / gcd, u[0], y / gcd, u[1]);
        return if_less(alive, all<R>(1), all<R>(1), gcd);
    }

    /// Gauss's reduction for the length of the vector (r + shear·u, height·u), from a basis that is nearly reduced. It
    /// leaves the shorter vector at index 1.
    void run_gauss(const R& shear, const R& height, R& alive) {
        const int top = std::max(r[0].size, u[0].size) - 1;
        Point x = point(0, top, shear, height);
        Point y = point(1, top, shear, height);
        Matrix<R> m = Matrix<R>::diagonal(all<R>(1));
        for (int pair = 0; pair < 12; ++pair) {
            m.subtract_from_x(x.reduce_by(y));
            const R multiple = y.reduce_by(x);
            m.subtract_from_y(multiple);
            if (!any(multiple)) {
                break;
            }
        }
        const R size = magnitude(m.xx) + magnitude(m.xy) + magnitude(m.yx) + magnitude(m.yy);
        alive = if_less(size, all<R>(0x1p28), alive, all<R>(0));
        const R x_norm = x.dot(x);
        const R y_norm = y.dot(y);
        const R zero = all<R>(0);
        transform({if_less(zero, alive, if_less(x_norm, y_norm, m.yx, m.xx), zero),
                   if_less(zero, alive, if_less(x_norm, y_norm, m.yy, m.xy), zero),
                   if_less(zero, alive, if_less(x_norm, y_norm, -m.xx, m.yx), zero),
                   if_less(zero, alive, if_less(x_norm, y_norm, -m.xy, m.yy), zero)});
    }

private:
    /// The limbs that each of the two rounds looks at.
    static constexpr int first_window = 4;
    static constexpr int second_window = 6;

    /// About (p·r[0] + q·r[1]) / limb_base^top. Each column is exact, so the leading ones cancel without loss.
    [[nodiscard]] CIPHERTALLY_INLINE R leading_of(const R& p, const R& q) const {
        const int top = r[0].size - 1;
        const int bottom = std::max(top + 1 - second_window, 0);
        R value = all<R>(0);
        for (int i = top; i >= bottom; --i) {
            value = plus_product(plus_product(p * r[0].limb[i], q, r[1].limb[i]), value, all<R>(limb_base));
        }
        return value * two_to(limb_bits * (bottom - top));
    }

    struct Point {
        R across, up;

        [[nodiscard]] CIPHERTALLY_INLINE R dot(const Point& other) const {
            return plus_product(across * other.across, up, other.up);
        }

        /// Subtracts the multiple of the other point that leaves the least, and returns it.
        CIPHERTALLY_INLINE R reduce_by(const Point& other) {
            const R ratio = dot(other) / other.dot(other);
            const R multiple = if_less(magnitude(ratio), all<R>(0x1p26), nearest(ratio), all<R>(0));
            across = minus_product(across, multiple, other.across);
            up = minus_product(up, multiple, other.up);
            return multiple;
        }
    };

    [[nodiscard]] Point point(int index, int top, const R& shear, const R& height) const {
        const R cofactor = u[index].leading(top);
        return {plus_product(r[index].leading(top), shear, cofactor), height * cofactor};
    }

    void transform(const Matrix<R>& matrix) {
        apply(matrix, r[0], r[1]);
        apply(matrix, u[0], u[1]);
    }

    void transform_unless_all_alive(const R& alive) {
        if (any(alive - all<R>(1))) {
            transform(Matrix<R>::diagonal(alive));
        }
    }
};

} // namespace ciphertally::classgroup::lanes
