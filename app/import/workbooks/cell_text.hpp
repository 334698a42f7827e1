#pragma once

#include <string>
#include <string_view>

// The values that a workbook stores, as the text that a CSV file would hold.

namespace ciphertally::input {

/// What matters of a cell's format. Rounding, separators and currencies do not, since the stored value is read.
struct NumberFormat {
    bool is_date = false;
    std::size_t least_digits = 0; ///< 5 for 00000.
};

/// From a code such as 00000 or dd/mm/yyyy.
[[nodiscard]] NumberFormat number_format(std::string_view code);

/// To a spreadsheet's 15 digits, without an exponent. A whole number has at least so many digits.
[[nodiscard]] std::string plain_number(std::string_view stored, std::size_t least_digits = 0);

/// A count of days as 2027-03-01, 2027-03-01 20:00:00 or 20:00:00.
[[nodiscard]] std::string plain_date(std::string_view stored, bool counts_from_1904);

/// The same from 2027-03-01T20:00:00.
[[nodiscard]] std::string plain_stamp(std::string stamp);

} // namespace ciphertally::input
