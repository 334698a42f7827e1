#include "crypto/arithmetic/residues/montgomery.hpp"

// One product at a time on GMP's limb functions. R is barely above n here, so every digit is kept below n.

namespace ciphertally {
namespace {

using Limb = mp_limb_t;

class ScalarKernel {
public:
    explicit ScalarKernel(const MontgomeryModulus& modulus)
        : size_(static_cast<mp_size_t>(modulus.limbs)), n_(limbs_of(modulus.n.data())),
          inverse_(limbs_of(modulus.inverse.data())), two_digits_(modulus.digits == 2),
          low_(limbs_of(montgomery_scratch(8 * modulus.limbs))), cross_(low_ + 2 * size_), q_(cross_ + 2 * size_),
          multiple_(q_ + 2 * size_) {}

    void run(const Group::Product& product, bool square) {
        const Limb* x = limbs_of(product.left);
        const Limb* y = square ? x : limbs_of(product.right);
        Limb* result = limbs_of(product.result);
        std::int64_t top = two_digits_ ? cross_terms(x, y) : 0;
        multiply(low_, x, y);
        const Limb subtractions = reduce(result, low_, 0);
        if (two_digits_) {
            // Each n taken from the low digit moves to the high one, where it is R before the reduction.
            top -= static_cast<std::int64_t>(mpn_sub(cross_, cross_, 2 * size_, q_, size_));
            top += static_cast<std::int64_t>(mpn_add_1(cross_ + size_, cross_ + size_, size_, subtractions));
            reduce(result + size_, cross_, top);
        }
    }

private:
    static const Limb* limbs_of(const Group::Word* words) { return reinterpret_cast<const Limb*>(words); }
    static Limb* limbs_of(Group::Word* words) { return reinterpret_cast<Limb*>(words); }

    void multiply(Limb* product, const Limb* x, const Limb* y) const {
        if (x == y) {
            mpn_sqr(product, x, size_);
        } else if (size_ > 1 && mpn_zero_p(y + 1, size_ - 1) != 0) { // Unpacking multiplies by 1.
            mpn_zero(product, 2 * size_);
            product[size_] = mpn_mul_1(product, x, size_, y[0]);
        } else {
            mpn_mul_n(product, x, y, size_);
        }
    }

    /// a·b' + a'·b. Returns the carry.
    std::int64_t cross_terms(const Limb* x, const Limb* y) {
        multiply(cross_, x, y + size_);
        if (x != y) {
            multiply(low_, x + size_, y);
        }
        return static_cast<std::int64_t>(mpn_add_n(cross_, cross_, x != y ? low_ : cross_, 2 * size_));
    }

    /// result = (top·R² + t)/R mod n, for a value above -R. Leaves q, and returns how often n had to be taken away.
    Limb reduce(Limb* result, Limb* t, std::int64_t top) {
        top += static_cast<std::int64_t>(size_ < long_modulus ? reduce_by_rows(result, t) : reduce_at_once(result, t));
        Limb subtractions = 0;
        for (; top > 0 || mpn_cmp(result, n_, size_) >= 0; ++subtractions) {
            top -= static_cast<std::int64_t>(mpn_sub_n(result, result, n_, size_));
        }
        return subtractions;
    }

    Limb reduce_by_rows(Limb* result, Limb* t) {
        for (mp_size_t i = 0; i < size_; ++i) {
            q_[i] = t[i] * inverse_[0];
            t[i] = mpn_addmul_1(t + i, n_, size_, q_[i]); // The limb is now zero, and holds its row's carry.
        }
        return mpn_add_n(result, t + size_, t, size_);
    }

    Limb reduce_at_once(Limb* result, Limb* t) {
        mpn_mul_n(q_, t, inverse_, size_);
        mpn_mul_n(multiple_, q_, n_, size_);
        const Limb carry = mpn_add_n(t, t, multiple_, 2 * size_);
        mpn_copyi(result, t + size_, size_);
        return carry;
    }

    /// The limbs from which two of GMP's fast multiplications cost less than one done by rows.
    static constexpr mp_size_t long_modulus = 128;

    mp_size_t size_;
    const Limb* n_;
    const Limb* inverse_;
    bool two_digits_;
    Limb* low_;
    Limb* cross_;
    Limb* q_;
    Limb* multiple_;
};

void run_products(const MontgomeryModulus& modulus, std::span<const Group::Product> products, bool square) {
    ScalarKernel kernel(modulus);
    for (const Group::Product& product : products) {
        kernel.run(product, square);
    }
}

} // namespace

const MontgomeryKernel portable_kernel = {1, 1, run_products, nullptr};

} // namespace ciphertally
