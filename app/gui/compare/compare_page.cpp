#include "app/compare/search.hpp"
#include "app/gui/charts/figure_drawing.hpp"
#include "app/gui/compare/election_exhibits.hpp"
#include "app/gui/compare/run_exhibits.hpp"
#include "app/gui/compare/run_shelf.hpp"
#include "app/gui/pages.hpp"
#include "crypto/arithmetic/parallel.hpp"

#include <QTabWidget>

namespace ciphertally::gui {
namespace {

/// The limit holds for the whole process, so it lasts only as long as a run.
struct ThreadLimit {
    explicit ThreadLimit(std::size_t threads) { limit_threads(threads); }
    ThreadLimit(const ThreadLimit&) = delete;
    ThreadLimit& operator=(const ThreadLimit&) = delete;
    ~ThreadLimit() { limit_threads(0); }
};

class ComparePage : public Page {
    Q_DECLARE_TR_FUNCTIONS(ComparePage)

public:
    explicit ComparePage(Shell& host) : Page(host, "compare_page", tr("Compare schemes")) {
        QWidget* settings =
            panel(column({{scrolling(column({picker_})), 1},
                          action_button("measure", tr("Measure"), [this] { measure(); }, Emphasis::primary)}));
        settings->setFixedWidth(19 * fontMetrics().height());
        add_tab(of_runs_[0], tr("Bars"));
        add_tab(of_runs_[1], tr("Curves"));
        add_tab(of_runs_[2], tr("Table"));
        add_tab(growth_exhibit(*this, *picker_), tr("Growth"));
        add_tab(projection_exhibit(*this, *picker_), tr("My election"));
        add_tab(shelf_, {});
        add_tab(of_runs_[3], {});
        QBoxLayout* sides = row({idle_only(settings), {column({{tabs_, 1}, idle_only(panel(file_buttons()))}), 1}});
        sides->setSpacing(24);
        set_body(sides);
        connect(tabs_, &QTabWidget::currentChanged, this, [this] { offer_exports(); });
        show_runs();
    }

    [[nodiscard]] QString unsaved() const override {
        return shelf_->has_unsaved() ? tr("The comparison's measurements are not saved.") : QString();
    }

    bool take_dropped(const std::vector<Path>& files) override {
        if (files.front().extension() != ".json") {
            return false;
        }
        load(files);
        return true;
    }

private:
    void add_tab(QWidget* tab, const QString& name) {
        tab->layout()->setContentsMargins(0, 10, 0, 0);
        tabs_->addTab(tab, name);
        if (auto* exhibit = dynamic_cast<Exhibit*>(tab)) {
            exhibit->on_change = [this] { offer_exports(); };
        }
    }

    [[nodiscard]] const Exhibit* exhibit() const { return dynamic_cast<const Exhibit*>(tabs_->currentWidget()); }

    QLayout* file_buttons() {
        QPushButton* open = action_button("load_run", tr("Load runs…"), [this] {
            ask_files(*this, {FileQuestion::Kind::open_many, tr("Load saved runs")},
                      [this](const std::vector<Path>& files) { attempt([&] { load(files); }); });
        });
        save_ = action_button("save_run", tr("Save the run…"), [this] { shelf_->save_selected(); });
        figure_exports_ =
            panel(row({figure_button("export_pdf", "PDF", pdf_of), figure_button("export_svg", "SVG", svg_of),
                       figure_button("export_image", "PNG", png_of)}));
        table_exports_ = panel(
            row({table_button("export_csv", "CSV", "csv", [](const Exhibit& one) { return one.csv(); }),
                 table_button("export_latex", "LaTeX", "tex", [](const Exhibit& one) { return to_latex(one.table()); }),
                 table_button("export_markdown", "Markdown", "md",
                              [](const Exhibit& one) { return to_markdown(one.table()); })}));
        return row({open, save_, spring, figure_exports_, table_exports_});
    }

    QPushButton* figure_button(const char* name, const QString& format, std::string (*contents_of)(const Drawing&)) {
        const QString title = tr("Export the figure as %1").arg(format);
        return named(action_button(name, format + "…",
                                   [=, this] {
                                       save_text(title, tr("figure.%1").arg(format.toLower()),
                                                 contents_of(drawing_of(*exhibit()->figure(), paper_stationery())));
                                   }),
                     name, title);
    }

    QPushButton* table_button(const char* name, const QString& format, const QString& ending,
                              std::string (*contents_of)(const Exhibit&)) {
        const QString title = tr("Export the table as %1").arg(format);
        return named(
            action_button(name, format + "…",
                          [=, this] { save_text(title, tr("table.%1").arg(ending), contents_of(*exhibit())); }),
            name, title);
    }

    void offer_exports() {
        save_->setEnabled(shelf_->count() > 0);
        figure_exports_->setEnabled(exhibit() != nullptr && exhibit()->figure() != nullptr);
        table_exports_->setEnabled(exhibit() != nullptr && !exhibit()->table().rows.empty());
    }

    void load(const std::vector<Path>& files) {
        run(tr("Loading"), [this, files](Progress& /*progress*/) {
            std::vector<Run> loaded(files.size());
            std::ranges::transform(files, loaded.begin(), read_run);
            return [this, files, loaded] {
                for (std::size_t i = 0; i < files.size(); ++i) {
                    shelf_->add_loaded(loaded[i], files[i]);
                }
            };
        });
    }

    void measure() {
        BenchOptions options = picker_->sampling();
        options.on_update = [this, paper = picker_->paper()](Run so_far) {
            so_far.paper = paper;
            post([this, so_far] { shelf_->take_measured(so_far); });
        };
        run(tr("Measuring"), [this, trials = picker_->trials(), threads = picker_->threads(),
                              searches = picker_->searches(), options](Progress& progress) {
            const ThreadLimit limit(threads);
            const Run finished = run_trials(trials, options, progress);
            return searches ? [this, finished] { announce_winners(finished); } : Action();
        });
        shelf_->begin_run();
        if (dynamic_cast<const RunExhibit*>(exhibit()) == nullptr) {
            tabs_->setCurrentIndex(0);
        }
    }

    void announce_winners(const Run& finished) {
        Messages said;
        std::ranges::transform(winners_of(finished), std::back_inserter(said), &Winner::message);
        tell(Tone::note, shown(paragraph_of(said)));
    }

    void show_runs() {
        const std::vector<Run> runs = shelf_->ticked();
        for (RunExhibit* one : of_runs_) {
            one->show_runs(runs);
        }
        const std::size_t omitted = of_runs_.back()->table().rows.size();
        const int omissions_tab = tabs_->indexOf(of_runs_.back());
        tabs_->setTabVisible(omissions_tab, omitted > 0);
        tabs_->setTabText(omissions_tab, tr("Left out (%1)").arg(omitted));
        tabs_->setTabText(tabs_->indexOf(shelf_), tr("Runs (%1)").arg(shelf_->count()));
    }

    TrialPicker* picker_ = new TrialPicker(*this);
    QTabWidget* tabs_ = tab_widget("compare_tabs", tr("Views of the comparison"));
    RunShelf* shelf_ = new RunShelf(*this, [this] { show_runs(); });
    std::array<RunExhibit*, 4> of_runs_ = {bars_exhibit(), curves_exhibit(), measurements_exhibit(),
                                           omissions_exhibit()};
    QPushButton* save_ = nullptr;
    QWidget* figure_exports_ = nullptr;
    QWidget* table_exports_ = nullptr;
};

} // namespace

Page* compare_page(Shell& shell) {
    return new ComparePage(shell);
}

} // namespace ciphertally::gui
