#pragma once

#include <optional>
#include <string_view>

namespace ciphertally::input {

/// The separator that a first line such as `sep=;` names for Excel.
[[nodiscard]] std::optional<char> declared_separator(std::string_view line);

/// The separator that best explains the start of a table: a comma, a semicolon, a tab, a bar, or `one_column`.
[[nodiscard]] char find_separator(std::string_view text);

} // namespace ciphertally::input
