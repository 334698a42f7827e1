#include "app/compare/bench.hpp"
#include "app/compare/estimate.hpp"
#include "app/compare/papers.hpp"
#include "app/gui/compare/run_figures.hpp"
#include "app/gui/compare/trial_picker.hpp"
#include "app/gui/pages.hpp"
#include "app/gui/setup/pickers.hpp"
#include "app/model/electorate.hpp"
#include "app/model/limits.hpp"

#include <QBuffer>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>
#include <QTabBar>
#include <QTabWidget>

namespace ciphertally::gui {
namespace {

class ComparePage : public Page {
    Q_DECLARE_TR_FUNCTIONS(ComparePage)

public:
    explicit ComparePage(Shell& host) : Page(host, "compare_page", tr("Compare schemes")) {
        QWidget* settings =
            panel(column({{scrolling(column({picker_})), 1},
                          action_button("measure", tr("Measure"), [this] { measure(); }, Emphasis::primary)}));
        settings->setFixedWidth(19 * fontMetrics().height());
        tabs_->tabBar()->setAccessibleName(tabs_->accessibleName());
        add_tab(column({row({bar_operation_,
                             {label(tr("Longer is faster. Whiskers span the middle half of the samples."), Look::quiet),
                              1}}),
                        {bars_, 1}}),
                tr("Bars"));
        add_tab(column({row({curve_operation_, against_, spring}), {curves_, 1}}), tr("Curves"));
        add_tab(column({table_}), tr("Table"));
        add_tab(projection_tab(), tr("My election"));
        add_tab(column({omissions_}), tr("Left out"));
        table_->allow_sorting();
        for (QComboBox* box : {bar_operation_, curve_operation_, against_}) {
            box->setMinimumContentsLength(24);
            connect(box, &QComboBox::activated, this, [this] { show_run(); });
        }
        QBoxLayout* sides =
            row({idle_only(settings), {column({{tabs_, 1}, origin_, idle_only(panel(file_buttons()))}), 1}});
        sides->setSpacing(24);
        set_body(sides);
        connect(tabs_, &QTabWidget::currentChanged, this, [this] { offer_exports(); });
        show_run();
    }

    [[nodiscard]] QString unsaved() const override {
        return is_saved_ ? QString() : tr("The comparison's measurements are not saved.");
    }

    bool take_dropped(const std::vector<Path>& files) override {
        if (files.front().extension() != ".json") {
            return false;
        }
        load(files.front());
        return true;
    }

private:
    enum Tab { bars_tab, curves_tab, table_tab, election_tab, omissions_tab };

    void add_tab(QLayout* contents, const QString& name) {
        contents->setContentsMargins(0, 10, 0, 0);
        tabs_->addTab(panel(contents), name);
    }

    QLayout* file_buttons() {
        save_ = action_button("save_run", tr("Save the run…"), [this] {
            save_text(tr("Save the run"), tr("comparison.json"), to_saved_run(run_), [this] { is_saved_ = true; });
        });
        csv_ = action_button("export_csv", tr("Export CSV…"),
                             [this] { save_text(tr("Export the measurements"), tr("comparison.csv"), to_csv(run_)); });
        image_ = action_button("export_image", tr("Export the chart…"), [this] {
            QBuffer png;
            (tabs_->currentIndex() == curves_tab ? curves_ : bars_)->picture().save(&png, "PNG");
            save_text(tr("Export the chart"), tr("comparison.png"), png.data().toStdString());
        });
        QPushButton* open = action_button("load_run", tr("Load a run…"), [this] {
            ask_file({FileQuestion::Kind::open, tr("Load a saved run")}, [this](const Path& file) { load(file); });
        });
        return row({open, save_, csv_, image_, spring});
    }

    void offer_exports() {
        const bool has_figures = !run_.measurements.empty();
        save_->setEnabled(has_figures);
        csv_->setEnabled(has_figures);
        image_->setEnabled(has_figures && tabs_->currentIndex() <= curves_tab);
        origin_->setVisible(tabs_->currentIndex() != election_tab);
    }

    void load(const Path& file) {
        run(tr("Loading"), [this, file](Progress& /*progress*/) {
            return [this, loaded = read_run(file)] {
                run_ = loaded;
                is_saved_ = true;
                show_run();
            };
        });
    }

    void measure() {
        BenchOptions options;
        options.on_measurement = [this](const Measurement& one) {
            post([this, one] {
                run_.measurements.push_back(one);
                is_saved_ = false;
                show_run();
            });
        };
        options.on_omission = [this](const Omission& one) {
            post([this, one] {
                run_.omissions.push_back(one);
                show_run();
            });
        };
        run(tr("Measuring"), [trials = picker_->trials(), options](Progress& progress) {
            (void)run_trials(trials, options, progress);
            return Action();
        });
        run_ = {this_machine(), picker_->paper()};
        is_saved_ = true;
        if (tabs_->currentIndex() > table_tab) {
            tabs_->setCurrentIndex(bars_tab);
        }
        show_run();
    }

    /// Lists the operations that have been measured, and returns the chosen one.
    Operation chosen_operation(QComboBox& box) const {
        std::vector<Operation> measured = all_operations();
        std::erase_if(measured, [this](Operation one) {
            return std::ranges::count(run_.measurements, one, &Measurement::operation) == 0;
        });
        QVariantList wanted;
        QVariantList listed;
        for (const Operation one : measured) {
            wanted << static_cast<int>(one);
        }
        for (int i = 0; i < box.count(); ++i) {
            listed << box.itemData(i);
        }
        if (wanted != listed) {
            // Key generation is measured first, but says the least, so it does not stay chosen.
            const QVariant kept = box.count() > 1 ? box.currentData() : QVariant();
            box.clear();
            for (const Operation one : measured) {
                box.addItem(shown(meaning_of(one)), static_cast<int>(one));
            }
            const int index = box.findData(kept.isValid() ? kept : static_cast<int>(Operation::encrypt));
            box.setCurrentIndex(index >= 0 ? index : box.count() - 1);
        }
        box.setEnabled(!measured.empty());
        return static_cast<Operation>(box.currentData().toInt());
    }

    void show_run() {
        const auto caption = [](Operation operation) { return tr("%1: per second").arg(shown(meaning_of(operation))); };
        const Operation barred = chosen_operation(*bar_operation_);
        bars_->show_bars(run_.measurements.empty()
                             ? tr("Tick what to compare, and press Measure. Bars appear as they are measured.")
                             : caption(barred),
                         bars_of(run_, barred), Scale::logarithmic_if_needed);
        const Operation curved = chosen_operation(*curve_operation_);
        const auto against = static_cast<Against>(against_->currentIndex());
        std::vector<Curve> curves = curves_of(run_, curved, against);
        const QString lack = against == Against::security ? tr("Measure at two or more security levels to see curves.")
                                                          : tr("Measure two or more message sizes to see curves.");
        const QString words = curves.empty() ? lack : tr("%1, %2").arg(caption(curved), against_->currentText());
        curves_->show_curves(words, std::move(curves));
        fill_with_measurements(*table_, run_);

        std::vector<Cells> rows;
        rows.reserve(run_.omissions.size());
        for (const Omission& one : run_.omissions) {
            rows.push_back({{shown(one.scheme)},
                            number_cell(one.security),
                            {shown(name_of(one.operation))},
                            {message_of(std::runtime_error(one.reason))}});
        }
        tabs_->setTabVisible(omissions_tab, !rows.empty());
        tabs_->setTabText(omissions_tab, tr("Left out (%1)").arg(rows.size()));
        omissions_->fill({tr("Scheme"), tr("Level"), tr("Operation"), tr("Why")}, std::move(rows), 3);
        origin_->setText(origin());
        offer_exports();
    }

    [[nodiscard]] QString origin() const {
        if (run_.measurements.empty()) {
            return {};
        }
        QString text = tr("Measured on %1 (%2, threads: %3), %4.")
                           .arg(shown(run_.machine.cpu), shown(run_.machine.vector_level),
                                number_text(std::ranges::max(run_.measurements, {}, &Measurement::threads).threads),
                                shown(run_.machine.date).left(10));
        if (const auto paper = std::ranges::find(papers(), run_.paper, &Paper::name); paper != papers().end()) {
            text +=
                ' ' + tr("The paper's figures, in the table, come from other hardware: %1").arg(shown(paper->hardware));
        }
        return text;
    }

    QLayout* projection_tab() {
        QSpinBox* voters = spin_box("projected_voters", tr("Number of voters"), 1, limits::voters, 10'000);
        QSpinBox* options =
            spin_box("projected_options", tr("Number of options"), 1, limits::options, default_ballot_options);
        QComboBox* level = combo_box("projected_level", tr("Security level"));
        for (const std::size_t bits : security_levels) {
            level->addItem(tr("%1 bits").arg(bits));
        }
        level->setCurrentText(tr("%1 bits").arg(default_security));
        QPushButton* go = action_button("project", tr("Project"), [=, this] {
            project(voters->value(), options->value(), security_levels.at(level->currentIndex()));
        });
        projection_->allow_sorting();
        show_projection({});
        return column({idle_only(panel(
                           row({form({{tr("Voters"), voters}}), form({{tr("Options"), options}}), level, go, spring}))),
                       label(tr("For the ticked schemes, on this computer, if every voter picks one option. These are "
                                "projections, right to within a factor of about two."),
                             Look::quiet),
                       {projection_, 1}});
    }

    void project(std::uint64_t voters, int options, std::size_t level) {
        Definition definition{.title = "Projection", .contests = {{.name = "Contest"}}};
        for (int i = 1; i <= options; ++i) {
            definition.contests.front().options.push_back(std::to_string(i));
        }
        std::vector<Choice> choices;
        for (const std::string& scheme : picker_->schemes()) {
            choices.push_back(parse_choice(scheme, level));
        }
        run(tr("Projecting"), [=, this](Progress& progress) {
            return [this, ranking = rank_schemes(definition, electorate_of(definition, voters), choices, progress)] {
                show_projection(ranking);
            };
        });
    }

    void show_projection(const Ranking& ranking) {
        const auto time = [](double seconds) { return Cell{duration_text(seconds), seconds}; };
        const auto size = [](std::uint64_t bytes) {
            return Cell{bytes_text(static_cast<double>(bytes)), static_cast<double>(bytes)};
        };
        std::vector<Cells> rows;
        rows.reserve(ranking.estimates.size());
        for (const Estimate& one : ranking.estimates) {
            rows.push_back({{shown(one.choice.text())},
                            time(one.election_seconds()),
                            time(one.vote_seconds),
                            time(one.audit_seconds),
                            size(one.ballot_bytes),
                            size(one.record_bytes),
                            {one.has_joint_keys ? tr("made jointly") : tr("split")},
                            standing_cell(one.standing)});
        }
        for (const Ranking::Unfit& one : ranking.unfit) {
            rows.push_back({{shown(one.scheme)},
                            {},
                            {},
                            {},
                            {},
                            {},
                            {},
                            {tr("✗ Cannot hold it"), {}, Tone::warning, message_of(std::runtime_error(one.reason))}});
        }
        projection_->fill({tr("Scheme"), tr("Whole count"), tr("Voter waits"), tr("Audit"), tr("Ballot"), tr("Record"),
                           tr("Trustees' key"), tr("Standing")},
                          std::move(rows), -1);
    }

    Run run_;
    bool is_saved_ = true;

    TrialPicker* picker_ = new TrialPicker(*this);
    QTabWidget* tabs_ = named(new QTabWidget, "compare_tabs", tr("Views of the comparison"));
    QComboBox* bar_operation_ = combo_box("bar_operation", tr("Operation"));
    Chart* bars_ = new Chart("bars", tr("Chart of the throughputs"));
    QComboBox* curve_operation_ = combo_box("curve_operation", tr("Operation"));
    QComboBox* against_ = combo_box("against", tr("Horizontal axis"),
                                    {tr("against the security level"), tr("against the message's bits")});
    Chart* curves_ = new Chart("curves", tr("Curves of the throughputs"));
    Table* table_ = new Table("measurements", tr("Measurements"));
    Table* projection_ = new Table("projection", tr("Projection for my election"));
    Table* omissions_ = new Table("omissions", tr("Trials that cannot exist"));
    QLabel* origin_ = label({}, Look::quiet, "origin");
    QPushButton* save_ = nullptr;
    QPushButton* csv_ = nullptr;
    QPushButton* image_ = nullptr;
};

} // namespace

Page* compare_page(Shell& shell) {
    return new ComparePage(shell);
}

} // namespace ciphertally::gui
