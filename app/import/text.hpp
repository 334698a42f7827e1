#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Users' text on its way in and out.

namespace ciphertally {

[[nodiscard]] bool is_utf8(std::string_view text);

/// The text without spaces at either end, no-break and zero-width ones included.
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// A name as it is stored and compared: composed (NFC), without spaces at either end. Throws
/// ErrorCode::invalid_input if it is not UTF-8.
[[nodiscard]] std::string clean_name(std::string_view text);

/// A key under which names match whatever their case, composition, stray spaces and style of quotes and dashes.
[[nodiscard]] std::string folded_name(std::string_view text);

/// Text for a terminal: control characters, direction overrides and stray bytes appear as escapes such as \x1b.
[[nodiscard]] std::string printable(std::string_view text);

/// A user's text inside a message: printable, in double quotes, and cut short if it is long.
[[nodiscard]] std::string in_quotes(std::string_view text);

/// A number with commas between its thousands.
[[nodiscard]] std::string with_commas(std::uint64_t number);

/// The columns that printable text takes in a terminal.
[[nodiscard]] std::size_t display_width(std::string_view text);

/// A CSV cell, quoted only where it must be. What a spreadsheet would take for a formula gets a leading apostrophe.
[[nodiscard]] std::string csv_cell(std::string_view text);

[[nodiscard]] std::string html_escaped(std::string_view text);

} // namespace ciphertally
