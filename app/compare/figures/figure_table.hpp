#pragma once

#include "app/text/message.hpp"

#include <optional>

namespace ciphertally {

struct FigureCell {
    std::string text;
    std::optional<double> value; ///< Makes it a number. In seconds or bytes, where the text has a unit.
    std::string detail;          ///< For a reader who asks.
    bool warns = false;
};

using FigureRow = std::vector<FigureCell>;

/// A table as a paper would print it. All of its text is plain.
struct FigureTable {
    std::string title;
    std::vector<std::string> headings;
    std::vector<FigureRow> rows;
    Messages notes;

    [[nodiscard]] bool holds_numbers(std::size_t column) const;
    void drop_empty_columns();
};

// These two are empty for 0.
[[nodiscard]] FigureCell time_cell(double seconds);
[[nodiscard]] FigureCell size_cell(std::uint64_t bytes);
[[nodiscard]] FigureCell count_cell(std::uint64_t count);

/// The notes as one paragraph.
[[nodiscard]] std::string paragraph_of(const Messages& notes);

/// A `table` environment in UTF-8, which needs the package booktabs.
[[nodiscard]] std::string to_latex(const FigureTable& table);
/// With a pipe table, as GitHub and Pandoc read it.
[[nodiscard]] std::string to_markdown(const FigureTable& table);
/// The headings and the rows, with each number in full and without its unit.
[[nodiscard]] std::string to_csv(const FigureTable& table);

} // namespace ciphertally
