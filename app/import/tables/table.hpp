#pragma once

#include "app/import/workbooks/sheet_reader.hpp"
#include "app/input/refusal.hpp"
#include "app/input/text_source.hpp"

#include <optional>
#include <vector>

namespace ciphertally::input {

struct Row {
    std::uint64_t number = 0;       ///< From 1, as a spreadsheet shows it.
    std::vector<std::string> cells; ///< Unquoted and trimmed.

    /// Empty past the row's end.
    [[nodiscard]] std::string_view cell(std::size_t column) const {
        return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
    }

    /// How many cells are not empty.
    [[nodiscard]] std::size_t filled() const;

    /// Refuses a value to the right of the header's `width` cells, which means that the row's cells have shifted.
    void check_width(std::size_t width) const;
};

/// The separator of a table whose every line is one cell.
inline constexpr char one_column = '\n';

/// Streams the rows of delimited text, or of a workbook's sheet, whose separator means nothing. It passes over empty
/// rows, and over comments and a `sep=` line at the top.
class TableReader {
public:
    /// Without a separator it finds one from the first rows: a comma, a semicolon, a tab, a bar, or none.
    explicit TableReader(const UserFile& file, std::optional<char> separator = {});
    /// For a file whose separator is known, from a reader of its first rows.
    TableReader(const WatchedFile& file, char separator);
    TableReader(TextSource source, char separator);

    /// The most rows that are looked at to tell how a table is laid out.
    static constexpr std::size_t sample_rows = 100;

    [[nodiscard]] char separator() const { return separator_; }

    /// Whether the last row had text after a closing quote.
    [[nodiscard]] bool had_stray_quote() const { return stray_quote_; }

    /// False after the last row.
    bool next(Row& row);

    /// Reads enough rows to find a header and to see what lies below it.
    [[nodiscard]] std::vector<Row> first_rows();

    /// Gives the action each remaining row whose number is above `after`. A refusal names the row.
    template <typename Action>
    void for_each_row(std::uint64_t after, const Action& action) {
        for (Row row; next(row);) {
            if (row.number > after) {
                at_row(row.number, [&] { action(row); });
            }
        }
    }

private:
    bool read_sheet_row(Row& row);
    bool split_next(Row& row);
    std::size_t read_cell(std::size_t at, std::string& cell);
    std::optional<std::size_t> read_quoted(std::size_t at, std::string& cell);

    std::optional<SheetReader> sheet_;
    TextSource source_ = TextSource::from_text({});
    char separator_ = '\t';
    std::string line_;
    std::uint64_t rows_ = 0;
    bool at_top_ = true;
    bool stray_quote_ = false;
};

/// The trimmed parts of a list in one cell, without the empty ones.
[[nodiscard]] std::vector<std::string_view> list_items(std::string_view cell, char separator);

} // namespace ciphertally::input
