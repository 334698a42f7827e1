#pragma once

#include "crypto/classgroup/lanes/reals.hpp"

// Long signed integers, one in each lane. A limb is an integer held in a double and counts in base 2^24. Carried limbs
// lie within ±2^23, so signs need no care, the product of two limbs is exact, and so is a sum of 128 such products.

namespace ciphertally::classgroup::lanes {

/// A sum with this has no room for less than a multiple of limb_base. It takes any term within ±2^56.
inline constexpr double carry_frame = 0x1p76 + 0x1p56;

/// Takes the next column of a number, with what the last one left over, and keeps a limb of it.
template <LaneReals R>
CIPHERTALLY_INLINE R keep_limb(const R& column, R& left_over) {
    const R total = plus_product(column, left_over, all<R>(1 / limb_base));
    left_over = (total + all<R>(carry_frame)) - all<R>(carry_frame);
    return total - left_over;
}

/// keep_limb() for a loop that would wait for its carries. What is left over stays in its frame, which takes a
/// subtraction off the path from one limb to the next. Each column makes up for that by starting from bias().
template <LaneReals R>
class FramedCarry {
public:
    CIPHERTALLY_INLINE FramedCarry() : framed_(all<R>(carry_frame)) {}

    /// A column must be within ±(2^52 - 2^33) of this.
    CIPHERTALLY_INLINE static R bias() { return all<R>(-carry_frame / limb_base); }

    CIPHERTALLY_INLINE R keep_limb(const R& biased_column) {
        const R total = plus_product(biased_column, framed_, all<R>(1 / limb_base));
        framed_ = total + all<R>(carry_frame);
        return total - left_over();
    }

    [[nodiscard]] CIPHERTALLY_INLINE R left_over() const { return framed_ - all<R>(carry_frame); }

private:
    R framed_;
};

template <LaneReals R>
struct Number {
    R* limb = nullptr;
    int size = 0; ///< The same for all lanes, and at least 1.

    void set(const R& value) {
        limb[0] = value;
        size = 1;
    }

    /// The reverse of leading(), to about 50 bits, for a value from 2^-48 to 2^23.
    void set_leading(R value, int top) {
        size = 0;
        extend(top + 1);
        for (int i = top; i >= std::max(top - 4, 0); --i) {
            limb[i] = nearest(value);
            value = (value - limb[i]) * limb_base;
        }
        finish(all<R>(0));
    }

    /// The same memory, less so many limbs.
    [[nodiscard]] Number without_low(int count) const { return {limb + count, size - count}; }

    /// A limb, or 0 beyond either end.
    [[nodiscard]] CIPHERTALLY_INLINE R at(int i) const { return i >= 0 && i < size ? copy(limb[i]) : all<R>(0); }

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
        trim(least_size);
    }

    CIPHERTALLY_INLINE void trim(int least_size) {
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
        for (int i = top; i > top - window; --i) {
            value = plus_product(at(i), value, all<R>(limb_base));
        }
        return value * two_to(limb_bits * (1 - window));
    }
};

/// result = p·x + q·y, for p and q within ±2^28. The result may be x or y.
template <LaneReals R>
void combine(Number<R>& result, const R& p, const Number<R>& x, const R& q, const Number<R>& y) {
    const int size = std::max(x.size, y.size);
    R left_over = all<R>(0);
    for (int i = 0; i < size; ++i) {
        result.limb[i] = keep_limb(plus_product(p * x.at(i), q, y.at(i)), left_over);
    }
    result.size = size;
    result.finish(left_over);
}

/// x = factor·x, for a factor within ±2^28.
template <LaneReals R>
void scale(Number<R>& x, const R& factor) {
    R left_over = all<R>(0);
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

/// Arithmetic modulo a number from 1 to 2^50, on residues within about half of it.
template <LaneReals R>
class SmallModulus {
public:
    CIPHERTALLY_INLINE explicit SmallModulus(const R& modulus)
        : modulus_(copy(modulus)), reciprocal_(all<R>(1) / modulus) {}

    /// For an integer of any size that a double holds, below 2^50 moduli.
    [[nodiscard]] CIPHERTALLY_INLINE R reduce(const R& x) const {
        return minus_product(x, nearest(x * reciprocal_), modulus_);
    }

    [[nodiscard]] CIPHERTALLY_INLINE R multiply(const R& x, const R& y) const {
        const R rounded = x * y;
        return reduce(reduce(rounded) - minus_product(rounded, x, y));
    }

    /// The residues of several numbers, whose chains of steps overlap.
    template <std::size_t Count>
    [[nodiscard]] std::array<R, Count> residues(const std::array<const Number<R>*, Count>& numbers) const {
        std::array<R, Count> sums;
        int size = 0;
        for (std::size_t n = 0; n < Count; ++n) {
            sums[n] = all<R>(0);
            size = std::max(size, numbers[n]->size);
        }
        for (int i = size; i-- > 0;) {
            for (std::size_t n = 0; n < Count; ++n) {
                if (i < numbers[n]->size) {
                    sums[n] = reduce(sums[n] * limb_base) + numbers[n]->limb[i];
                }
            }
        }
        for (R& sum : sums) {
            sum = reduce(sum);
        }
        return sums;
    }

private:
    R modulus_;
    R reciprocal_;
};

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

    void add(const Number<R>& x) {
        sum_.extend(x.size);
        for (int i = first_; i < x.size; ++i) {
            sum_.limb[i] = sum_.limb[i] + x.limb[i];
        }
    }

    /// Adds sign·x·y. It is quickest with the shorter number as y.
    void add_product(const Number<R>& x, const Number<R>& y, double sign = 1) {
        for (int row = 0; row < y.size; row += product_rows) {
            make_room_for(10 * product_rows);
            sum_.extend(x.size + y.size + product_rows - 1);
            std::array<R, product_rows> factors;
            for (int i = 0; i < product_rows; ++i) {
                factors[i] = y.at(row + i) * sign;
            }
            add_rows(row, x, factors);
        }
        sum_.trim(first_ + 1);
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
        const int n = divisor.size;
        const R reciprocal = all<R>(limb_base) / divisor.leading(n - 1);
        // The last column may hold up to two limbs more than a carried one does.
        quotient.size = std::max(sum_.size - n + 5, 2) / 2 * 2;
        // Three pairs need only the divisor's top limbs to be estimated, and then share one pass over the others.
        const int low_size = n - product_rows - 3;
        int row = quotient.size;
        for (; row >= product_rows && low_size >= 2 * product_rows; row -= product_rows) {
            make_room_for(12 * product_rows);
            std::array<R, product_rows> factors;
            for (int i = product_rows - 2; i >= 0; i -= 2) {
                const auto pair = next_pair(quotient, row - product_rows + i, n, reciprocal);
                add_rows(row - product_rows + i + low_size, divisor.without_low(low_size), pair);
                factors[i] = copy(pair[0]);
                factors[i + 1] = copy(pair[1]);
            }
            add_rows(row - product_rows, {divisor.limb, low_size}, factors);
        }
        for (; row > 0; row -= 2) {
            make_room_for(24);
            add_rows(row - 2, divisor, next_pair(quotient, row - 2, n, reciprocal));
        }
        quotient.carry();
    }

private:
    static constexpr int product_rows = 6;

    void start(int first) {
        first_ = first;
        load_ = 0;
        sum_.size = std::max(first - product_rows + 1, 0); // add_rows() spills into these.
        sum_.extend(first + 1);
    }

    void carry() {
        sum_.carry(first_);
        load_ = 0;
    }

    /// Keeps the columns below 2^53. The unit is a tenth of the largest product of two limbs; two limbs of a quotient
    /// are together within ±2.4·2^23.
    CIPHERTALLY_INLINE void make_room_for(int load) {
        if (load_ + load > 1200) {
            carry();
        }
        load_ += load;
    }

    /// Estimates the quotient's limbs at `row` and the next, for a divisor of n limbs, and returns them negated.
    CIPHERTALLY_INLINE std::array<R, 2> next_pair(Number<R>& quotient, int row, int n, const R& reciprocal) {
        fold_into(row + n);
        const R digits = nearest(sum_.leading(row + n) * reciprocal);
        const R high = nearest(digits * (1 / limb_base));
        const R low = minus_product(digits, high, all<R>(limb_base));
        quotient.limb[row] = copy(low);
        quotient.limb[row + 1] = copy(high);
        return {-low, -high};
    }

    /// Makes column `top` the last, by moving into it those above, which a division has all but cancelled.
    CIPHERTALLY_INLINE void fold_into(int top) {
        sum_.extend(top + 1);
        for (; sum_.size > top + 1; --sum_.size) {
            R& below = sum_.limb[sum_.size - 2];
            below = plus_product(below, sum_.limb[sum_.size - 1], all<R>(limb_base));
        }
    }

    /// Adds x times the number whose limbs are the factors, starting at column `row`. A column is loaded and stored
    /// once for all the factors. The top ones come first, since a division waits for them.
    template <std::size_t Rows>
    CIPHERTALLY_INLINE void add_rows(int row, const Number<R>& x, const std::array<R, Rows>& factors) {
        using S = Strip<R, 2 * Rows>;
        constexpr int last = Rows - 1;
        const int skipped = std::max(first_ - row - last, 0);
        if (skipped >= x.size) {
            return;
        }
        for (int first = 0; first < R::count; first += S::count) {
            R* top = sum_.limb + row + x.size - 1;
            std::array<S, Rows> y;
            std::array<S, Rows> open; // The columns that the next limb of x reaches.
#pragma GCC unroll 8
            for (int i = 0; i <= last; ++i) {
                y[i] = strip_of<S>(factors[i], first);
                open[i] = strip_of<S>(top[i], first);
            }
            for (int at = x.size; at-- > skipped;) {
                R* column = sum_.limb + row + at;
                const S limb = strip_of<S>(x.limb[at], first);
                open[0] = strip_of<S>(*column, first);
                set_strip(column[last], first, plus_product(open[last], limb, y[last]));
#pragma GCC unroll 8
                for (int i = last; i > 0; --i) {
                    open[i] = plus_product(open[i - 1], limb, y[i - 1]);
                }
            }
#pragma GCC unroll 8
            for (int i = 1; i <= last; ++i) {
                set_strip(sum_.limb[row + skipped + i - 1], first, open[i]);
            }
        }
    }

    Number<R> sum_;
    int first_ = 0;
    int load_ = 0;
};

} // namespace ciphertally::classgroup::lanes
