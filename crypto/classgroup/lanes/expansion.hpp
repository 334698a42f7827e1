#pragma once

#include "crypto/classgroup/lanes/reduction.hpp"
#include "crypto/classgroup/lanes/transpose.hpp"

namespace ciphertally::classgroup::lanes {

/// Compression::expand() with a form in each lane, in its notation. A lane finishes only what is plainly the one
/// encoding of a reduced form: equalities are checked exactly, and inequalities with a wide margin. Anything else is
/// left to the scalar code, which alone refuses.
template <LaneReals R>
class LaneExpander {
public:
    static std::uint32_t run(const Setting& setting, std::span<const Expansion> expansions, void* workspace) {
        LaneExpander expander(setting, static_cast<R*>(workspace));
        expander.load_fields(expansions);
        expander.find_s();
        expander.find_b();
        expander.check_form();
        expander.check_encoding();
        return expander.store_results(expansions);
    }

private:
    static constexpr double margin = 0x1p-30;

    LaneExpander(const Setting& setting, R* memory) : setting_(setting), columns_(memory) {
        const std::array numbers = {&a_, &a_part_, &t_,          &t_part_,     &s_,          &k_,         &b_,
                                    &x_, &y_,      &basis_.r[0], &basis_.r[1], &basis_.u[0], &basis_.u[1]};
        static_assert(numbers.size() < working_numbers);
        for (Number<R>* number : numbers) {
            number->limb = memory += setting.capacity;
        }
    }

    /// Lanes beyond the last form repeat it.
    void load_fields(std::span<const Expansion> expansions) {
        std::array<const Group::Word*, R::lanes> a_words{};
        std::array<const Group::Word*, R::lanes> t_words{};
        for (std::size_t lane = 0; lane < R::lanes; ++lane) {
            const Expansion& fields = expansions[std::min(lane, expansions.size() - 1)];
            a_words[lane] = fields.form;
            t_words[lane] = fields.form + setting_.layout.b_offset();
            set_lane(g_, lane, fields.g);
            set_lane(high_part_of_b_, lane, fields.high_part_of_b);
            set_lane(s_sign_, lane, fields.s_is_negative ? -1 : 1);
        }
        load(a_, a_words, one(), setting_, x_.limb);
        load(t_part_, t_words, one(), setting_, x_.limb);
        divide_by_small(a_part_, a_, g_);
        t_.assign(t_part_);
        scale(t_, g_);
    }

    /// |s| is the root of t²·Δ mod a.
    void find_s() {
        columns_.clear();
        columns_.add(setting_.magnitude);
        take_remainder(x_, a_);
        columns_.clear();
        columns_.add_product(t_, t_);
        k_.assign(columns_.total());
        columns_.clear();
        columns_.add_product(x_, k_, -1);
        take_remainder(x_, a_);
        make_positive(x_, a_);

        // Newton's method divides by s, so a lane whose s is too short takes the root of a instead.
        const int top = setting_.limbs;
        const double least = two_to(setting_.root_bits + 1 - 2 * (slack_bits - 2) - limb_bits * top);
        require_less(all<R>(least), x_.leading(top));
        combine(x_, alive_, x_, one() - alive_, a_);
        square_root(s_, x_);

        columns_.clear();
        columns_.add(x_);
        columns_.add_product(s_, s_, -1);
        require_zero(columns_.total());
    }

    /// The root of a square, and otherwise a number near the root. Each of Newton's steps doubles the bits known.
    void square_root(Number<R>& root, const Number<R>& square) {
        const int top = square.size / 2;
        root.set_leading(root_of(square.leading(2 * top, 7)), top);
        for (int known_bits = 44; known_bits < setting_.root_bits / 2 + 8; known_bits *= 2) {
            const int unknown = std::max(root.size - 4 - 2 * known_bits / limb_bits, 0);
            Number<R> high = root.without_low(unknown);
            columns_.clear();
            columns_.add(square.without_low(2 * unknown));
            columns_.divide(y_, high);
            combine(high, one(), high, one(), y_);
            divide_by_small(high, high, all<R>(2));
            root.size = high.size + unknown;
        }
    }

    /// t·|b| = s + k·a. Modulo t/g, that gives the low part of k.
    void find_b() {
        require_less(magnitude(divide_by_small(b_, s_, g_)), all<R>(0.5));
        scale(b_, s_sign_);
        columns_.clear();
        columns_.add(a_part_);
        take_remainder(x_, t_part_);
        columns_.clear();
        columns_.add_product(b_, inverse_of(x_, t_part_), -1);
        take_remainder(k_, t_part_);
        require_less(all<R>(margin), make_positive(k_, t_part_));

        columns_.clear_for_exact_division(t_part_);
        columns_.add(b_);
        columns_.add_product(a_part_, k_);
        columns_.divide(b_, t_part_);
        combine(b_, one(), b_, high_part_of_b_, a_part_);
        combine(k_, one(), k_, high_part_of_b_, t_part_);
    }

    /// 4a divides b² - Δ, and |b| < a < c.
    void check_form() {
        columns_.clear();
        columns_.add(setting_.magnitude);
        columns_.add_product(b_, b_);
        take_remainder(x_, a_);
        require_zero(x_);
        require_less(magnitude(divide_by_small(x_, y_, all<R>(4))), all<R>(0.5));
        require_less(ratio(b_, a_), all<R>(1 - margin));
        require_less(all<R>(4 * (1 + margin)), ratio(y_, a_));
    }

    /// Whether |s| is the first remainder below sqrt(a) in Euclid's algorithm on (a, |b|), without running that. It is
    /// a remainder if k is prime to t. The one before it is then (a - |s|·t0)/t, for t0 = -sign(s)/k mod t.
    void check_encoding() {
        x_.assign(inverse_of(k_, t_));
        columns_.clear();
        columns_.add(x_);
        take_remainder(x_, t_);
        scale(x_, -s_sign_);
        const R t0_over_t = make_positive(x_, t_);
        require_less(all<R>(margin), t0_over_t);

        const int top = setting_.limbs / 2 + 1;
        const R a = a_.leading(2 * top, 8);
        const R remainder_before = minus_product(a / t_.leading(top, 7), s_.leading(top, 7), t0_over_t);
        require_less(root_of(a) * (1 + margin), remainder_before);
    }

    std::uint32_t store_results(std::span<const Expansion> expansions) {
        std::uint32_t finished = 0;
        std::array<Group::Word*, R::lanes> b_words{};
        for (std::size_t lane = 0; lane < expansions.size(); ++lane) {
            if (lane_of(alive_, lane) != 0) {
                finished |= std::uint32_t{1} << lane;
                b_words[lane] = expansions[lane].form + setting_.layout.b_offset();
            }
        }
        store(b_, b_words, one(), setting_, x_.limb);
        return finished;
    }

    /// Of the columns, within ±0.7 of the divisor. The quotient goes to y.
    void take_remainder(Number<R>& remainder, const Number<R>& divisor) {
        columns_.divide(y_, divisor);
        remainder.assign(columns_.total());
    }

    /// Adds the modulus to a negative remainder, and returns the result over the modulus, which is plainly below 1.
    R make_positive(Number<R>& remainder, const Number<R>& modulus) {
        const R before = ratio(remainder, modulus);
        const R added = if_less(before, all<R>(0), one(), all<R>(0));
        combine(remainder, one(), remainder, added, modulus);
        require_less(before + added, all<R>(1 - margin));
        return before + added;
    }

    /// Gives up the lanes where there is none.
    Number<R>& inverse_of(const Number<R>& x, const Number<R>& modulus) {
        basis_.start(modulus, x);
        basis_.run_euclid(-1, alive_);
        require_less(basis_.take_gcd(alive_), all<R>(1.5));
        return basis_.u[0];
    }

    CIPHERTALLY_INLINE static R ratio(const Number<R>& x, const Number<R>& y) {
        const int top = std::max(x.size, y.size) - 1;
        const int window = top + 1 - y.size + 6;
        return x.leading(top, window) / y.leading(top, window);
    }

    CIPHERTALLY_INLINE void require_less(const R& x, const R& y) { alive_ = if_less(x, y, alive_, all<R>(0)); }

    void require_zero(const Number<R>& x) {
        for (int i = 0; i < x.size; ++i) {
            require_less(magnitude(x.limb[i]), all<R>(0.5));
        }
    }

    CIPHERTALLY_INLINE static R one() { return all<R>(1); }

    R alive_ = one();
    R g_ = one();
    R high_part_of_b_ = one();
    R s_sign_ = one();
    const Setting& setting_;
    Columns<R> columns_;
    Lattice<R> basis_;
    Number<R> a_, a_part_, t_, t_part_, s_, k_, b_;
    Number<R> x_, y_; ///< Scratch.
};

} // namespace ciphertally::classgroup::lanes
