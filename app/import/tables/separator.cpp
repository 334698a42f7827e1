#include "app/import/tables/separator.hpp"

#include "app/import/tables/table.hpp"
#include "app/input/numbers.hpp"

#include <algorithm>
#include <map>
#include <span>

namespace ciphertally::input {
namespace {

/// Whether a word of the first row comes again below it, as a heading would not.
bool first_row_recurs(std::span<const Row> rows) {
    const auto& first = rows.front().cells;
    const auto recurs = [&](const std::string& cell) {
        return !cell.empty() && !looks_numeric(cell) && std::ranges::any_of(rows.subspan(1), [&](const Row& row) {
            return std::ranges::find(row.cells, cell) != row.cells.end();
        });
    };
    return first.size() <= 32 && std::ranges::any_of(first, recurs);
}

/// Counts the rows that the separator splits, and again those that it splits into the commonest number of cells.
std::size_t separator_score(std::string_view sample, char separator) {
    TableReader reader(TextSource::from_text(sample), separator);
    std::vector<Row> rows;
    std::map<std::size_t, std::size_t> rows_of_width;
    std::size_t split = 0;
    try {
        for (Row row; rows.size() < TableReader::sample_rows && reader.next(row); rows.push_back(row)) {
            if (row.cells.size() > 1 && !reader.had_stray_quote()) {
                ++rows_of_width[row.cells.size()];
                ++split;
            }
        }
    } catch (const Error&) {
        // The sample may end inside a cell. Faults of the file are reported when it is read, with the best separator.
        split += rows.empty() ? 1 : 0;
    }
    if (rows_of_width.empty()) {
        return split;
    }
    // Unsplit rows at the top are either a title, or the header of one column whose values hold this sign.
    const auto first_split = std::ranges::find_if(rows, [](const Row& row) { return row.cells.size() > 1; });
    const std::span<const Row> table(first_split, rows.end());
    if (first_split != rows.begin() && (2 * split <= table.size() || first_row_recurs(table))) {
        return 0;
    }
    return split + std::ranges::max_element(rows_of_width, {}, [](const auto& entry) { return entry.second; })->second;
}

} // namespace

std::optional<char> declared_separator(std::string_view line) {
    line.remove_prefix(line.starts_with('"') ? 1 : 0);
    const bool declared = line.size() > 4 && (line.starts_with("sep=") || line.starts_with("SEP="));
    return declared && std::string_view(",;\t|").find(line[4]) != std::string_view::npos ? std::optional(line[4])
                                                                                         : std::nullopt;
}

char find_separator(std::string_view text) {
    if (const auto declared = declared_separator(text)) {
        return *declared;
    }
    char best = one_column;
    std::size_t best_score = 0;
    // On a tie the earlier wins, since it is the less likely to occur inside a value.
    for (const char separator : {'\t', ';', ',', '|'}) {
        const std::size_t score = text.find(separator) == std::string_view::npos ? 0 : separator_score(text, separator);
        if (score > best_score) {
            best = separator;
            best_score = score;
        }
    }
    return best;
}

} // namespace ciphertally::input
