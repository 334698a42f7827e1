#include "app/election/audit/audit.hpp"
#include "app/election/reports/reports.hpp"
#include "app/election/voting/look_up.hpp"
#include "app/gui/pages.hpp"
#include "app/gui/parts/facts_list.hpp"
#include "app/gui/parts/receipts_field.hpp"
#include "app/gui/parts/table.hpp"
#include "app/text/reasons/audit.hpp"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTabWidget>

namespace ciphertally::gui {
namespace {

constexpr std::size_t most_shown_bytes = 6000;

class AuditPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(AuditPage)

public:
    AuditPage(Shell& host, const Path& file, std::shared_ptr<const TemporaryFolder> home)
        : Page(host, "audit_page", tr("Audit")), home_(std::move(home)) {
        QPushButton* start = action_button("run_audit", tr("Audit"), [this] { run_audit(); }, Emphasis::primary);
        QWidget* inputs = panel(column(
            {row({{form({{tr("Election or record"), file_}}), 1}, start}),
             folded("more_checks", tr("Also check its fingerprint, its tally head, voters' receipts or an older copy"),
                    panel(form({{tr("Fingerprint"), fingerprint_},
                                {tr("Tally head"), head_},
                                {tr("Older record"), older_},
                                {tr("Voters' receipts"), receipts_},
                                {QString(), exact_}})))}));
        inputs->layout()->setSpacing(2);
        entry_->setReadOnly(true);
        entry_->setTabChangesFocus(true);
        entry_->setFont(code_font());
        entry_->setWordWrapMode(QTextOption::WrapAnywhere);
        side_->tabBar()->setAccessibleName(side_->accessibleName());
        add_side(column({summary_}), tr("Summary"));
        add_side(lookup(), tr("Find a ballot"));
        add_side(column({entry_caption_, {entry_, 1}}), tr("Entry at fault"));
        QBoxLayout* sides = row({{checks_, 3}, {side_, 2}});
        sides->setSpacing(16);
        set_body(column({idle_only(inputs), verdict_, {sides, 1}}));
        connect(checks_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
                [this](const QModelIndex& index) { attempt([&] { show_entry(index.row()); }); });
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
    enum Side { summary_side, lookup_side, entry_side };

    void add_side(QLayout* contents, const QString& name) {
        contents->setContentsMargins(0, 10, 0, 0);
        side_->addTab(panel(contents), name);
    }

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
        side_->setTabVisible(entry_side, false);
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
        AuditOptions options{.fingerprint = typed_hash(fingerprint_->text()),
                             .head = typed_hash(head_->text()),
                             .receipts = receipts_->files(),
                             .rigour = exact_->isChecked() ? Rigour::exact : Rigour::batched};
        if (!older_->is_empty()) {
            options.extends = older_->path();
        }
        options.on_change = [this](const std::vector<CheckResult>& checks) {
            post([this, checks] { show_checks(checks); });
        };
        setWindowTitle(tr("Audit of %1").arg(shown(file.filename().string())));
        run(
            tr("Auditing"),
            [this, file, options](Progress& progress) {
                return [this, file, report = audit(file, options, progress)] {
                    audited_ = file;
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
        QBoxLayout* lines = facts_list(audit_facts(report));
        lines->addSpacing(6);
        lines->addWidget(label(tr("What no audit can check"), Look::strong));
        lines->addWidget(label(paragraphs(report.trust()), Look::quiet));
        lines->addStretch();
        const auto saver = [this](const char* name, const QString& text, const QString& file, auto words) {
            return idle_only(
                action_button(name, text, [=, this] { save_text(tr("Save the report"), file, words(*report_)); }));
        };
        summary_->present(
            column({{scrolling(lines), 1},
                    row({saver("save_report", tr("Save the report…"), tr("audit.html"),
                               [](const AuditReport& audited) { return doc::to_html(audit_document(audited)); }),
                         saver("save_report_json", tr("As JSON…"), tr("audit.json"), audit_json), spring})}));
        if (!home_) {
            shell().remember(audited_);
        }
        const auto fault = std::ranges::find(report.checks, CheckStatus::failed, &CheckResult::status);
        if (fault != report.checks.end()) {
            const auto index = static_cast<int>(fault - report.checks.begin());
            checks_->selectRow(index);
            checks_->scrollTo(checks_->model()->index(index, 0), QAbstractItemView::PositionAtCenter);
        }
    }

    void show_entry(int index) {
        if (!report_ || index < 0 || report_->checks.at(index).entry == 0 || is_busy()) {
            return;
        }
        run(tr("Reading the entry"), [this, file = audited_, check = report_->checks[index]](Progress& progress) {
            std::string entry;
            BoardLines(file, progress).read({}, [&](const BoardLine& line) {
                if (line.position == check.entry) {
                    entry = std::string(line.text.substr(0, most_shown_bytes)) +
                            (line.text.size() > most_shown_bytes ? "…" : "");
                }
                return line.position < check.entry;
            });
            return [this, check, entry] {
                entry_caption_->setText(shown(check.finding));
                entry_->setPlainText(shown(entry));
                side_->setTabVisible(entry_side, true);
                side_->setCurrentIndex(entry_side);
            };
        });
    }

    std::shared_ptr<const TemporaryFolder> home_;
    Path audited_;
    std::optional<AuditReport> report_;

    FileField* file_ = new FileField("audit_file", {FileQuestion::Kind::open, tr("The election or record to audit")});
    QLineEdit* fingerprint_ =
        line_edit("expected_fingerprint", tr("The published fingerprint"), tr("As the authority published it"));
    QLineEdit* head_ = line_edit("expected_head", tr("The tally head"), tr("As the trustees saw it"));
    QCheckBox* exact_ =
        named(new QCheckBox(tr("Verify each ballot by itself, with no random batches (far slower)")), "exact", {});
    FileField* older_ = new FileField("older_record", {FileQuestion::Kind::open, tr("An older copy of the record")});
    ReceiptsField* receipts_ = new ReceiptsField;
    Notice* verdict_ = new Notice("verdict", Look::heading);
    Table* checks_ = new Table("checks", tr("The audit's checks"));
    QTabWidget* side_ = named(new QTabWidget, "audit_tabs", tr("Findings"));
    Stage* summary_ = new Stage;
    Notice* found_ = new Notice("whereabouts");
    QLabel* entry_caption_ = label({}, Look::body, "fault");
    QPlainTextEdit* entry_ = named(new QPlainTextEdit, "entry", tr("The entry at fault"));
};

} // namespace

Page* audit_page(Shell& shell, const Path& election_or_record, std::shared_ptr<const TemporaryFolder> home) {
    return new AuditPage(shell, election_or_record, std::move(home));
}

} // namespace ciphertally::gui
