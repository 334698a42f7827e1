#pragma once

#include "crypto/schemes/catalogue.hpp"

// Kinds of option that the installed catalogue.hpp does not name.

namespace ciphertally {

/// As OptionSpec::most, for a number that may be longer than a machine word. It is typed in decimal, or in hexadecimal
/// after 0x.
inline constexpr std::size_t any_length = std::numeric_limits<std::size_t>::max();
inline constexpr std::size_t longest_option_bits = 8192;

/// The number of such an option, or 0 if it is a word.
[[nodiscard]] Integer long_number(const Choice& choice, std::string_view option);

/// Ends the meaning of an option of which elections take only the default.
inline constexpr std::string_view comparison_mark = " (comparison only)";

[[nodiscard]] inline OptionSpec for_comparison(OptionSpec option) {
    option.meaning += comparison_mark;
    return option;
}

[[nodiscard]] inline bool is_for_comparison(const OptionSpec& option) {
    return option.meaning.ends_with(comparison_mark);
}

} // namespace ciphertally
