#include "app/gui/compare/run_exhibits.hpp"

#include "app/compare/figures/run_figures.hpp"
#include "app/compare/figures/tables.hpp"
#include "app/gui/parts/text.hpp"

#include <QComboBox>

namespace ciphertally::gui {
namespace {

class SpeedExhibit : public RunExhibit {
    Q_DECLARE_TR_FUNCTIONS(SpeedExhibit)

public:
    explicit SpeedExhibit(Figure::Kind kind)
        : has_bars_(kind == Figure::Kind::bars),
          operation_(combo_box(has_bars_ ? "bar_operation" : "curve_operation", tr("Operation"))),
          pane_(has_bars_ ? new FigurePane("bars", tr("Bars of the speeds"))
                          : new FigurePane("curves", tr("Curves of the speeds"))) {
        setLayout(column({row({operation_, speed_, against_, spring}), {pane_, 1}}));
        against_->setVisible(!has_bars_);
        speed_->setCurrentIndex(has_bars_ ? 1 : 0);
        connect(operation_, &QComboBox::activated, this, [this] { wanted_ = operation_->currentData().toInt(); });
        for (QComboBox* box : {operation_, speed_, against_}) {
            box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
            connect(box, &QComboBox::activated, this, [this] { refresh(); });
        }
    }

    [[nodiscard]] const Figure* figure() const override { return pane_->figure(); }
    [[nodiscard]] FigureTable table() const override { return pane_->table(); }

private:
    void refresh() override {
        list_operations();
        const auto operation = static_cast<Operation>(operation_->currentData().toInt());
        const auto speed = static_cast<Speed>(speed_->currentIndex());
        if (runs().empty()) {
            pane_->show_figure({.notes = {reason::verbatim(
                                    tr("Tick what to compare and press Measure, or load a run").toStdString())}});
        } else if (has_bars_) {
            pane_->show_figure(bars_of(runs(), operation, speed));
        } else {
            pane_->show_figure(curves_of(runs(), operation, speed, static_cast<Against>(against_->currentIndex())));
        }
        on_change();
    }

    void list_operations() {
        // An open list must not be rebuilt under the pointer at every turn of a run.
        if (std::vector<Operation> measured = operations_in(runs()); measured != listed_) {
            listed_ = std::move(measured);
            operation_->clear();
            for (const Operation one : listed_) {
                operation_->addItem(shown(meaning_of(one)), static_cast<int>(one));
            }
            // Key generation comes first, but says the least.
            const int fallback = listed_.size() > 1 && listed_.front() == Operation::keygen ? 1 : 0;
            const int index = operation_->findData(wanted_);
            operation_->setCurrentIndex(index >= 0 ? index : fallback);
        }
        operation_->setEnabled(!listed_.empty());
    }

    bool has_bars_;
    std::vector<Operation> listed_;
    int wanted_ = static_cast<int>(Operation::encrypt);
    QComboBox* operation_;
    QComboBox* speed_ = combo_box("speed", tr("Time or rate"), {tr("Time"), tr("Rate")});
    QComboBox* against_ =
        combo_box("against", tr("Horizontal axis"), {tr("against the security level"), tr("against the message size")});
    FigurePane* pane_;
};

class MeasurementsExhibit : public RunExhibit {
    Q_DECLARE_TR_FUNCTIONS(MeasurementsExhibit)

public:
    MeasurementsExhibit() {
        setLayout(column({row({part_, spring}), {pane_, 1}}));
        part_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(part_, &QComboBox::activated, this, [this] { refresh(); });
    }

    [[nodiscard]] FigureTable table() const override { return pane_->table(); }

private:
    void refresh() override {
        if (part_->currentIndex() == 0) {
            pane_->show_table(times_table(runs()), TablePane::Stretch::none);
        } else {
            pane_->show_table(sizes_table(runs()), TablePane::Stretch::first);
        }
        on_change();
    }

    QComboBox* part_ = combo_box("table_part", tr("What the table shows"), {tr("Times"), tr("Sizes and standing")});
    TablePane* pane_ = new TablePane("measurements", "origin", tr("Measurements"));
};

class OmissionsExhibit : public RunExhibit {
    Q_DECLARE_TR_FUNCTIONS(OmissionsExhibit)

public:
    OmissionsExhibit() { setLayout(column({pane_})); }

    [[nodiscard]] FigureTable table() const override { return pane_->table(); }
    [[nodiscard]] std::string csv() const override { return to_csv(table()); }

private:
    void refresh() override {
        pane_->show_table(omissions_table(runs()), TablePane::Stretch::last);
        on_change();
    }

    TablePane* pane_ = new TablePane("omissions", "", tr("Trials that cannot exist"));
};

} // namespace

RunExhibit* bars_exhibit() {
    return new SpeedExhibit(Figure::Kind::bars);
}

RunExhibit* curves_exhibit() {
    return new SpeedExhibit(Figure::Kind::curves);
}

RunExhibit* measurements_exhibit() {
    return new MeasurementsExhibit;
}

RunExhibit* omissions_exhibit() {
    return new OmissionsExhibit;
}

} // namespace ciphertally::gui
