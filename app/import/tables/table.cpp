#include "app/import/tables/table.hpp"

#include "app/import/tables/separator.hpp"
#include "app/text/escaping.hpp"
#include "app/text/names.hpp"

#include <algorithm>

namespace ciphertally::input {
namespace {

constexpr std::size_t sample_bytes = 1U << 20;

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

TableReader::TableReader(const UserFile& file, std::optional<char> separator) {
    if (is_workbook(file.path)) {
        sheet_.emplace(file, no_progress());
        return;
    }
    source_ = TextSource(file);
    separator_ = separator ? *separator : find_separator(source_.peek());
    const std::string start = folded_name(trimmed(source_.peek()).substr(0, 9));
    if (start.starts_with("<?xml") || start.starts_with("<!doctype") || start.starts_with("<html") ||
        start.starts_with("<table")) {
        refuse("this is XML or a web page; save a table as CSV, and export NIST cast vote records as JSON");
    }
}

TableReader::TableReader(const WatchedFile& file, char separator) : separator_(separator) {
    if (is_workbook(file.path)) {
        file.progress.begin("Reading the file", 0);
        sheet_.emplace(file, file.progress);
    } else {
        source_ = TextSource(file);
    }
}

TableReader::TableReader(TextSource source, char separator) : source_(std::move(source)), separator_(separator) {}

bool TableReader::next(Row& row) {
    while (sheet_ ? read_sheet_row(row) : split_next(row)) {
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
    if (rows.empty()) {
        refuse("the file is empty");
    }
    return rows;
}

bool TableReader::read_sheet_row(Row& row) {
    if (!sheet_->next(row.number, row.cells)) {
        return false;
    }
    std::ranges::for_each(row.cells, drop_formula_guard);
    return true;
}

bool TableReader::split_next(Row& row) {
    if (!source_.read_line(line_)) {
        return false;
    }
    row.number = ++rows_;
    stray_quote_ = false;
    std::size_t count = 0;
    at_row(rows_, [&] {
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
