#pragma once

#include "crypto/classgroup/form.hpp"

// The maps between the class groups of discriminants Δ_K and Δ = conductor²·Δ_K: algorithms 1 to 3 of Hühnlein,
// Jacobson, Paulus and Takagi (1998). All forms are primitive.

namespace ciphertally::classgroup {

/// A form (a, b, ·) in the class of x whose a is prime to n. It is not reduced.
[[nodiscard]] Element with_leading_coefficient_prime_to(const Element& x, const Integer& discriminant,
                                                        const Integer& n);

/// The ideal of the maximal order that an ideal in the class of x generates, as a form that is not reduced. Its a is
/// prime to the conductor.
[[nodiscard]] Element extended_ideal(const Element& x, const Integer& fundamental, const Integer& conductor);

/// The surjection from Cl(Δ) onto Cl(Δ_K).
[[nodiscard]] Element to_maximal_order(const Element& x, const Integer& fundamental, const Integer& conductor);

/// One of the classes of Cl(Δ) that to_maximal_order() takes to x.
[[nodiscard]] Element to_suborder(const Element& x, const Integer& fundamental, const Integer& conductor);

} // namespace ciphertally::classgroup
