#pragma once

#include "crypto/arithmetic/group.hpp"
#include "crypto/arithmetic/parallel.hpp"
#include "crypto/arithmetic/progress.hpp"

// Multi-exponentiation on packed elements, for any group. Variable-time.

namespace ciphertally {

/// base^|exponent|.
struct Power {
    const Group::Word* base;
    const Integer* exponent;
};

using PowerProduct = std::vector<Power>;

/// The value of each product. A short one gives every base a small table (Straus), and a long one deals its bases into
/// buckets (Pippenger), a few windows at a time, so that it needs little memory beside the bases. All then do their
/// squarings in step, which fills the lanes. Only long products spread over threads. `progress` is checked throughout.
[[nodiscard]] std::vector<Element> multiply_out(const Group& group, std::span<const PowerProduct> products,
                                                Threads threads, const Progress& progress);

/// About what multiply_out() costs for this product alone, counted in products of a full batch.
[[nodiscard]] double cost_of(const Group& group, const PowerProduct& product);

} // namespace ciphertally
