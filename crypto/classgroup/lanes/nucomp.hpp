#pragma once

#include "crypto/classgroup/lanes/reduction.hpp"
#include "crypto/classgroup/lanes/transpose.hpp"

namespace ciphertally::classgroup::lanes {

/// NUCOMP and NUDUPL with a form in each lane, in the notation of composition.hpp. All lanes run the same instructions,
/// so all take the path for a common factor. The form is reduced before it is computed, by reducing its basis.
///
/// A lane is given up at a quotient or common factor above about 2^24, and where the result is so near the edge of
/// being reduced that a double cannot tell. For random forms that is about once in 50,000.
template <LaneReals R>
class LaneComposer {
public:
    static std::uint32_t run(const Setting& setting, Operation operation, std::span<const Group::Product> products,
                             void* workspace) {
        LaneComposer composer(setting, static_cast<R*>(workspace));
        if (operation == Operation::square) {
            composer.square(products);
        } else {
            composer.multiply(products);
        }
        return composer.store_results(products);
    }

private:
    LaneComposer(const Setting& setting, R* memory) : setting_(setting), columns_(memory) {
        const std::array numbers = {&a1_, &b1_, &a2_, &b2_,         &c2_,         &s_,          &m_,
                                    &k_,  &m1_, &m2_, &basis_.r[0], &basis_.r[1], &basis_.u[0], &basis_.u[1]};
        static_assert(numbers.size() + 1 == working_numbers);
        for (Number<R>* number : numbers) {
            number->limb = memory += setting.capacity;
        }
    }

    void multiply(std::span<const Group::Product> products) {
        load_form(a1_, b1_, products, false);
        load_form(a2_, b2_, products, true);
        find_c2();
        combine(s_, one(), b1_, one(), b2_);
        divide_by_small(s_, s_, all<R>(2));
        combine(m_, one(), b1_, -one(), s_);

        basis_.start(a1_, a2_);
        basis_.run_euclid(-1, alive_);
        const R d = basis_.take_gcd(alive_);
        columns_.clear();
        columns_.add_product(m_, basis_.u[0]);
        columns_.divide(m2_, a1_);
        k_.assign(columns_.total());
        const R g = remove_common_factor(any(d - one()) ? finish_k(d) : one());
        columns_.clear();
        columns_.add(k_);
        find_basis(g);

        columns_.clear_for_exact_division(a1_);
        columns_.add_product(a2_, basis_.r[1]);
        columns_.add_product(m_, basis_.u[1], -1);
        columns_.divide(m1_, a1_);
        change_basis(m1_, s_);
    }

    void square(std::span<const Group::Product> squares) {
        load_form(a2_, b2_, squares, false);
        a1_.assign(a2_);
        b1_.assign(b2_);
        find_c2();

        basis_.start(a2_, b2_);
        basis_.run_euclid(-1, alive_);
        const R g = remove_common_factor(basis_.take_gcd(alive_));
        columns_.clear();
        columns_.add_product(c2_, basis_.u[0], -1);
        find_basis(g);
        change_basis(basis_.r[1], b2_);
    }

    /// Turns k = u·m mod a1 into K, and returns G. As s·k + d·c2 is a multiple Q·a1, K = Y·k - X·c2 is
    /// (G·k - X·Q·a1)/d. Only Q mod d counts, and residues modulo a power of d give that without a long product.
    R finish_k(const R& d) {
        R power = copy(d);
        for (R factor = one(); any(factor = if_less(power * d, all<R>(0x1p50), d - one(), all<R>(0)));) {
            power = power * (factor + one());
        }
        const SmallModulus<R> modulo_power(power);
        const SmallModulus<R> modulo_d(d);
        const auto [a1, s, k, c2] = modulo_power.template residues<4>({&a1_, &s_, &k_, &c2_});
        const R multiple = modulo_power.multiply(s, k) + modulo_power.multiply(d, c2);

        // Dividing by a1 loses what it shares with the power. That must leave d.
        R shared;
        R inverse;
        small_extended_gcd(shared, inverse, power, a1);
        alive_ = if_less(magnitude(modulo_d.reduce(power / shared)), all<R>(0.5), alive_, all<R>(0));
        const R q = modulo_d.multiply(modulo_d.reduce(nearest(multiple / shared)), modulo_d.reduce(inverse));

        R g;
        R x;
        small_extended_gcd(g, x, d, modulo_d.reduce(s));
        combine(k_, g, k_, -modulo_d.multiply(x, q), a1_);
        divide_by_small(k_, k_, d);
        return g;
    }

    void find_c2() {
        columns_.clear_for_exact_division(a2_);
        columns_.add(setting_.magnitude);
        columns_.add_product(b2_, b2_);
        columns_.divide(c2_, a2_);
        divide_by_small(c2_, c2_, all<R>(4));
    }

    /// Turns a1 and a2 into A1 and A2. Returns G, or 1 where A1 would be too short to divide by.
    R remove_common_factor(const R& g) {
        if (!any(g - one())) {
            return g;
        }
        const int top = setting_.limbs - 1;
        const double least = std::ldexp(1, setting_.root_bits - slack_bits - limb_bits * top);
        alive_ = if_less(a1_.leading(top), g * least, all<R>(0), alive_);
        const R divisor = larger(g * alive_, one());
        divide_by_small(a1_, a1_, divisor);
        divide_by_small(a2_, a2_, divisor);
        return divisor;
    }

    /// From K in the columns. 4·A1·A2·F = (2·A2·R + b2·y)² + |Δ|·y² is the length that reduces F.
    void find_basis(const R& g) {
        columns_.divide(m2_, a1_);
        basis_.start(a1_, columns_.total());
        basis_.run_euclid(setting_.root_bits / 2, alive_);
        const int top = setting_.limbs - 1;
        const R reciprocal = all<R>(0.5) / a2_.leading(top);
        basis_.run_gauss(b2_.leading(top) * reciprocal, reciprocal * setting_.root, alive_);
        if (any(g - one())) {
            scale(c2_, g);
        }
    }

    /// Leaves the result in a2 and b2.
    void change_basis(const Number<R>& m1, const Number<R>& s) {
        const auto& r = basis_.r;
        const auto& u = basis_.u;
        columns_.clear_for_exact_division(a1_);
        columns_.add_product(s, r[1]);
        columns_.add_product(c2_, u[1]);
        columns_.divide(m2_, a1_);

        columns_.clear();
        columns_.add_product(r[1], m1);
        columns_.add_product(u[1], m2_);
        a2_.assign(columns_.total());
        columns_.clear();
        columns_.add_product(r[0], m1);
        columns_.add_product(u[0], m2_);
        combine(b2_, all<R>(-2), columns_.total(), -one(), b1_);
    }

    /// Lanes beyond the last product repeat it.
    void load_form(Number<R>& a, Number<R>& b, std::span<const Group::Product> products, bool right) {
        std::array<const Group::Word*, R::lanes> a_words{};
        std::array<const Group::Word*, R::lanes> b_words{};
        R signs = one();
        for (std::size_t lane = 0; lane < R::lanes; ++lane) {
            const Group::Product& product = products[std::min(lane, products.size() - 1)];
            a_words[lane] = right ? product.right : product.left;
            b_words[lane] = a_words[lane] + setting_.layout.b_offset();
            const bool negative =
                (a_words[lane][setting_.layout.sign_offset()] != 0) != (right && product.invert_right);
            set_lane(signs, lane, 1 - 2 * static_cast<int>(negative));
        }
        load(a, a_words, one(), setting_, k_.limb);
        load(b, b_words, signs, setting_, k_.limb);
    }

    /// Stores the forms that are plainly reduced: 0 < |b| < a, and a < c, which is 4a² < b² + |Δ|.
    std::uint32_t store_results(std::span<const Group::Product> products) {
        const int top = std::max({setting_.limbs, a2_.size, b2_.size}) - 1;
        const double root = std::ldexp(setting_.root, limb_bits * (setting_.limbs - 1 - top));
        const R a = a2_.leading(top);
        const R b = b2_.leading(top);
        const R margin = a * (1 - 0x1p-30) - all<R>(0x1p-90);
        alive_ = if_less(all<R>(0), magnitude(b), alive_, all<R>(0));
        alive_ = if_less(magnitude(b), margin, alive_, all<R>(0));
        alive_ = if_less(a * a * (4 + 0x1p-30), plus_product(all<R>(root * root), b, b), alive_, all<R>(0));

        std::uint32_t finished = 0;
        std::array<Group::Word*, R::lanes> a_words{};
        std::array<Group::Word*, R::lanes> b_words{};
        for (std::size_t lane = 0; lane < products.size(); ++lane) {
            if (lane_of(alive_, lane) != 0) {
                finished |= std::uint32_t{1} << lane;
                a_words[lane] = products[lane].result;
                b_words[lane] = a_words[lane] + setting_.layout.b_offset();
                a_words[lane][setting_.layout.sign_offset()] = static_cast<Group::Word>(lane_of(b, lane) < 0);
            }
        }
        store(a2_, a_words, one(), setting_, k_.limb);
        store(b2_, b_words, sign(b), setting_, k_.limb);
        return finished;
    }

    CIPHERTALLY_INLINE static R one() { return all<R>(1); }

    R alive_ = one();
    const Setting& setting_;
    Columns<R> columns_;
    Lattice<R> basis_;
    Number<R> a1_, b1_, a2_, b2_, c2_, s_, m_, k_, m1_, m2_;
};

} // namespace ciphertally::classgroup::lanes
