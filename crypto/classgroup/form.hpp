#pragma once

#include "crypto/arithmetic/group.hpp"

namespace ciphertally::classgroup {

/// The positive definite binary quadratic form a·x² + b·x·y + c·y², of discriminant b² - 4ac.
struct Form {
    Integer a;
    Integer b;
    Integer c;

    /// -a < b <= a <= c, and b >= 0 if a = c. Every class has exactly one reduced form.
    [[nodiscard]] bool is_reduced() const;

    /// Sets c from a and b, for which a form of this discriminant must exist.
    void complete(const Integer& discriminant);

    /// Gauss's reduction, a step at a time: for forms that are nearly reduced.
    void reduce();
};

/// The form (x.a, x.b, ·), which must exist.
[[nodiscard]] Form form_of(const Element& x, const Integer& discriminant);

/// The reduced form in the class of (a, b, ·), which must exist and may be of any size.
[[nodiscard]] Element reduced(const Integer& a, const Integer& b, const Integer& discriminant);

/// x / divisor, where the divisor is known to divide x.
inline void divide_exactly(Integer& quotient, const Integer& x, const Integer& divisor) {
    mpz_divexact(quotient.get_mpz_t(), x.get_mpz_t(), divisor.get_mpz_t());
}

} // namespace ciphertally::classgroup
