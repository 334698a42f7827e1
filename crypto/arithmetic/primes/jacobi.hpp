#pragma once

#include "crypto/arithmetic/integer.hpp"

namespace ciphertally {

/// The Jacobi symbol (x | n), for an odd n > 0. For an n of a few words it takes two thirds of GMP's time.
/// Variable-time.
[[nodiscard]] int jacobi_symbol(const Integer& x, const Integer& n);

} // namespace ciphertally
