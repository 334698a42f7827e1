#include "app/compare/figures/figure_table.hpp"
#include "app/text/escaping.hpp"

#include <fmt/format.h>
#include <map>

namespace ciphertally {
namespace {

std::string latex_text(std::string_view text) {
    // Braces keep [ and * from being read as part of the line break before them.
    static const std::map<char, std::string_view> spellings = {{'\\', "\\textbackslash{}"},
                                                               {'{', "\\{"},
                                                               {'}', "\\}"},
                                                               {'$', "\\$"},
                                                               {'&', "\\&"},
                                                               {'#', "\\#"},
                                                               {'%', "\\%"},
                                                               {'_', "\\_"},
                                                               {'^', "\\textasciicircum{}"},
                                                               {'~', "\\textasciitilde{}"},
                                                               {'<', "\\textless{}"},
                                                               {'>', "\\textgreater{}"},
                                                               {'|', "\\textbar{}"},
                                                               {'"', "\\texttt{\\char34}"},
                                                               {'`', "\\textasciigrave{}"},
                                                               {'[', "{[}"},
                                                               {']', "{]}"},
                                                               {'*', "{*}"}};
    std::string written;
    for (const char symbol : printable(text)) {
        if (const auto special = spellings.find(symbol); special != spellings.end()) {
            written += special->second;
        } else {
            written += symbol == '-' && written.ends_with('-') ? "{}-" : std::string(1, symbol);
        }
    }
    return written;
}

std::string markdown_text(std::string_view text) {
    constexpr std::string_view special = "\\`*_[]<>|&~#$^@/";
    std::string written;
    for (const char symbol : printable(text)) {
        if (special.find(symbol) != std::string_view::npos || (symbol == '.' && written.ends_with("www"))) {
            written += '\\';
        }
        written += symbol;
    }
    return written;
}

FigureRow heading_row(const FigureTable& table) {
    FigureRow row;
    row.reserve(table.headings.size());
    for (const std::string& heading : table.headings) {
        row.push_back({heading});
    }
    return row;
}

template <typename Write>
std::string joined(const FigureRow& row, std::string_view separator, const Write& write) {
    std::string text;
    for (const FigureCell& cell : row) {
        text.append(&cell == row.data() ? "" : separator).append(write(cell));
    }
    return text;
}

} // namespace

std::string to_latex(const FigureTable& table) {
    std::string alignment;
    for (std::size_t column = 0; column < table.headings.size(); ++column) {
        alignment += table.holds_numbers(column) ? 'r' : 'l';
    }
    const auto line = [](const FigureRow& row) {
        return "    " + joined(row, " & ", [](const FigureCell& cell) { return latex_text(cell.text); }) + " \\\\\n";
    };
    std::string text = "% Needs \\usepackage{booktabs}.\n\\begin{table}\n  \\centering\\footnotesize\n";
    text += "  \\caption{" + latex_text(table.title) + "}\n";
    text += "  \\setlength{\\tabcolsep}{4pt}\n  \\begin{tabular}{" + alignment + "}\n";
    text += "    \\toprule\n" + line(heading_row(table)) + "    \\midrule\n";
    for (const FigureRow& row : table.rows) {
        text += line(row);
    }
    text += "    \\bottomrule\n  \\end{tabular}\n";
    return text + "  \\par\\smallskip\\parbox{\\linewidth}{" + latex_text(paragraph_of(table.notes)) +
           "}\n\\end{table}\n";
}

std::string to_markdown(const FigureTable& table) {
    const auto line = [](const FigureRow& row) {
        return "| " + joined(row, " | ", [](const FigureCell& cell) { return markdown_text(cell.text); }) + " |\n";
    };
    std::string text = "**" + markdown_text(table.title) + "**\n\n" + line(heading_row(table)) + "|";
    for (std::size_t column = 0; column < table.headings.size(); ++column) {
        text += table.holds_numbers(column) ? " ---: |" : " --- |";
    }
    text += '\n';
    for (const FigureRow& row : table.rows) {
        text += line(row);
    }
    return text + '\n' + markdown_text(paragraph_of(table.notes)) + '\n';
}

std::string to_csv(const FigureTable& table) {
    const auto line = [](const FigureRow& row) {
        std::string text;
        for (const FigureCell& cell : row) {
            const std::string contents = cell.value ? fmt::to_string(*cell.value) : cell.text;
            text += &cell == row.data() ? csv_cell(contents) : next_csv_cell(contents);
        }
        return text + '\n';
    };
    std::string text = line(heading_row(table));
    for (const FigureRow& row : table.rows) {
        text += line(row);
    }
    return text;
}

} // namespace ciphertally
