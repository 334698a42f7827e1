#include "crypto/classgroup/orders.hpp"

#include "crypto/arithmetic/error.hpp"

namespace ciphertally::classgroup {

Element with_leading_coefficient_prime_to(const Element& x, const Integer& discriminant, const Integer& n) {
    const auto [a, b, c] = form_of(x, discriminant);
    require(gcd(gcd(gcd(n, a), b), c) == 1, ErrorCode::malformed, "a form is not primitive");
    // Each odd prime rules out at most two residues of k in either family, and 2 leaves one residue in one of them.
    for (Integer k = 0;; ++k) {
        if (const Integer value = a + k * (b + k * c); gcd(value, n) == 1) {
            return {value, b + 2 * k * c};
        }
        if (const Integer value = c + k * (b + k * a); gcd(value, n) == 1) {
            return {value, -b - 2 * k * a};
        }
    }
}

Element extended_ideal(const Element& x, const Integer& fundamental, const Integer& conductor) {
    auto [a, b] = with_leading_coefficient_prime_to(x, conductor * conductor * fundamental, conductor);
    Integer one;
    Integer mu;
    Integer lambda;
    mpz_gcdext(one.get_mpz_t(), mu.get_mpz_t(), lambda.get_mpz_t(), conductor.get_mpz_t(), a.get_mpz_t());
    b = mod(b * mu + a * lambda * mod(fundamental, 2), 2 * a);
    return {std::move(a), std::move(b)};
}

Element to_maximal_order(const Element& x, const Integer& fundamental, const Integer& conductor) {
    const auto [a, b] = extended_ideal(x, fundamental, conductor);
    return reduced(a, b, fundamental);
}

Element to_suborder(const Element& x, const Integer& fundamental, const Integer& conductor) {
    const auto [a, b] = with_leading_coefficient_prime_to(x, fundamental, conductor);
    return reduced(a, b * conductor, conductor * conductor * fundamental);
}

} // namespace ciphertally::classgroup
