#pragma once

#include "crypto/arithmetic/integer.hpp"

#include <array>

namespace ciphertally::classgroup {

/// Euclid's algorithm on (a, b), to be stopped at any size. It is most of the cost of a composition. Variable-time.
///
/// The two remainders are reduced in place and never swapped, so that at every moment all four numbers are
/// non-negative and
///
///     r[0] = -u[0]·b (mod a),    r[1] = u[1]·b (mod a),    r[0]·u[1] + r[1]·u[0] = a.
///
/// An object keeps its memory from one run to the next.
class Euclid {
public:
    /// Starts from a > 0 and b >= 0, and stops at the first remainder below 2^stop_bits.
    void run(const Integer& a, const Integer& b, std::size_t stop_bits);

    /// Sets gcd = cofactor·b (mod a), for a > 0 and b >= 0.
    void extended_gcd(Integer& gcd, Integer& cofactor, const Integer& a, const Integer& b);

    /// Starts as run() does, and stops at the first remainder that is at most `bound`. Returns that remainder and the
    /// signed t with remainder = t·b (mod a).
    [[nodiscard]] std::pair<Integer, Integer> first_remainder_within(const Integer& a, const Integer& b,
                                                                     const Integer& bound);

    std::array<Integer, 2> r;
    std::array<Integer, 2> u;

private:
    void lehmer_rounds(std::size_t stop_bits);
    void divide();

    Integer quotient_;
};

} // namespace ciphertally::classgroup
