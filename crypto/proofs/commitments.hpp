#pragma once

#include "crypto/arithmetic/curve/secret_sums.hpp"

// Pedersen commitments on ristretto255. H is the standard base point; G and G_1, G_2, ... are hashed to the curve, so
// nobody knows a relation between any of them. The curve's work here is constant-time in the values and the blinding.

namespace ciphertally {

/// G, G_1, ..., G_count. They are made when first asked for, and last as long as the program.
[[nodiscard]] std::vector<const SmallMultiples*> commitment_generators(std::size_t count);

/// sum of values[i - 1]·G_i, plus blinding·H. The time is that for values of `bits` bits. A value that is negative or
/// longer still counts in full, and then shows in the time.
[[nodiscard]] Point commit_vector(std::span<const Integer> values, std::size_t bits, const Integer& blinding);

/// value·G + blinding·H.
[[nodiscard]] Point commit_scalar(const Integer& value, const Integer& blinding);

} // namespace ciphertally
