#pragma once

#include "crypto/classgroup/euclid.hpp"
#include "crypto/classgroup/form.hpp"

// Shanks's NUCOMP and NUDUPL. For forms (a1, b1, c1) and (a2, b2, c2) let
//
//     s = (b1 + b2)/2,   m = (b1 - b2)/2,   G = gcd(a1, a2, s),   A1 = a1/G,   A2 = a2/G.
//
// Their composite is F = (A1·A2, b2 + 2·A2·K, ·), where A2·K = m and s·K = -G·c2 modulo A1. From the two Bézout
// relations d = gcd(a1, a2) = u·a2 (mod a1) and G = X·s + Y·d comes K = Y·u·m - X·c2.
//
// F is twice as long as a reduced form, and is never written down. With R = A1·x + K·y,
//
//     F(x, y) = (A2·R² + b2·R·y + G·c2·y²)/A1 = R·M1 + y·M2,
//     M1 = (A2·R - m·y)/A1,   M2 = (s·R + G·c2·y)/A1,
//
// and both divisions are exact. Euclid's algorithm on (A1, K), stopped halfway, gives a basis (R, y), (R', y') of
// numbers near |Δ|^(1/4), with R'·y - R·y' = A1. In that basis F is nearly reduced:
//
//     a = R·M1 + y·M2,   b = -2·(R'·M1 + y'·M2) - b1.
//
// For a square, m = 0 and A1 = A2, so M1 = R and the first Bézout relation is not needed.

namespace ciphertally::classgroup {

/// Composes primitive reduced forms of one discriminant into a reduced form. It holds nothing but scratch space, so
/// each thread wants one of its own. Variable-time.
class Composer {
public:
    /// The result lasts until the next call.
    const Form& multiply(const Element& x, const Element& y, const Integer& discriminant);
    const Form& square(const Element& x, const Integer& discriminant);

private:
    void find_basis(const Integer& discriminant);
    const Form& change_basis(const Integer& b1, const Integer& discriminant);

    Euclid euclid_;
    Form second_; ///< (A2, b2, G·c2) once G is known.
    Form result_;
    Integer a1_, s_, m_, d_, g_, u_, x_, y_, k_, m1_, m2_, sum_;
};

} // namespace ciphertally::classgroup
