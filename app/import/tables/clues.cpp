#include "app/import/tables/clues.hpp"

#include "app/import/tables/headings.hpp"

#include <algorithm>

namespace ciphertally::input {

bool has_word(std::string_view heading, std::string_view list) {
    const std::string words = heading_words(heading.substr(0, limits::name_bytes));
    return std::ranges::any_of(list_items(words, ' '), [&](std::string_view word) { return is_among(word, list); });
}

bool holds_data(std::string_view cell) {
    return cell.find_first_of("0123456789@") != std::string_view::npos;
}

bool heads_data(std::span<const Row> rows, std::size_t column) {
    const auto has_data = [&](const Row& row) { return holds_data(row.cell(column)); };
    return rows.size() > 1 && !rows[0].cell(column).empty() && !has_data(rows[0]) &&
           std::ranges::all_of(rows.subspan(1), has_data);
}

bool is_markup(std::string_view cell) {
    return cell.find_first_of("{}") != std::string_view::npos || cell.ends_with(':') ||
           cell.find(": ") != std::string_view::npos || is_among(cell.substr(0, cell.find(' ')), "- * # ## // --- •");
}

bool is_rule(const Row& row) {
    // A lone dash is an empty answer, and a short run of signs may be a mark.
    const auto is_dash = [](const std::string& cell) {
        return cell.size() < 3 && cell.find_first_not_of('-') == std::string::npos;
    };
    const auto is_drawn = [](const std::string& cell) { return cell.find_first_not_of("-=+: ") == std::string::npos; };
    const auto is_line = [](const std::string& cell) {
        return cell.size() > 2 && cell.find_first_of("-=") != std::string::npos;
    };
    return std::ranges::all_of(row.cells, is_drawn) &&
           (std::ranges::any_of(row.cells, is_line) ||
            ((row.filled() > 1 || row.cell(0) == "--") && std::ranges::all_of(row.cells, is_dash)));
}

void show_rows(Reading& reading, std::span<const Row> rows) {
    for (const Row& row : rows) {
        if ((reading.header_rows.empty() || row.number > reading.header_rows.back()) && !is_rule(row)) {
            reading.rows.emplace_back(PreviewRow{row.number, row.cells}).cells.resize(reading.columns.size());
        }
    }
}

std::string first_few(std::span<const std::string> names) {
    constexpr std::size_t shown = 10;
    std::string list;
    for (const std::string& name : names.first(std::min(names.size(), shown))) {
        list += (list.empty() ? "" : ", ") + in_quotes(name);
    }
    return list + (names.size() > shown ? " and " + with_commas(names.size() - shown) + " more" : "");
}

} // namespace ciphertally::input
