#pragma once

#include "app/import/tables/clues.hpp"

// Finds a roll's header, and what its headings mean.

namespace ciphertally::input {

enum class Field { name, first_name, middle_name, last_name, id, email, weight, style, group };

struct Heading {
    Field field;
    int distance; ///< 0 for the field's own word, and more for looser ones. The nearest column is taken.
};

[[nodiscard]] std::optional<Heading> heading_of(std::string_view cell);

/// Such as "Ballot ID" or "Flat no.", which numbers something, though perhaps not the voters.
[[nodiscard]] bool heads_serial_numbers(std::string_view cell);

/// The row with known headings; or else the one with a heading that the user names; or else a full row of words above
/// numbers or addresses.
[[nodiscard]] std::optional<std::size_t> find_header(std::span<const Row> rows, const ReadingChoices& choices);

/// The choice as a user would type it: by the heading, if that names the column alone.
[[nodiscard]] ColumnChoice role_for(const Reading& reading, std::size_t column, Role role);

/// Whether the first row has a word above a column of numbers or addresses.
[[nodiscard]] bool first_row_differs(std::span<const Row> rows);

/// Whether the separator that was found is only the comma of names such as "Lovelace, Ada".
[[nodiscard]] bool commas_are_in_names(std::span<const Row> rows);

} // namespace ciphertally::input
