#pragma once

#include "crypto/arithmetic/ristretto.hpp"

// Pedersen commitments on ristretto255. H is the standard base point; G and G_1, G_2, ... are hashed to the curve, so
// nobody knows a relation between any of them.

namespace ciphertally {

/// sum of values[i - 1]·G_i, plus blinding·H. Quicker for values of 0 and 1.
[[nodiscard]] Point commit_vector(std::span<const Integer> values, const Integer& blinding);

/// value·G + blinding·H.
[[nodiscard]] Point commit_scalar(const Integer& value, const Integer& blinding);

} // namespace ciphertally
