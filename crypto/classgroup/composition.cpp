#include "crypto/classgroup/composition.hpp"

namespace ciphertally::classgroup {
namespace {

// GMP's expression templates would allocate a temporary for each of these.
void add_product(Integer& sum, const Integer& x, const Integer& y) {
    mpz_addmul(sum.get_mpz_t(), x.get_mpz_t(), y.get_mpz_t());
}

void subtract_product(Integer& sum, const Integer& x, const Integer& y) {
    mpz_submul(sum.get_mpz_t(), x.get_mpz_t(), y.get_mpz_t());
}

void set_residue(Integer& residue, const Integer& x, const Integer& modulus) {
    mpz_fdiv_r(residue.get_mpz_t(), x.get_mpz_t(), modulus.get_mpz_t());
}

} // namespace

const Form& Composer::multiply(const Element& x, const Element& y, const Integer& discriminant) {
    if (x.a < y.a) {
        return multiply(y, x, discriminant);
    }
    a1_ = x.a;
    second_.a = y.a;
    second_.b = y.b;
    second_.complete(discriminant);
    s_ = x.b + y.b;
    s_ >>= 1;
    m_ = x.b - s_;

    euclid_.extended_gcd(d_, u_, a1_, second_.a);
    sum_ = u_ * m_;
    if (d_ != 1) {
        mpz_gcdext(g_.get_mpz_t(), x_.get_mpz_t(), y_.get_mpz_t(), s_.get_mpz_t(), d_.get_mpz_t());
        sum_ *= y_;
        subtract_product(sum_, x_, second_.c);
        divide_exactly(a1_, a1_, g_);
        divide_exactly(second_.a, second_.a, g_);
        second_.c *= g_;
    }
    find_basis(discriminant);

    sum_ = second_.a * euclid_.r[1];
    subtract_product(sum_, m_, euclid_.u[1]);
    divide_exactly(m1_, sum_, a1_);
    return change_basis(x.b, discriminant);
}

const Form& Composer::square(const Element& x, const Integer& discriminant) {
    second_.a = x.a;
    second_.b = x.b;
    second_.complete(discriminant);
    s_ = x.b;

    m_ = abs(x.b);
    euclid_.extended_gcd(g_, x_, x.a, m_);
    sum_ = x_ * second_.c;
    if (x.b > 0) {
        sum_ = -sum_;
    }
    if (g_ != 1) {
        divide_exactly(second_.a, second_.a, g_);
        second_.c *= g_;
    }
    a1_ = second_.a;
    find_basis(discriminant);

    m1_ = euclid_.r[1];
    return change_basis(x.b, discriminant);
}

/// From K in sum_, leaves (R, y) = (r[1], u[1]) and (R', y') = (r[0], -u[0]). The terms of F balance where
/// R² = A1·sqrt|Δ|/(2·A2).
void Composer::find_basis(const Integer& discriminant) {
    set_residue(k_, sum_, a1_);
    euclid_.run(a1_, k_, (bit_length(a1_) - bit_length(second_.a) + bit_length(discriminant) / 2 - 1) / 2);
}

const Form& Composer::change_basis(const Integer& b1, const Integer& discriminant) {
    const auto& r = euclid_.r;
    const auto& u = euclid_.u;
    sum_ = s_ * r[1];
    add_product(sum_, second_.c, u[1]);
    divide_exactly(m2_, sum_, a1_);

    result_.a = r[1] * m1_;
    add_product(result_.a, u[1], m2_);
    result_.b = u[0] * m2_;
    subtract_product(result_.b, r[0], m1_);
    result_.b <<= 1;
    result_.b -= b1;
    result_.complete(discriminant);
    result_.reduce();
    return result_;
}

} // namespace ciphertally::classgroup
