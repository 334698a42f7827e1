#include "app/election/audit/audit.hpp"
#include "app/election/reports/fault_lists.hpp"
#include "app/election/reports/reports.hpp"
#include "app/election/reports/result_blocks.hpp"
#include "app/election/voting/look_up.hpp"
#include "app/gui/audit/audit_form.hpp"
#include "app/gui/audit/faults_view.hpp"
#include "app/gui/documents/blocks_view.hpp"
#include "app/gui/documents/saving.hpp"
#include "app/gui/pages.hpp"
#include "app/gui/parts/facts_list.hpp"
#include "app/gui/parts/table.hpp"
#include "app/text/names.hpp"
#include "app/text/reasons/audit.hpp"

#include <QFormLayout>
#include <QLineEdit>
#include <QTabWidget>

namespace ciphertally::gui {
namespace {

class AuditPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(AuditPage)

public:
    AuditPage(Shell& host, const Path& file, std::shared_ptr<const TemporaryFolder> home)
        : Page(host, "audit_page", tr("Audit")), home_(std::move(home)) {
        QPushButton* start = action_button("run_audit", tr("Audit"), [this] { run_audit(); }, Emphasis::primary);
        QWidget* inputs = panel(column(
            {row({{form({{tr("Election or record"), file_}}), 1}, start}),
             folded("more_checks", tr("Also check what was published or what voters hold, or go on from a checkpoint"),
                    form_)}));
        inputs->layout()->setSpacing(2);

        side_->addTab(tab_of(column({faults_})), tr("Faults"));
        side_->addTab(tab_of(column({result_})), tr("Audited result"));
        side_->addTab(tab_of(column({summary_})), tr("Summary"));
        side_->addTab(tab_of(lookup()), tr("Find a ballot"));
        QBoxLayout* sides = row({{checks_, 1}, {side_, 1}});
        sides->setSpacing(16);
        set_body(column({idle_only(inputs), verdict_, {sides, 1}, idle_only(exports_)}));

        file_->on_change = [this] { reset(); };
        reset();
        if (!file.empty()) {
            file_->set_path(file);
            run_audit();
        }
    }

    bool take_dropped(const std::vector<Path>& files) override {
        if (!is_busy()) {
            file_->set_path(files.front());
            run_audit();
        }
        return true;
    }

private:
    enum Side { faults_side, result_side, summary_side };

    QLayout* lookup() {
        QLineEdit* code = line_edit("find_code", tr("Tracking code"), tr("Tracking code"));
        QPushButton* find = action_button("find_ballot", tr("Find"), [this, code] {
            found_->clear();
            run(tr("Looking"), [this, file = file_->path(),
                                wanted = parse_tracking_code(code->text().toStdString())](Progress& progress) {
                return [this, where = look_up(file, wanted, std::nullopt, progress)] {
                    const bool is_sure = report_ && report_->verdict != Verdict::invalid;
                    const Tone tone = where.replaced_by == 0 && is_sure ? Tone::good : Tone::warning;
                    found_->say(where.position == 0 ? Tone::bad : tone,
                                is_sure || where.position == 0
                                    ? shown(where.message())
                                    : tr("%1 That is only what the record claims: it has not passed an audit.")
                                          .arg(shown(where.message())));
                };
            });
        });
        connect(code, &QLineEdit::returnPressed, find, &QPushButton::click);
        return column({label(tr("Type the tracking code from a voter's receipt."), Look::quiet),
                       row({{code, 1}, idle_only(find)}), found_, spring});
    }

    void reset() {
        report_.reset();
        verdict_->clear();
        found_->clear();
        exports_->hide();
        side_->setTabVisible(faults_side, false);
        side_->setTabVisible(result_side, false);
        side_->setCurrentIndex(summary_side);
        summary_->present(
            column({label(tr("An audit checks every ballot, their sum and its decryption. It needs no key, and "
                             "learns nothing about any vote."),
                          Look::quiet),
                    spring}));
        std::vector<CheckResult> waiting;
        for (int number = 1; number <= static_cast<int>(Check::result); ++number) {
            waiting.push_back({static_cast<Check>(number), CheckStatus::not_reached, reason::not_run_yet()});
        }
        show_checks(waiting);
    }

    void run_audit() {
        tell(Tone::plain, {});
        reset();
        const Path file = file_->path();
        AuditOptions options = form_->options();
        options.on_change = [this](const std::vector<CheckResult>& checks) {
            post([this, checks] { show_checks(checks); });
        };
        setWindowTitle(tr("Audit of %1").arg(shown(file.filename().string())));
        run(
            tr("Auditing"),
            [this, file, options](Progress& progress) {
                return [this, report = audit(file, options, progress)] {
                    report_ = report;
                    conclude();
                };
            },
            [this] {
                if (!report_) {
                    reset();
                }
            });
    }

    void show_checks(const std::vector<CheckResult>& checks) {
        std::vector<Cells> rows;
        for (const CheckResult& check : checks) {
            const QString claim = shown(claim_of(check.check));
            Cell status{tr("✓ Passed"), {}, Tone::good};
            Cell finding{shown(check.finding)};
            if (check.status == CheckStatus::failed) {
                status = {tr("✗ Failed"), {}, Tone::bad};
                finding = {shown(check.finding), {}, Tone::bad, tr("What should hold: %1").arg(claim)};
            } else if (check.status == CheckStatus::not_reached) {
                status = {report_ ? tr("– Not run") : tr("… Waiting")};
                finding = {claim, {}, Tone::plain, shown(check.finding)};
            }
            rows.push_back({number_cell(static_cast<std::uint64_t>(check.check)), status, finding});
        }
        checks_->fill({tr("No."), tr("Outcome"), tr("Check")}, std::move(rows), 2);
    }

    void conclude() {
        const AuditReport& report = *report_;
        show_checks(report.checks);
        const Tone unless_valid = report.verdict == Verdict::invalid ? Tone::bad : Tone::warning;
        verdict_->say(report.verdict == Verdict::valid ? Tone::good : unless_valid, shown(report.conclusion()));
        exports_->show();
        layout()->activate(); // So that the checks are scrolled at their final height.
        summary_->present(scrolling(summary_of(report)));
        if (const auto results = report.audited_results()) {
            doc::Blocks blocks = turnout_blocks(results->turnout);
            doc::append(blocks, decision_blocks(*results));
            result_->present(scrolling(column({blocks_view(blocks, "audited"), spring})));
            turn_to(result_side);
        }
        if (report.verdict == Verdict::invalid) {
            faults_->present(
                faults_view(report, [this](std::uint64_t entry, const QString& fault) { browse(entry, fault); }));
            turn_to(faults_side);
            const auto fault = std::ranges::find(report.checks, CheckStatus::failed, &CheckResult::status);
            checks_->scrollTo(checks_->model()->index(static_cast<int>(fault - report.checks.begin()), 0),
                              QAbstractItemView::PositionAtCenter);
        }
        if (report.circumstances.saved_checkpoint) {
            tell(Tone::plain, shown(reason::checkpoint_saved(report.entries)));
        }
        if (!home_) {
            shell().remember(report.circumstances.file);
        }
    }

    void turn_to(Side side) {
        side_->setTabVisible(side, true);
        side_->setCurrentIndex(side);
    }

    static QLayout* summary_of(const AuditReport& report) {
        QBoxLayout* lines = facts_list(audit_facts(report));
        for (const auto& [heading, notes] : {std::pair(tr("Replaced by a later ballot"), replaced_among_sought(report)),
                                             {tr("What no audit can check"), report.trust()}}) {
            if (!notes.empty()) {
                lines->addSpacing(6);
                lines->addWidget(label(heading, Look::strong));
                lines->addWidget(label(paragraphs(notes), Look::quiet));
            }
        }
        lines->addStretch();
        return lines;
    }

    void browse(std::uint64_t entry, const QString& fault) {
        attempt([&] { shell().add(record_page(shell(), report_->circumstances.file, entry, fault, home_)); });
    }

    QWidget* exports() {
        QLineEdit* auditor = line_edit("auditor", tr("Your name, for the report"), tr("Your name, for the report"));
        const auto saver = [=, this](const char* name, const QString& text, const QString& ending) {
            return action_button(name, text, [=, this] {
                save_document(*this, tr("Save the report"), tr("audit") + ending,
                              [report = audit_document(*report_, clean_name(auditor->text().toStdString()))](
                                  Progress&) { return report; });
            });
        };
        return panel(row({action_button("browse_record", tr("Browse the record"), [this] { browse(1, {}); }),
                          spring,
                          {auditor, 1},
                          saver("save_report_pdf", tr("Save the report to sign…"), ".pdf"),
                          saver("save_report", tr("As HTML…"), ".html"),
                          action_button("save_report_json", tr("As JSON…"), [this] {
                              save_text(tr("Save the report"), tr("audit.json"), audit_json(*report_));
                          })}));
    }

    std::shared_ptr<const TemporaryFolder> home_;
    std::optional<AuditReport> report_;

    FileField* file_ = new FileField("audit_file", {FileQuestion::Kind::open, tr("The election or record to audit")});
    AuditForm* form_ = new AuditForm;
    Notice* verdict_ = new Notice("verdict", Look::heading);
    Table* checks_ = new Table("checks", tr("The audit's checks"));
    QTabWidget* side_ = tab_widget("audit_tabs", tr("Findings"));
    Stage* faults_ = new Stage;
    Stage* result_ = new Stage;
    Stage* summary_ = new Stage;
    Notice* found_ = new Notice("whereabouts");
    QWidget* exports_ = exports();
};

} // namespace

Page* audit_page(Shell& shell, const Path& election_or_record, std::shared_ptr<const TemporaryFolder> home) {
    return new AuditPage(shell, election_or_record, std::move(home));
}

} // namespace ciphertally::gui
