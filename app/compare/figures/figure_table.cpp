#include "app/compare/figures/figure_table.hpp"

#include "app/text/numbers.hpp"

#include <algorithm>

namespace ciphertally {

bool FigureTable::holds_numbers(std::size_t column) const {
    return std::ranges::any_of(rows, [&](const FigureRow& row) { return row[column].value.has_value(); });
}

void FigureTable::drop_empty_columns() {
    for (auto column = std::ssize(headings); column-- > 0;) {
        if (std::ranges::all_of(rows, [&](const FigureRow& row) { return row[column].text.empty(); })) {
            std::ranges::for_each(rows, [&](FigureRow& row) { row.erase(row.begin() + column); });
            headings.erase(headings.begin() + column);
        }
    }
}

FigureCell time_cell(double seconds) {
    return seconds > 0 ? FigureCell{duration_text(seconds), seconds} : FigureCell();
}

FigureCell size_cell(std::uint64_t bytes) {
    return bytes > 0 ? FigureCell{size_text(bytes), static_cast<double>(bytes)} : FigureCell();
}

FigureCell count_cell(std::uint64_t count) {
    return {with_commas(count), static_cast<double>(count)};
}

std::string paragraph_of(const Messages& notes) {
    std::string text;
    for (const Message& note : notes) {
        text += (text.empty() ? "" : " ") + note.sentence();
    }
    return text;
}

} // namespace ciphertally
