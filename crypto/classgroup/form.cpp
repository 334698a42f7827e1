#include "crypto/classgroup/form.hpp"

#include "crypto/classgroup/euclid.hpp"

namespace ciphertally::classgroup {
namespace {

bool is_normal(const Form& form) {
    const int order = mpz_cmpabs(form.b.get_mpz_t(), form.a.get_mpz_t());
    return order < 0 || (order == 0 && form.b > 0);
}

/// Substitutes x - k·y for x, with the k that brings b into (-a, a].
void normalise(Form& form) {
    if (is_normal(form)) {
        return;
    }
    thread_local Integer k;
    thread_local Integer rest;
    auto& [a, b, c] = form;
    mpz_cdiv_qr(k.get_mpz_t(), rest.get_mpz_t(), b.get_mpz_t(), a.get_mpz_t());
    if (mpz_odd_p(k.get_mpz_t()) != 0) {
        rest += a;
    }
    k >>= 1;
    b += rest;
    b >>= 1;
    mpz_submul(c.get_mpz_t(), k.get_mpz_t(), b.get_mpz_t());
    b.swap(rest);
}

} // namespace

bool Form::is_reduced() const {
    return is_normal(*this) && (a < c || (a == c && b >= 0));
}

void Form::complete(const Integer& discriminant) {
    thread_local Integer product;
    product = b * b;
    product -= discriminant;
    product >>= 2;
    divide_exactly(c, product, a);
}

void Form::reduce() {
    normalise(*this);
    while (a > c || (a == c && b < 0)) {
        a.swap(c);
        b = -b;
        normalise(*this);
    }
}

Form form_of(const Element& x, const Integer& discriminant) {
    Form form{x.a, x.b, {}};
    form.complete(discriminant);
    return form;
}

// 4a·F(x, y) = R² + |Δ|·y² with R = 2a·x + b·y, so Euclid's algorithm on (2a, b), stopped where the two terms balance,
// gives a nearly reduced basis.
Element reduced(const Integer& a, const Integer& b, const Integer& discriminant) {
    Form form{a, b, {}};
    if (const std::size_t root_bits = bit_length(discriminant) / 2; bit_length(a) > root_bits + 8) {
        const Integer twice_a = 2 * a;
        Euclid euclid;
        euclid.run(twice_a, mod(b, twice_a), (bit_length(twice_a) + root_bits) / 2);
        const auto& r = euclid.r;
        const auto& u = euclid.u;
        divide_exactly(form.a, r[0] * r[0] - discriminant * u[0] * u[0], 4 * a);
        divide_exactly(form.b, r[0] * r[1] + discriminant * u[0] * u[1], twice_a);
    }
    form.complete(discriminant);
    form.reduce();
    return {std::move(form.a), std::move(form.b)};
}

} // namespace ciphertally::classgroup
