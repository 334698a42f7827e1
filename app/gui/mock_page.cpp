#include "app/election/mock/mock.hpp"
#include "app/election/reports/working_blocks.hpp"
#include "app/gui/documents/blocks_view.hpp"
#include "app/gui/election/results_view.hpp"
#include "app/gui/lab/lab_pages.hpp"
#include "app/gui/pages.hpp"
#include "app/gui/reading/reading_view.hpp"
#include "app/gui/setup/pickers.hpp"
#include "app/model/cautions.hpp"
#include "app/model/limits.hpp"
#include "app/text/reasons/mock.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>
#include <QStackedWidget>
#include <QTabWidget>

namespace ciphertally::gui {
namespace {

constexpr std::string_view election_name = "mock.db";

class MockPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(MockPage)

public:
    MockPage(Shell& host, bool start) : Page(host, "mock_page", tr("Mock election")) {
        QWidget* made_up =
            panel(form({{tr("Voters"), voters_}, {tr("Options"), options_}, {tr("Each chooses"), choose_}}));
        QWidget* replayed = panel(column({file_,
                                          label(tr("Pabulib, PrefLib, BLT, NIST JSON, or a table in CSV, xlsx or ods. "
                                                   "Its votes are stored only encrypted."),
                                                Look::quiet),
                                          row({turn_, spring})}));
        QWidget* settings = panel(column(
            {{scrolling(column({label(tr("Votes"), Look::strong), source_, made_up, replayed,
                                label(tr("Methods"), Look::strong), method_boxes(), label(tr("Key"), Look::strong),
                                custody_, folded("choose_scheme", tr("Scheme and options"), scheme_), spring})),
              1},
             action_button("run_mock", tr("Run the mock election"), [this] { run_election(); }, Emphasis::primary)}));
        settings->setFixedWidth(21 * fontMetrics().height());
        choose_->setSpecialValueText(tr("One, or any ranking"));
        replayed->hide();
        connect(source_, &QComboBox::currentIndexChanged, this, [=, this](int index) {
            made_up->setVisible(index == 0);
            replayed->setVisible(index == 1);
            show_reading(index == 1 && !home_);
        });
        file_->on_change = [this] { attempt([this] { open_votes(file_->path()); }); };
        sides_->addWidget(panel(column({stages_, {outcome_, 1}})));
        sides_->addWidget(panel(
            column({label(tr("Check how the file is read"), Look::heading), {idle_only(reading_), 1000}, spring})));
        show_reading(false);
        QBoxLayout* sides = row({idle_only(settings), {sides_, 1}});
        sides->setSpacing(24);
        set_body(sides);
        wait_with(
            tr("A mock election plays every part, from the key to the audit, through the same code as a real one. "
               "Then it compares the decrypted totals with a plain count."));
        if (start) {
            run_election();
        }
    }

    bool take_dropped(const std::vector<Path>& files) override {
        open_votes(files.front());
        return true;
    }

private:
    void open_votes(const Path& file) {
        reading_->open(file);
        file_->set_path(file);
        source_->setCurrentIndex(1);
        show_reading(true);
    }

    void show_reading(bool on) {
        const bool has_file = !reading_->file().empty();
        sides_->setCurrentIndex(on && has_file ? 1 : 0);
        turn_->setText(on ? tr("Show the last result") : tr("Show how the file is read"));
        turn_->setVisible(has_file && (!on || home_));
    }

    [[nodiscard]] ReadingView::Reader prepare_reader() {
        previewed_under_ = first_method();
        return [method = previewed_under_](const Path& file, const ReadingChoices& choices, Progress& progress) {
            return ReadingView::Outcome{preview_cast_votes(file, choices, progress, method)};
        };
    }

    [[nodiscard]] std::optional<Method> first_method() const {
        const auto first = std::ranges::find_if(methods_, [](const auto& entry) { return entry.second->isChecked(); });
        return first == methods_.end() ? std::nullopt : std::optional(first->first);
    }

    /// The method changes what a table's numbers are taken for.
    void follow_method() {
        if (sides_->currentIndex() == 1 && first_method() && first_method() != previewed_under_) {
            reading_->read(reading_->choices());
        }
    }

    QLayout* method_boxes() {
        QBoxLayout* boxes = column({});
        boxes->setSpacing(2);
        for (const MethodSummary& method : all_methods()) {
            const QString title = shown(std::string(method.title));
            QCheckBox* box = check_box(("mock_" + std::string(method.name)).c_str(), title);
            box->setToolTip(shown((*method.purpose)()));
            box->setChecked(method.method == Method::points);
            connect(box, &QCheckBox::clicked, this, [this] { attempt([this] { follow_method(); }); });
            boxes->addWidget(methods_.emplace_back(method.method, box).second);
        }
        boxes->addWidget(label(tr("Tick several to count the same votes side by side."), Look::quiet));
        return boxes;
    }

    void wait_with(const QString& words) {
        QLabel* text = label(words, Look::quiet);
        text->setAlignment(Qt::AlignCenter);
        outcome_->present(card(centred(text, 480)));
    }

    [[nodiscard]] std::function<MockVotes(Progress&)> vote_source() const {
        std::vector<Method> methods;
        for (const auto& [method, box] : methods_) {
            if (box->isChecked()) {
                methods.push_back(method);
            }
        }
        require(!methods.empty(), ErrorCode::invalid_input, reason::no_method_chosen);
        if (source_->currentIndex() == 1) {
            return [file = file_->path(), methods, choices = reading_->choices()](Progress& progress) {
                return replayed_votes(file, methods, choices, progress);
            };
        }
        const auto choose = choose_->value() == 0 ? std::nullopt : std::optional<std::size_t>(choose_->value());
        return [voters = voters_->value(), options = options_->value(), choose, methods](Progress& /*progress*/) {
            return made_up_votes(voters, options, choose, methods);
        };
    }

    void show_stages(int current, const StageSeconds& seconds) {
        QStringList times;
        for (const double spent : seconds) {
            times << (spent > 0 ? duration_text(spent) : QString());
        }
        stages_->stand_at(current, times);
    }

    void run_election() {
        MockOptions options{scheme_->choice(), custody_->quorum()};
        options.on_stage = [this](MockStage stage, const StageSeconds& seconds) {
            post([=, this] { show_stages(static_cast<int>(stage), seconds); });
        };
        const auto source = vote_source();
        const auto home = std::make_shared<const TemporaryFolder>();
        home_.reset();
        show_reading(false);
        show_stages(-1, {});
        wait_with(tr("The totals appear here once they are decrypted and audited."));
        run(
            tr("Reading the votes"),
            [this, source, options, home, is_made_up = source_->currentIndex() == 0](Progress& progress) {
                MockVotes votes = source(progress);
                for (const Doubt& doubt : votes.reading ? votes.reading->doubts : std::vector<Doubt>()) {
                    votes.warnings.push_back(doubt.message.sentence());
                }
                for (const Message& disclosure : disclosures_of(votes.definition)) {
                    votes.warnings.push_back(disclosure.sentence());
                }
                progress.check();
                return [this, home, is_made_up, warnings = votes.warnings, reading = votes.reading,
                        report = run_mock(home->path() / election_name, votes, options, progress)] {
                    home_ = home;
                    made_up_ = is_made_up ? report.marks_of : nullptr;
                    present(report);
                    if (reading) {
                        reading_->present(*reading);
                    }
                    tell(Tone::warning, paragraphs(warnings).replace("\n\n", " "));
                };
            },
            [this] {
                if (!home_) {
                    show_stages(-1, {});
                    show_reading(source_->currentIndex() == 1);
                }
            });
    }

    void present(const MockReport& report) {
        show_stages(mock_stage_count, report.seconds);
        const bool is_sound = report.totals_match && report.audit.verdict == Verdict::valid;
        const QString match = report.totals_match ? tr("The decrypted totals equal the plain count.")
                                                  : tr("The decrypted totals DIFFER from the plain count.");
        const QString checks =
            report.audit.verdict == Verdict::valid ? tr("The audit passed.") : shown(report.audit.conclusion());
        outcome_->present(
            column({row({{new Notice("mock_verdict", is_sound ? Tone::good : Tone::bad, match + ' ' + checks), 1},
                         idle_only(action_button("explain_count", tr("How was this counted?"), [this] { explain(); })),
                         idle_only(action_button("tamper", tr("Tamper with a copy"), [this] { tamper(); }))}),
                    {figures_of(report), 1}}));
    }

    QWidget* figures_of(const MockReport& report) {
        QWidget* each = results_view(*this, report.results, home_->path() / election_name, report.plain_totals);
        const std::vector<ContestResult>& contests = report.results.contests;
        if (contests.front().contest.method == contests.back().contest.method) {
            return each;
        }
        QTabWidget* tabs = named(new QTabWidget, "mock_views", tr("Views of the result"));
        tabs->addTab(scrolling(column({card(blocks_view(side_by_side_blocks(report.results), "methods")), spring})),
                     tr("Side by side"));
        tabs->addTab(each, tr("Each method"));
        return tabs;
    }

    void explain() { shell().add(count_page(shell(), home_->path() / election_name, home_, made_up_)); }
    void tamper() { shell().add(tamper_page(shell(), home_->path() / election_name, home_)); }

    std::shared_ptr<const TemporaryFolder> home_;       ///< Holds the election whose result is on show.
    std::function<Marks(const VerifyingKey&)> made_up_; ///< Its voters' marks, if they are made up.

    QComboBox* source_ = combo_box("mock_source", tr("Where the votes come from"),
                                   {tr("Made-up voters"), tr("A past election's cast-vote file")});
    QSpinBox* voters_ = spin_box("mock_voters", tr("Number of voters"), 1, limits::voters, 200);
    QSpinBox* options_ = spin_box("mock_options", tr("Number of options"), 1, limits::options, 6);
    QSpinBox* choose_ = spin_box("mock_choose", tr("Options that each voter chooses"), 0, limits::options, 0);
    std::vector<std::pair<Method, QCheckBox*>> methods_;
    FileField* file_ = new FileField("mock_file", {FileQuestion::Kind::open, tr("The cast-vote file")});
    CustodyPicker* custody_ = new CustodyPicker(false);
    SchemePicker* scheme_ = SchemePicker::for_elections();
    StepStrip* stages_ = new StepStrip(
        "mock_stages", {tr("Key"), tr("Encrypt"), tr("Collect"), tr("Tally"), tr("Decrypt"), tr("Audit")});
    Stage* outcome_ = new Stage;
    ReadingView* reading_ = new ReadingView(*this, [this] { return prepare_reader(); });
    std::optional<Method> previewed_under_;
    QStackedWidget* sides_ = new QStackedWidget;
    QPushButton* turn_ = button("turn_view", {}, [this] { show_reading(sides_->currentIndex() == 0); }, Emphasis::link);
};

} // namespace

Page* mock_page(Shell& shell, bool start) {
    return new MockPage(shell, start);
}

} // namespace ciphertally::gui
