#pragma once

#include "app/import/tables/table.hpp"

#include <span>

// What the columns of a plain table of ballots mean, found from their headings and their values.

namespace ciphertally::input {

enum class ColumnRole {
    aside,   ///< Ids, times and remarks.
    empty,   ///< It has no values.
    count,   ///< How many voters cast the row's ballot.
    contest, ///< It holds the names of options.
    option,  ///< It holds marks.
};

struct PlainLayout {
    Row header;
    std::vector<ColumnRole> roles; ///< One for each cell of the header.
    std::size_t title_rows = 0;
    std::vector<std::string> numbers_as_names; ///< Columns of numbers that are read as contests.

    /// Whether the row is a total or the header again, and so no ballot.
    [[nodiscard]] bool is_summary(const Row& row) const;
};

/// Reads the file once through. Refuses a table without a header, and one without a column of votes.
[[nodiscard]] PlainLayout find_plain_layout(const WatchedFile& file, char separator, std::span<const Row> first_rows);

/// The value of a tick or its absence, such as x or FALSE.
[[nodiscard]] std::optional<std::uint64_t> tick_value(std::string_view cell);

} // namespace ciphertally::input
