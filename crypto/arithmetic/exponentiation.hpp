#pragma once

#include "crypto/arithmetic/group.hpp"

// Exponentiation, written once for any group. Exponents may be zero or negative. All of it is variable-time and runs on
// the caller's thread.

namespace ciphertally {

[[nodiscard]] Element power(const Group& group, const Element& base, const Integer& exponent);

/// bases[i]^exponents[i] for each i.
[[nodiscard]] std::vector<Element> power_many(const Group& group, std::span<const Element> bases,
                                              std::span<const Integer> exponents);

/// bases[i]^exponent for each i.
[[nodiscard]] std::vector<Element> power_many(const Group& group, std::span<const Element> bases,
                                              const Integer& exponent);

/// left[i] · right[i] for each i.
[[nodiscard]] std::vector<Element> multiply_many(const Group& group, std::span<const Element> left,
                                                 std::span<const Element> right);

/// The product of all the factors.
[[nodiscard]] Element product(const Group& group, std::span<const Element> factors);

/// The product of bases[i]^exponents[i], by buckets where there are many. Exponents may differ widely in length.
[[nodiscard]] Element multi_power(const Group& group, std::span<const Element> bases,
                                  std::span<const Integer> exponents);

} // namespace ciphertally
