#pragma once

#include "crypto/classgroup/lanes/reals.hpp"

// Long signed integers, one in each lane. A limb is an integer held in a double and counts in base 2^24. Carried limbs
// lie within ±2^23, so signs need no care, the product of two limbs is exact, and so is a sum of 128 such products.

namespace ciphertally::classgroup::lanes {

/// Takes the next column of a number, with what the last one left over, and keeps a limb of it.
template <LaneReals R>
CIPHERTALLY_INLINE R keep_limb(const R& column, R& left_over) {
    const R total = plus_product(column, left_over, all<R>(1 / limb_base));
    left_over = nearest(total, limb_base);
    return total - left_over;
}

template <LaneReals R>
struct Number {
    R* limb = nullptr;
    int size = 0; ///< The same for all lanes, and at least 1.

    void set(const R& value) {
        limb[0] = value;
        size = 1;
    }

    void assign(const Number& other) {
        size = other.size;
        for (int i = 0; i < size; ++i) {
            limb[i] = copy(other.limb[i]);
        }
    }

    /// Pads with zeros.
    void extend(int new_size) {
        for (; size < new_size; ++size) {
            limb[size] = all<R>(0);
        }
    }

    /// Ends a pass of keep_limb(), and drops the leading limbs that are 0 in every lane, down to `least_size`.
    CIPHERTALLY_INLINE void finish(R left_over, int least_size = 1) {
        while (any(left_over)) {
            limb[size++] = keep_limb(all<R>(0), left_over);
        }
        while (size > least_size && !any(limb[size - 1])) {
            --size;
        }
    }

    /// Brings the limbs from `first` up back into range.
    void carry(int first = 0) {
        R left_over = all<R>(0);
        for (R *at = limb + first, *end = limb + size; at < end; ++at) {
            *at = keep_limb(*at, left_over);
        }
        finish(left_over, first + 1);
    }

    /// About the number over limb_base^top, from `window` limbs. There must be none above `top`.
    [[nodiscard]] CIPHERTALLY_INLINE R leading(int top, int window = 5) const {
        R value = all<R>(0);
        double scale = 1;
        for (int i = top; i > top - window; --i) {
            const R next = i >= 0 && i < size ? copy(limb[i]) : all<R>(0);
            value = plus_product(next, value, all<R>(limb_base));
            scale /= i == top ? 1 : limb_base;
        }
        return value * scale;
    }
};

/// result = p·x + q·y, for p and q within ±2^28. The result may be x or y.
template <LaneReals R>
void combine(Number<R>& result, const R& p, Number<R>& x, const R& q, Number<R>& y) {
    x.extend(y.size);
    y.extend(x.size);
    result.size = x.size;
    R left_over = all<R>(0);
    for (int i = 0; i < result.size; ++i) {
        result.limb[i] = keep_limb(plus_product(p * x.limb[i], q, y.limb[i]), left_over);
    }
    result.finish(left_over);
}

/// x = factor·x + term, for both within ±2^28.
template <LaneReals R>
void scale(Number<R>& x, const R& factor, const R& term = all<R>(0)) {
    R left_over = term * limb_base;
    for (int i = 0; i < x.size; ++i) {
        x.limb[i] = keep_limb(factor * x.limb[i], left_over);
    }
    x.finish(left_over);
}

/// Divides by a number from 1 to 2^26, and returns a remainder within about half of it. The quotient may be x.
template <LaneReals R>
R divide_by_small(Number<R>& quotient, const Number<R>& x, const R& divisor) {
    const R reciprocal = all<R>(1) / divisor;
    R remainder = all<R>(0);
    quotient.size = x.size;
    for (int i = x.size; i-- > 0;) {
        const R total = plus_product(x.limb[i], remainder, all<R>(limb_base));
        const R digit = nearest(total * reciprocal);
        remainder = minus_product(total, digit, divisor);
        quotient.limb[i] = copy(digit);
    }
    quotient.carry();
    return remainder;
}

/// Sums products in columns, and divides them. A divisor must be at least limb_base^(its size - 2) in every lane.
template <LaneReals R>
class Columns {
public:
    explicit Columns(R* memory) : sum_{memory} {}

    void clear() { start(0); }

    /// Starts a sum that is known to be a multiple of this divisor. The quotient is then the integer nearest to an
    /// estimate, and the low columns, which move the estimate by far less than 1/2, are never computed.
    void clear_for_exact_division(const Number<R>& divisor) { start(std::max(divisor.size - 4, 0)); }

    void add(std::span<const double> limbs) {
        sum_.extend(static_cast<int>(limbs.size()));
        for (std::size_t i = first_; i < limbs.size(); ++i) {
            sum_.limb[i] = sum_.limb[i] + all<R>(limbs[i]);
        }
    }

    /// Adds sign·x·y. It is quickest with the shorter number as y.
    void add_product(const Number<R>& x, const Number<R>& y, double sign = 1) {
        for (int row = 0; row < y.size; row += 2) {
            if (++passes_ > most_passes) {
                carry();
            }
            sum_.extend(x.size + y.size + 1);
            add_rows(row, x, y.limb[row] * sign, row + 1 < y.size ? y.limb[row + 1] * sign : all<R>(0));
        }
    }

    /// The sum, until the next clear().
    Number<R>& total() {
        carry();
        return sum_;
    }

    /// Long division, two limbs at a time. Each pair is estimated in floating point and may be off by one, which the
    /// next pair makes up for. It leaves total() with a remainder within ±0.7 of the divisor, unless the division
    /// was announced as exact.
    void divide(Number<R>& quotient, const Number<R>& divisor) {
        carry();
        const int n = divisor.size;
        const R reciprocal = all<R>(limb_base) / divisor.leading(n - 1);
        quotient.size = std::max(sum_.size - n + 3, 2) / 2 * 2;
        for (int row = quotient.size - 2; row >= 0; row -= 2) {
            if (++passes_ > most_passes) {
                carry();
            }
            fold_into(row + n);
            const R digits = nearest(sum_.leading(row + n) * reciprocal);
            const R high = nearest(digits * (1 / limb_base));
            const R low = minus_product(digits, high, all<R>(limb_base));
            quotient.limb[row] = copy(low);
            quotient.limb[row + 1] = copy(high);
            add_rows(row, divisor, -low, -high);
        }
        quotient.carry();
    }

private:
    /// Two limbs of a quotient are together within ±2.4·2^23, so this many passes stay below 2^53.
    static constexpr int most_passes = 48;

    void start(int first) {
        first_ = first;
        passes_ = 0;
        sum_.size = first;
        sum_.extend(first + 1);
    }

    void carry() {
        sum_.carry(first_);
        passes_ = 1;
    }

    /// Makes column `top` the last, by moving into it those above, which a division has all but cancelled.
    CIPHERTALLY_INLINE void fold_into(int top) {
        sum_.extend(top + 1);
        for (; sum_.size > top + 1; --sum_.size) {
            R& below = sum_.limb[sum_.size - 2];
            below = plus_product(below, sum_.limb[sum_.size - 1], all<R>(limb_base));
        }
    }

    /// Adds x·(low + high·limb_base), starting at column `row`.
    CIPHERTALLY_INLINE void add_rows(int row, const Number<R>& x, const R& low, const R& high) {
        const int skipped = std::max(first_ - row, 0);
        if (skipped > x.size) {
            return;
        }
        R* column = sum_.limb + row + skipped;
        R previous = skipped > 0 ? copy(x.limb[skipped - 1]) : all<R>(0);
        for (const R *at = x.limb + skipped, *end = x.limb + x.size; at < end; ++at, ++column) {
            const R partial = plus_product(*column, previous, high);
            previous = copy(*at);
            *column = plus_product(partial, previous, low);
        }
        *column = plus_product(*column, previous, high);
    }

    Number<R> sum_;
    int first_ = 0;
    int passes_ = 0;
};

} // namespace ciphertally::classgroup::lanes
