#pragma once

#include "app/import/reading/reading.hpp"
#include "app/import/tables/table.hpp"

// What the readers of rolls and of cast votes both look for in a table, and how they show it.

namespace ciphertally::input {

/// Whether one of a heading's words is in the list.
[[nodiscard]] bool has_word(std::string_view heading, std::string_view list);

/// Whether it has a digit or an @, as headings and names seldom do.
[[nodiscard]] bool holds_data(std::string_view cell);

/// Whether the first row has a word in the column, and all below it have data.
[[nodiscard]] bool heads_data(std::span<const Row> rows, std::size_t column);

/// Whether it is a line of settings, of a bulleted list or the like, and so no name.
[[nodiscard]] bool is_markup(std::string_view cell);

/// Whether the row is only a line drawn with dashes or equals signs.
[[nodiscard]] bool is_rule(const Row& row);

/// Puts the rows below its header into a reading that has its columns.
void show_rows(Reading& reading, std::span<const Row> rows);

/// The first ten, each in quotes, and how many more there are.
[[nodiscard]] std::string first_few(std::span<const std::string> names);

} // namespace ciphertally::input
