#include "app/gui/compare/election_exhibits.hpp"

#include "app/compare/figures/sweep_figures.hpp"
#include "app/compare/figures/tables.hpp"
#include "app/model/limits.hpp"
#include "app/text/reasons/comparison.hpp"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace ciphertally::gui {
namespace {

/// The size and the level of an election, beside the ticked schemes.
class ElectionFields {
    Q_DECLARE_TR_FUNCTIONS(ElectionFields)

public:
    ElectionFields(const std::string& prefix, TrialPicker& picker, const Action& changed)
        : voters_(spin_box((prefix + "_voters").c_str(), tr("Number of voters"), 1, limits::voters, trial_voters)),
          options_(spin_box((prefix + "_options").c_str(), tr("Number of options"), 1, limits::options,
                            default_ballot_options)),
          level_(combo_box((prefix + "_level").c_str(), tr("Security level"))), picker_(picker),
          voters_field_(panel(form({{tr("Voters"), voters_}}))),
          options_field_(panel(form({{tr("Options"), options_}}))) {
        for (const std::size_t bits : security_levels) {
            level_->addItem(tr("Level %1").arg(bits));
        }
        level_->setCurrentText(tr("Level %1").arg(default_security));
        for (const QSpinBox* box : {voters_, options_}) {
            QObject::connect(box, &QSpinBox::valueChanged, level_, changed);
        }
        QObject::connect(level_, &QComboBox::currentIndexChanged, level_, changed);
        picker.watch_schemes(*level_, changed);
    }

    [[nodiscard]] QLayout* layout() const { return row({voters_field_, options_field_, level_}); }

    void hide_field(Swept swept) const {
        voters_field_->setVisible(swept != Swept::voters);
        options_field_->setVisible(swept != Swept::options);
    }

    [[nodiscard]] SweepRequest request() const {
        SweepRequest request{.voters = static_cast<std::uint64_t>(voters_->value()),
                             .options = static_cast<std::size_t>(options_->value())};
        for (const std::string& scheme : picker_.schemes()) {
            request.choices.push_back(parse_choice(scheme, security_levels.at(level_->currentIndex())));
        }
        return request;
    }

private:
    QSpinBox* voters_;
    QSpinBox* options_;
    QComboBox* level_;
    const TrialPicker& picker_;
    QWidget* voters_field_;
    QWidget* options_field_;
};

class GrowthExhibit : public Exhibit {
    Q_DECLARE_TR_FUNCTIONS(GrowthExhibit)

public:
    GrowthExhibit(Page& page, TrialPicker& picker) : page_(page), fields_("swept", picker, [this] { forget(); }) {
        for (const QuantityWords& words : quantities) {
            quantity_->addItem(shown(words.meaning));
        }
        QPushButton* go = page.action_button("plot", tr("Plot"), [this] { plot(); });
        setLayout(
            column({page.idle_only(panel(row({{quantity_, 3}, {swept_, 2}, fields_.layout(), go}))), {pane_, 1}}));
        for (const QComboBox* box : {quantity_, swept_}) {
            connect(box, &QComboBox::activated, this, [this] { page_.attempt([this] { plot(); }); });
        }
        forget();
    }

    [[nodiscard]] const Figure* figure() const override { return pane_->figure(); }
    [[nodiscard]] FigureTable table() const override { return pane_->table(); }

private:
    [[nodiscard]] Swept swept() const { return static_cast<Swept>(swept_->currentIndex()); }

    void present(Figure figure) {
        pane_->show_figure(std::move(figure));
        on_change();
    }

    void forget() {
        fields_.hide_field(swept());
        present({.notes = {reason::verbatim(
                     tr("Press Plot to see how an election grows under the ticked schemes").toStdString())}});
    }

    void plot() {
        forget();
        const Quantity quantity = quantities.at(quantity_->currentIndex()).quantity;
        SweepRequest request = fields_.request();
        request.swept = swept();
        request.with_times = quantity == Quantity::time;
        page_.run(tr("Plotting"), [=, this](Progress& progress) {
            return [this, figure = figure_of(sweep(request, progress), quantity)] { present(figure); };
        });
    }

    Page& page_;
    ElectionFields fields_;
    QComboBox* quantity_ = combo_box("quantity", tr("What to plot"));
    QComboBox* swept_ = combo_box("swept", tr("Horizontal axis"), {tr("by voters"), tr("by options")});
    FigurePane* pane_ = new FigurePane("growth", tr("Curves of an election's growth"));
};

class ProjectionExhibit : public Exhibit {
    Q_DECLARE_TR_FUNCTIONS(ProjectionExhibit)

public:
    ProjectionExhibit(Page& page, TrialPicker& picker)
        : page_(page), fields_("projected", picker, [this] { present({}); }) {
        QPushButton* go = page.action_button("project", tr("Project"), [this] { project(); });
        setLayout(column({page.idle_only(panel(row({fields_.layout(), go, spring}))),
                          label(tr("Press Project to estimate this election under each ticked scheme."), Look::quiet),
                          {pane_, 1}}));
    }

    [[nodiscard]] FigureTable table() const override { return pane_->table(); }

private:
    void present(FigureTable table) {
        pane_->show_table(std::move(table), TablePane::Stretch::first);
        on_change();
    }

    void project() {
        present({});
        page_.run(tr("Projecting"), [this, one = fields_.request()](Progress& progress) {
            const Message election = reason::election_of_size(one.choices.front().security, one.options, one.voters);
            return [this, table = ranking_table(rank_schemes(one.voters, one.options, one.choices, progress),
                                                election)] { present(table); };
        });
    }

    Page& page_;
    ElectionFields fields_;
    TablePane* pane_ = new TablePane("projection", "projection_notes", tr("Projection for my election"));
};

} // namespace

Exhibit* growth_exhibit(Page& page, TrialPicker& picker) {
    return new GrowthExhibit(page, picker);
}

Exhibit* projection_exhibit(Page& page, TrialPicker& picker) {
    return new ProjectionExhibit(page, picker);
}

} // namespace ciphertally::gui
