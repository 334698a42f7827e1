#include "crypto/classgroup/quadratic_units.hpp"

namespace ciphertally::classgroup {

QuadraticUnits::QuadraticUnits(const Integer& fundamental, Integer radix, std::size_t digits)
    : radix_(std::move(radix)), digits_(digits), order_(integer_power(radix_, digits)), delta_(fundamental % order_),
      has_small_prime_(gcd(radix_, Integer::primorial(2 * digits)) != 1) {}

QuadraticUnit QuadraticUnits::multiply(const QuadraticUnit& u, const QuadraticUnit& v) const {
    return {mod(u.x * v.x + u.y * v.y * delta_, order_), mod(u.x * v.y + u.y * v.x, order_)};
}

QuadraticUnit QuadraticUnits::power(const QuadraticUnit& base, const Integer& exponent) const {
    const Integer least = mod(exponent, order_);
    return has_small_prime_ ? lucas_power(base, least) : binomial_power(base, least);
}

// Δ_K^digits = 0, so the binomial series stops after 2·digits terms, however long the exponent. Rational factors do not
// count, so the sum is multiplied by j·x wherever term j would be divided by it; that needs j to be a unit.
QuadraticUnit QuadraticUnits::binomial_power(const QuadraticUnit& base, const Integer& exponent) const {
    QuadraticUnit sum{1, 0};
    Integer term = 1;
    for (std::size_t j = 1; j < 2 * digits_; ++j) {
        const bool rational = j % 2 == 0;
        term = mod(term * (exponent - (j - 1)) * base.y * (rational ? delta_ : Integer(1)), order_);
        sum = {mod(sum.x * base.x * j, order_), mod(sum.y * base.x * j, order_)};
        (rational ? sum.x : sum.y) += term;
    }
    return sum;
}

// With U the Lucas sequence of the base's trace and norm, base^n = (U(n+1) - x·U(n)) + y·U(n)·sqrt(Δ_K): section 5.3 of
// the BICYCL paper. The ladder keeps (U(n), U(n+1)).
QuadraticUnit QuadraticUnits::lucas_power(const QuadraticUnit& base, const Integer& exponent) const {
    const Integer trace = 2 * base.x;
    const Integer norm = (base.x * base.x - base.y * base.y * delta_) % order_;
    Integer low = 0;
    Integer high = 1;
    for (std::size_t bit = bit_length(exponent); bit-- > 0;) {
        Integer even = low * (2 * high - trace * low) % order_;
        high = (high * high - norm * low * low) % order_;
        if (mpz_tstbit(exponent.get_mpz_t(), bit) != 0) {
            low = high;
            high = (trace * high - norm * even) % order_;
        } else {
            low.swap(even);
        }
    }
    return {mod(high - base.x * low, order_), mod(base.y * low, order_)};
}

// Digit by digit, as in section 5.4 of the BICYCL paper: among the radix^i-th powers, y/x is a multiple of radix^i, and
// its next digit adds up as the logarithm does.
Integer QuadraticUnits::logarithm(QuadraticUnit base, QuadraticUnit value) const {
    Integer result = 0;
    for (Integer place = 1;;) {
        const Integer digit = mod(value.y / place * base.x * inverse_mod(base.y / place * value.x, radix_), radix_);
        result += digit * place;
        place *= radix_;
        if (place == order_) {
            return result;
        }
        value = multiply(value, power({base.x, -base.y}, digit));
        base = power(base, radix_);
    }
}

} // namespace ciphertally::classgroup
