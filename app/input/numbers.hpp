#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

// Whole numbers as files spell them. One too large for 64 bits comes back as the largest value, so that it fails the
// caller's limit and never wraps.

namespace ciphertally::input {

/// A number in the manner of JSON, such as 12, 12.0 or 1.2e1. Nothing if it is negative, a fraction or not a number.
[[nodiscard]] std::optional<std::uint64_t> decimal_whole_number(std::string_view text);

/// A number as a spreadsheet may save it: also 12,0, +12, 1 200, 1'200 and 1,200,000. Refuses 1,200 and 1.200, whose
/// value depends on the country.
[[nodiscard]] std::optional<std::uint64_t> cell_whole_number(std::string_view text);

/// The same for a mark on a ballot. Refuses anything else.
[[nodiscard]] std::uint64_t required_mark(std::string_view text);

/// An id without the .0 that a program adds when it takes the id for a number. Leading zeros stay.
[[nodiscard]] std::string_view without_zero_fraction(std::string_view id);

/// Whether the text has digits and otherwise only what goes into a number, whole or not.
[[nodiscard]] bool looks_numeric(std::string_view text);

} // namespace ciphertally::input
