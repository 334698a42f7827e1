#include "app/cli/compare/comparison_views.hpp"
#include "app/cli/terminal.hpp"

namespace ciphertally::cli {
namespace {

void print_aligned(const FigureTable& table) {
    std::string alignment;
    for (std::size_t column = 0; column < table.headings.size(); ++column) {
        alignment += table.holds_numbers(column) ? 'r' : 'l';
    }
    std::vector<Row> rows = {table.headings};
    for (const FigureRow& cells : table.rows) {
        std::ranges::transform(cells, std::back_inserter(rows.emplace_back()), &FigureCell::text);
    }
    print_table(rows, alignment);
    print_line();
    print_paragraph(paragraph_of(table.notes));
}

} // namespace

void print_figure_table(const FigureTable& table, std::string_view format) {
    if (format == "table") {
        print_aligned(table);
    } else if (format == "csv") {
        print_exactly(to_csv(table));
    } else {
        print_exactly(format == "latex" ? to_latex(table) : to_markdown(table));
    }
}

} // namespace ciphertally::cli
