#pragma once

#include "app/import/reading/choices.hpp"
#include "app/text/message.hpp"

namespace ciphertally {

struct ColumnReading {
    std::string heading; ///< Empty if the file gives none.
    Role role = Role::ignore;
    std::string contest; ///< In cast votes, the contest that it feeds.
    std::string option;  ///< And the option that it stands for, if it is one.
    std::string why;     ///< A few words, such as "times" or "as chosen". A column that is left out always has them.
};

struct PreviewRow {
    std::uint64_t number = 0;       ///< From 1, as a spreadsheet shows it.
    std::vector<std::string> cells; ///< One for each column.
};

/// Another way to read the file, which is plausible and would change the outcome.
struct Doubt {
    Message message;                         ///< It names the columns and both readings, but no flag and no control.
    std::vector<ColumnChoice> other_reading; ///< The choices that lead there, if any do. A front end offers them.
};

/// What a reader took a file for. Every import yields one, and the user sees it.
struct Reading {
    FileKind kind = FileKind::roll;
    std::string format;   ///< "plain CSV", "Dominion CSV", "Pabulib" and so on.
    std::string encoding; ///< Empty for a workbook.
    bool encoding_assumed = false;
    std::string sheet; ///< Empty unless the file is a workbook.
    std::vector<std::string> other_sheets;
    std::vector<std::uint64_t> header_rows;
    std::vector<ColumnReading> columns; ///< None where the format leaves nothing to choose, as in BLT.
    std::vector<PreviewRow> rows;       ///< The first below the header, up to about 100.
    std::vector<Doubt> doubts;
};

/// Its heading, or "Column 1" and so on.
[[nodiscard]] inline std::string column_title(const Reading& reading, std::size_t column) {
    const std::string& heading = reading.columns.at(column).heading;
    return heading.empty() ? "Column " + std::to_string(column + 1) : heading;
}

} // namespace ciphertally
