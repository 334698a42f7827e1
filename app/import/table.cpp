#include "app/import/table.hpp"

#include "app/import/numbers.hpp"
#include "app/text/escaping.hpp"
#include "app/text/names.hpp"

#include <algorithm>
#include <map>
#include <span>

namespace ciphertally::input {
namespace {

constexpr std::size_t sample_rows = 100;
constexpr std::size_t sample_bytes = 1U << 20;

/// The separator that a first line such as `sep=;` names for Excel.
std::optional<char> declared_separator(std::string_view line) {
    line.remove_prefix(line.starts_with('"') ? 1 : 0);
    const bool declared = line.size() > 4 && (line.starts_with("sep=") || line.starts_with("SEP="));
    return declared && std::string_view(",;\t|").find(line[4]) != std::string_view::npos ? std::optional(line[4])
                                                                                         : std::nullopt;
}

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

/// Removes the apostrophe with which an export keeps a spreadsheet from taking text for a formula.
void drop_formula_guard(std::string& cell) {
    if (cell.size() > 1 && cell[0] == '\'' && std::string_view("=+-@").find(cell[1]) != std::string_view::npos) {
        cell.erase(0, 1);
    }
}

} // namespace

std::size_t Row::filled() const {
    return cells.size() - static_cast<std::size_t>(std::ranges::count_if(cells, &std::string::empty));
}

void Row::check_width(std::size_t width) const {
    for (std::size_t column = width; column < cells.size(); ++column) {
        if (!cells[column].empty()) {
            refuse(in_quotes(cells[column]) + " lies beyond the header's last column; name its column, or put double "
                                              "quotes around a value that holds the separator");
        }
    }
}

TableReader::TableReader(const std::filesystem::path& file, std::optional<char> separator)
    : source_(file), separator_(separator ? *separator : find_separator(source_.peek())) {
    const std::string start = folded_name(trimmed(source_.peek()).substr(0, 9));
    if (start.starts_with("<?xml") || start.starts_with("<!doctype") || start.starts_with("<html") ||
        start.starts_with("<table")) {
        refuse("this is XML or a web page; save a table as CSV, and export NIST cast vote records as JSON");
    }
}

TableReader::TableReader(TextSource source, char separator) : source_(std::move(source)), separator_(separator) {}

char TableReader::find_separator(std::string_view text) {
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

/// Counts the rows that the separator splits, and again those that it splits into the commonest number of cells.
std::size_t TableReader::separator_score(std::string_view sample, char separator) {
    TableReader reader(TextSource::from_text(sample), separator);
    std::vector<Row> rows;
    std::map<std::size_t, std::size_t> rows_of_width;
    std::size_t split = 0;
    try {
        for (Row row; rows.size() < sample_rows && reader.next(row); rows.push_back(row)) {
            if (row.cells.size() > 1 && !reader.stray_quote_) {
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

bool TableReader::next(Row& row) {
    while (split_next(row)) {
        const std::size_t filled = row.filled();
        const bool code_fence = filled == 1 && row.cells[0].starts_with("```");
        const bool preamble = at_top_ && ((filled == 1 && row.cells[0].starts_with("# ")) || declared_separator(line_));
        if (filled > 0 && !code_fence && !preamble) {
            at_top_ = false;
            return true;
        }
    }
    return false;
}

std::vector<Row> TableReader::first_rows() {
    std::vector<Row> rows;
    std::size_t bytes = 0;
    for (Row row; rows.size() < sample_rows && (bytes < sample_bytes || rows.size() < 5) && next(row);) {
        for (const std::string& cell : row.cells) {
            bytes += cell.size() + 1;
        }
        rows.push_back(std::move(row));
        row = {};
    }
    return rows;
}

bool TableReader::split_next(Row& row) {
    if (!source_.read_line(line_)) {
        return false;
    }
    row.number = ++rows_;
    stray_quote_ = false;
    std::size_t count = 0;
    at_place([&] { return "row " + std::to_string(rows_); },
             [&] {
                 for (std::size_t at = 0; at <= line_.size(); ++count) {
                     check_limit(count + 1, limits::columns, "columns");
                     if (count == row.cells.size()) {
                         row.cells.emplace_back();
                     }
                     at = read_cell(at, row.cells[count]) + 1;
                     drop_formula_guard(row.cells[count]);
                 }
             });
    row.cells.resize(count);
    return true;
}

/// Returns where the cell ends: at a separator or at the end of the line.
std::size_t TableReader::read_cell(std::size_t at, std::string& cell) {
    std::size_t start = at;
    while (start < line_.size() && line_[start] == ' ') {
        ++start;
    }
    // Exports write ="007" so that a spreadsheet keeps the zeros.
    start += std::string_view(line_).substr(start).starts_with("=\"") ? 1 : 0;
    if (start < line_.size() && line_[start] == '"') {
        if (const auto end = read_quoted(start + 1, cell)) {
            std::string_view text = trimmed(cell);
            if (text.size() > 2 && text.starts_with("=\"") && text.find('"', 2) == text.size() - 1) {
                text = trimmed(text.substr(2, text.size() - 3));
            }
            if (text.size() != cell.size()) {
                cell = std::string(text);
            }
            return *end;
        }
        stray_quote_ = true;
    }
    const std::size_t end = std::min(line_.find(separator_, at), line_.size());
    cell = trimmed(std::string_view(line_).substr(at, end - at));
    return end;
}

/// Nothing if text follows the closing quote, as in `"Rocky" Smith`: then the quotes are part of the value.
std::optional<std::size_t> TableReader::read_quoted(std::size_t at, std::string& cell) {
    constexpr auto unclosed = "a double quote opens a value and nothing closes it; remove the quote, or add its mate";
    cell.clear();
    bool several_lines = false;
    while (true) {
        const std::size_t quote = line_.find('"', at);
        if (quote == std::string_view::npos) {
            cell.append(line_, at) += '\n';
            at = line_.size() + 1;
            std::string more;
            if (!source_.read_line(more) || line_.size() > limits::line_bytes) {
                refuse(unclosed);
            }
            line_.append("\n").append(more);
            several_lines = true;
            continue;
        }
        cell.append(line_, at, quote - at);
        at = quote + 1;
        if (at == line_.size() || line_[at] != '"') {
            break;
        }
        cell += line_[at++];
    }
    const std::size_t end = std::min(line_.find(separator_, at), line_.size());
    if (trimmed(std::string_view(line_).substr(at, end - at)).empty()) {
        return end;
    }
    if (several_lines) {
        refuse(unclosed);
    }
    return std::nullopt;
}

std::string heading_words(std::string_view heading) {
    const auto is_lower = [](char byte) { return byte >= 'a' && byte <= 'z'; };
    const auto is_upper = [](char byte) { return byte >= 'A' && byte <= 'Z'; };
    std::string words;
    char last = ' ';
    for (const char byte : heading) {
        const bool kept = is_lower(byte) || is_upper(byte) || (byte >= '0' && byte <= '9') || byte == '#' ||
                          static_cast<unsigned char>(byte) >= 0x80;
        if (is_lower(last) && is_upper(byte)) {
            words += ' ';
        }
        words += kept ? byte : ' ';
        last = byte;
    }
    return folded_name(words);
}

std::string heading_key(std::string_view heading) {
    std::string key = heading_words(heading);
    std::erase(key, ' ');
    return key;
}

bool is_among(std::string_view word, std::string_view list) {
    for (std::size_t at = 0; at < list.size();) {
        const std::size_t end = std::min(list.find(' ', at), list.size());
        if (list.substr(at, end - at) == word) {
            return true;
        }
        at = end + 1;
    }
    return false;
}

bool labels_sums(std::string_view cell) {
    const bool may =
        cell.size() >= 3 && cell.size() <= 12 && std::string_view("TtSsGg").find(cell[0]) != std::string_view::npos;
    return may && is_among(heading_key(cell), "total totals grandtotal subtotal sum summe gesamt");
}

std::vector<std::string_view> list_items(std::string_view cell, char separator) {
    std::vector<std::string_view> items;
    for (std::size_t at = 0; at < cell.size();) {
        const std::size_t end = std::min(cell.find(separator, at), cell.size());
        if (const std::string_view item = trimmed(cell.substr(at, end - at)); !item.empty()) {
            items.push_back(item);
            check_limit(items.size(), limits::columns, "items in a list");
        }
        at = end + 1;
    }
    return items;
}

} // namespace ciphertally::input
