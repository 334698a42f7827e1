#pragma once

#include "app/import/reading/roles.hpp"

#include <span>
#include <string>

namespace ciphertally {

/// The user's word on a column, which outranks the reader's proposal.
struct ColumnChoice {
    /// A heading, or else a number from 1 or a range such as 3-7. After a #, it is never a heading.
    std::string column;
    Role role = Role::ignore;
    std::string contest; ///< In cast votes, the contest that the column belongs to, if the reader is not to say.

    bool operator==(const ColumnChoice&) const = default;
};

/// How the user wants a file read. What is left empty, the reader decides and reports.
struct ReadingChoices {
    std::string encoding;              ///< As iconv names it.
    std::string sheet;                 ///< A name, or a number from 1.
    std::vector<ColumnChoice> columns; ///< Of two for one column, the later holds.
    std::string contest;               ///< The only contest to take from cast votes.
    bool no_weights = false;           ///< In a roll, gives each voter one vote whatever the columns.

    bool operator==(const ReadingChoices&) const = default;
};

/// For the columns from `first` to `last`, which count from 0.
[[nodiscard]] ColumnChoice choice_for(std::size_t first, std::size_t last, Role role);

/// Reads COLUMN=ROLE or COLUMN=ROLE:CONTEST. Throws ErrorCode::invalid_input.
[[nodiscard]] ColumnChoice parse_column_choice(std::string_view text);

/// For each heading, the choice that names its column, or null. Throws ErrorCode::invalid_input for a choice that names
/// no column, or whose role belongs to the other kind of file.
[[nodiscard]] std::vector<const ColumnChoice*> choices_by_column(const ReadingChoices& choices, FileKind kind,
                                                                 std::span<const std::string> headings);

} // namespace ciphertally
