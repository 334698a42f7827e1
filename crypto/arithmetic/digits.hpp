#pragma once

#include "crypto/arithmetic/integer.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

// Ways to write an exponent so that few of its digits cost a product. Each writes |x|, lowest digit first.

namespace ciphertally {

/// value · 2^position, with a value that is not zero.
struct Digit {
    std::uint32_t position;
    std::int32_t value;
};

/// The `width` bits of |x| from `position` up, for a width of at most 31.
[[nodiscard]] std::uint32_t bits_at(const Integer& x, std::size_t position, std::size_t width);

/// One digit for each window [edges[i], edges[i + 1]) of w bits: below 2^w, or if signed, at most 2^(w-1) in size. The
/// windows must cover |x|, and one bit more if signed.
[[nodiscard]] std::vector<Digit> window_digits(const Integer& x, std::span<const std::size_t> edges, bool is_signed);

/// Booth's digit for the window of `width` bits from `position`: at most 2^(width-1) in size, and found without the
/// digits below it. The windows must cover |x| and one bit more.
[[nodiscard]] std::int32_t booth_digit(const Integer& x, std::size_t position, std::size_t width);

/// Odd digits at least `width` positions apart: below 2^width, or if signed, below 2^(width-1) in size. The signed form
/// needs a width of 2 or more.
[[nodiscard]] std::vector<Digit> sliding_digits(const Integer& x, std::size_t width, bool is_signed);

/// Solinas's joint sparse form: digits -1, 0 and 1 for two numbers, of which half the columns are all zero on average.
/// It is at most one column longer than the longer number.
[[nodiscard]] std::vector<std::array<int, 2>> joint_sparse_form(const Integer& x, const Integer& y);

} // namespace ciphertally
