#pragma once

#include "app/gui/charts/chart.hpp"
#include "app/gui/parts/controls.hpp"
#include "app/gui/parts/table.hpp"

namespace ciphertally::gui {

/// A tab of the Compare page. The export buttons write what the current one shows.
class Exhibit : public QWidget {
public:
    /// Null if it shows none.
    [[nodiscard]] virtual const Figure* figure() const { return nullptr; }
    /// Without rows if there is nothing to export.
    [[nodiscard]] virtual FigureTable table() const = 0;
    [[nodiscard]] virtual std::string csv() const { return to_csv(table()); }

    /// After what it shows has changed.
    Action on_change = [] {};
};

/// A chart, and a choice of the pair whose crossovers it marks.
class FigurePane : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FigurePane)

public:
    FigurePane(const char* name, const QString& spoken);

    void show_figure(Figure figure);
    /// As it is shown; null if it has no series.
    [[nodiscard]] const Figure* figure() const;
    [[nodiscard]] FigureTable table() const;

private:
    void show_chosen_pair();

    Figure figure_;
    QComboBox* pair_;
    Chart* chart_;
};

/// A table, and its notes beneath it.
class TablePane : public QWidget {
public:
    /// The first column takes the spare width, or the last if it holds sentences.
    enum class Stretch { none, first, last };

    TablePane(const char* name, const char* notes_name, const QString& spoken);

    void show_table(FigureTable table, Stretch stretch);
    [[nodiscard]] const FigureTable& table() const { return table_; }

private:
    FigureTable table_;
    Table* view_;
    QLabel* notes_;
};

} // namespace ciphertally::gui
