#pragma once

#include <string>
#include <string_view>

// Users' text on its way out, made harmless for the place where it goes.

namespace ciphertally {

/// Text for a terminal: control characters, direction overrides and stray bytes appear as escapes such as \x1b.
[[nodiscard]] std::string printable(std::string_view text);

/// A user's text inside a message: printable, in double quotes, and cut short if it is long.
[[nodiscard]] std::string in_quotes(std::string_view text);

/// The columns that printable text takes in a terminal.
[[nodiscard]] std::size_t display_width(std::string_view text);

/// A CSV cell, quoted only where it must be. What a spreadsheet would take for a formula gets a leading apostrophe.
[[nodiscard]] std::string csv_cell(std::string_view text);

/// A comma and a cell that is not the first of its line. A spreadsheet that splits at semicolons or tabs heeds no
/// quotes there, so a formula after one of those gets the apostrophe too.
[[nodiscard]] std::string next_csv_cell(std::string_view text);

[[nodiscard]] std::string html_escaped(std::string_view text);

} // namespace ciphertally
