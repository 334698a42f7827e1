#pragma once

#include <string_view>

namespace ciphertally::input {

inline constexpr auto is_an_archive = "this is a compressed archive; unpack it and name the file inside";
inline constexpr auto is_a_database = "this is a database, not a text file; export the table as CSV";

/// Refuses a workbook, an archive or another file that is not text, by its first bytes, and says the way out.
void refuse_other_kinds(std::string_view start);

} // namespace ciphertally::input
