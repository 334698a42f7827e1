#pragma once

#include "app/gui/parts/appearance.hpp"

#include <QTableView>

#include <optional>
#include <vector>

namespace ciphertally::gui {

struct Cell {
    QString text;
    std::optional<double> value; ///< Makes it a number, which sorts as one and stands to the right.
    Tone tone = Tone::plain;
    QString tip; ///< The text itself if empty.
    bool is_strong = false;
    Tone shade = Tone::plain;
    /// Shares of a track, drawn in the place of the text. Tone::plain is grey.
    std::optional<std::vector<std::pair<double, Tone>>> bar;
};

using Cells = std::vector<Cell>;

[[nodiscard]] Cell number_cell(std::uint64_t number);

/// Gives a view the look and the keys of all tables here.
void set_up_table(QTableView& view, const char* name, const QString& spoken);

/// A read-only table of plain text.
class Table : public QTableView {
public:
    Table(const char* name, const QString& spoken);

    /// The column `wide` takes the spare width, and wraps its lines unless the table is very long.
    void fill(const QStringList& headings, std::vector<Cells> rows, int wide);
    /// Lets the user sort by any column. Until then the rows keep their order.
    void allow_sorting();

private:
    class Model;
    class BarPainter;
    Model* model_;
};

} // namespace ciphertally::gui
