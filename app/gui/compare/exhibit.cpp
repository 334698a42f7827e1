#include "app/gui/compare/exhibit.hpp"

#include "app/gui/parts/text.hpp"

#include <QComboBox>
#include <QLabel>

namespace ciphertally::gui {

FigurePane::FigurePane(const char* name, const QString& spoken)
    : pair_(combo_box("crossing_pair", tr("The crossovers to mark"))), chart_(new Chart(name, spoken)) {
    setLayout(column({{chart_, 1}, pair_}));
    pair_->hide();
    connect(pair_, &QComboBox::activated, this, [this] { show_chosen_pair(); });
}

void FigurePane::show_figure(Figure figure) {
    figure_ = std::move(figure);
    const QVariant chosen = pair_->currentData();
    pair_->clear();
    pair_->addItem(tr("Mark the first crossovers of all schemes"));
    for (const Crossover& crossover : figure_.crossovers) {
        if (const QString name = shown(pair_name(figure_, crossover)); pair_->findData(name) < 0) {
            pair_->addItem(tr("Only %1").arg(name), name);
        }
    }
    pair_->setCurrentIndex(std::max(pair_->findData(chosen), 0));
    pair_->setVisible(pair_->count() > 2);
    show_chosen_pair();
}

void FigurePane::show_chosen_pair() {
    Figure marked = figure_;
    std::erase_if(marked.crossovers, [this](const Crossover& crossover) {
        return pair_->currentIndex() > 0 && pair_->currentData() != shown(pair_name(figure_, crossover));
    });
    chart_->show_figure(std::move(marked));
}

const Figure* FigurePane::figure() const {
    return figure_.series.empty() ? nullptr : &chart_->figure();
}

FigureTable FigurePane::table() const {
    return table_of(chart_->figure());
}

TablePane::TablePane(const char* name, const char* notes_name, const QString& spoken)
    : view_(new Table(name, spoken)), notes_(label({}, Look::quiet, notes_name)) {
    view_->allow_sorting();
    QWidget* notes = scrolling(column({notes_, spring}));
    notes->setFixedHeight(6 * fontMetrics().height());
    setLayout(column({{view_, 1}, notes}));
}

void TablePane::show_table(FigureTable table, Stretch stretch) {
    table_ = std::move(table);
    QStringList headings;
    for (const std::string& heading : table_.headings) {
        headings << shown(heading);
    }
    std::vector<Cells> rows;
    for (const FigureRow& row : table_.rows) {
        std::ranges::transform(row, std::back_inserter(rows.emplace_back()), [](const FigureCell& cell) {
            return Cell{shown(cell.text), cell.value, cell.warns ? Tone::warning : Tone::plain, shown(cell.detail)};
        });
    }
    const int last = static_cast<int>(headings.size()) - 1;
    view_->fill(headings, std::move(rows), stretch == Stretch::none ? -1 : (stretch == Stretch::first ? 0 : last));
    notes_->setText(table_.rows.empty() ? QString() : shown(paragraph_of(table_.notes)));
}

} // namespace ciphertally::gui
