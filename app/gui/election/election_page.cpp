#include "app/election/authority/voter_lists.hpp"
#include "app/election/voting/ballot_files.hpp"
#include "app/gui/election/backup_page.hpp"
#include "app/gui/election/board_view.hpp"
#include "app/gui/election/overview.hpp"
#include "app/gui/election/results_view.hpp"
#include "app/gui/pages.hpp"
#include "app/gui/parts/table.hpp"

#include <QFormLayout>
#include <QTabBar>
#include <QTabWidget>
#include <QTimer>

namespace ciphertally::gui {
namespace {

/// Every refusal is listed. Past this many of the accepted, the board lists the rest.
constexpr std::size_t most_listed_receipts = 10'000;

struct Import {
    std::vector<Cells> refused;
    std::vector<Cells> accepted;
    std::uint64_t taken = 0;
};

int step_of(Phase phase) {
    switch (phase) {
    case Phase::ready:
        return 1;
    case Phase::open:
        return 2;
    case Phase::closed:
    case Phase::tallied:
    case Phase::decrypted:
        return 3;
    case Phase::finished:
        return 5;
    default:
        return 0;
    }
}

class ElectionPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(ElectionPage)

public:
    ElectionPage(Shell& host, Path file)
        : Page(host, "election_page", shown(file.filename().string())), file_(std::move(file)) {
        tabs_->tabBar()->setAccessibleName(tabs_->accessibleName());
        QPushButton* audit =
            action_button("audit_election", tr("Audit"), [this] { shell().add(audit_page(shell(), file_)); });
        title_->setText(windowTitle());
        set_body(column({row({{title_, 1}, back_up_, export_, audit}), steps_, facts_, {tabs_, 1000}, spring}));
        for (QWidget* part : std::initializer_list<QWidget*>{back_up_, export_, steps_, tabs_}) {
            part->hide();
        }
        idle_only(export_);
        idle_only(back_up_);
        auto* watch = new QTimer(this);
        connect(watch, &QTimer::timeout, this, [this] { look_again(); });
        watch->start(3000);
        run(
            tr("Opening"),
            [this, file = file_](Progress& progress) {
                return [this, overview = read_overview(file, progress)] { present(overview); };
            },
            [this] {
                if (!now_) {
                    facts_->present(
                        column({label(tr("This file did not open. If it is an election or a record, Audit shows what "
                                         "is wrong with it. If it is damaged, File > Restore a backup replaces it."),
                                      Look::quiet)}));
                }
            });
    }

    [[nodiscard]] Path subject() const override { return now_ || is_busy() ? file_ : Path(); }

    bool take_dropped(const std::vector<Path>& files) override {
        if (!is_election() || is_board(files.front())) {
            return false;
        }
        if (now_->state.phase == Phase::open && files.front().extension() != ".reply") {
            import_ballots(files);
        } else if (now_->trustees) {
            take_replies(desk(), files);
        } else {
            return false;
        }
        return true;
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { look_again(); }

private:
    [[nodiscard]] bool is_election() const { return now_ && now_->source == Overview::Source::election; }

    static bool is_board(const Path& file) {
        try {
            (void)BoardLines(file, no_progress());
            return true;
        } catch (const Error&) {
            return false;
        }
    }

    ElectionDesk desk() {
        return {*this, [this](const QString& caption, const Change& made) { change(caption, made); },
                [this](const std::vector<Path>& files) { import_ballots(files); }};
    }

    /// Booths, trustees and other programs write to the same file.
    void look_again() {
        if (!is_election() || !isVisible() || is_busy()) {
            return;
        }
        if (watcher_.running()) {
            looks_again_ = true;
            return;
        }
        watcher_.start(
            [this, known = *now_, changes = changes_](Progress& progress) -> Action {
                const BoardFile board(known.file, BoardFile::Access::read, progress);
                const bool may_rehearse = known.trustees && known.trustees->stage == TrusteeStage::rehearsing;
                if (board.size() == known.entries && !may_rehearse) {
                    return {};
                }
                return [this, changes, overview = read_overview(known.file, progress)] {
                    if (changes == changes_) {
                        present(overview);
                    }
                };
            },
            [this](const Action& outcome) {
                attempt(outcome);
                if (std::exchange(looks_again_, false)) {
                    look_again();
                }
            });
    }

    void change(const QString& caption, const Change& made, const Action& finally = {}) {
        ++changes_;
        run(
            caption,
            [this, made, file = file_](Progress& progress) {
                ElectionFile election(file, ElectionFile::Access::write, progress);
                const auto news = made(election, progress);
                return [this, news, overview = read_overview(file, no_progress())] {
                    present(overview);
                    tell(news.first, news.second);
                };
            },
            [this, finally] {
                look_again();
                if (finally) {
                    finally();
                }
            });
    }

    void import_ballots(const std::vector<Path>& files_and_folders) {
        const auto import = std::make_shared<Import>();
        const auto note = [import](const Path& file, const Admission& receipt) {
            const Cell name{shown(file.filename().string()), {}, Tone::plain, shown(file.string())};
            if (!receipt.accepted()) {
                import->refused.push_back({name, {tr("✗ Refused"), {}, Tone::bad}, {shown(*receipt.refusal)}});
            } else if (++import->taken <= most_listed_receipts) {
                import->accepted.push_back(
                    {name,
                     {receipt.replaces ? tr("✓ Cast, replacing one") : tr("✓ Cast"), {}, Tone::good},
                     {shown(tracking_text(receipt.code))}});
            }
        };
        change(
            tr("Importing ballots"),
            [=](ElectionFile& election, Progress& progress) {
                cast_files(election, ballot_files(files_and_folders), note, progress);
                return std::pair(import->refused.empty() ? Tone::good : Tone::warning,
                                 tr("Ballots cast: %1. Refused: %2.")
                                     .arg(number_text(import->taken), number_text(import->refused.size())));
            },
            [this, import] { show_import(*import); });
    }

    void show_import(Import& import) {
        std::vector<Cells> rows = std::move(import.refused);
        rows.insert(rows.end(), import.accepted.begin(), import.accepted.end());
        if (rows.empty()) {
            return;
        }
        if (imported_ == nullptr) {
            imported_ = new Table("imported", tr("Imported ballot files"));
            add_tab(imported_, tr("Last import"));
        }
        imported_->fill({tr("File"), tr("Outcome"), tr("Reason, or tracking code")}, std::move(rows), 2);
        tabs_->setCurrentWidget(imported_->parentWidget());
    }

    void add_tab(QWidget* contents, const QString& name) {
        QBoxLayout* inside = column({contents});
        inside->setContentsMargins(0, 10, 0, 0);
        tabs_->addTab(panel(inside), name);
    }

    void present(const Overview& overview) {
        if (overview.source == Overview::Source::packet) {
            shell().add(trustee_page(shell(), file_));
            return shell().remove(this);
        }
        const std::optional<Overview> before = std::exchange(now_, overview);
        if (!before) {
            lay_out();
        }
        const Phase phase = overview.state.phase;
        if (board_ != nullptr) {
            board_->catch_up(overview.ballots, phase >= Phase::tallied);
        }
        if (!before || before->entries != overview.entries) {
            show_facts();
            show_details();
        }
        if (before && before->is_at_step_of(overview)) {
            return;
        }
        steps_->stand_at(step_of(phase));
        tabs_->setTabText(0, phase == Phase::finished ? tr("Results") : tr("Next step"));
        tabs_->setCurrentIndex(0);
        export_->setVisible(is_election() && phase >= Phase::open && phase != Phase::finished);
        if (phase == Phase::finished) {
            main_->present(results_view(*this, overview.state.results(), file_));
            if (!is_election()) {
                tell(Tone::note,
                     tr("This is the result that the record claims. Press Audit to check it against the ballots."));
            }
        } else {
            main_->present(scrolling(column({idle_only(next_step_panel(desk(), overview)), spring})));
        }
    }

    void lay_out() {
        const QString title = shown(now_->state.plan->definition().title);
        setWindowTitle(is_election() ? title : tr("%1 (record)").arg(title));
        title_->setText(windowTitle());
        shell().remember(file_);
        add_tab(main_ = new Stage, {});
        if (is_election()) {
            add_tab(board_ = new BoardView(file_), tr("Ballot board"));
        }
        add_tab(details_ = new Stage, tr("Details"));
        back_up_->setVisible(is_election());
        steps_->show();
        tabs_->show();
    }

    void show_facts() {
        const ElectionState& state = now_->state;
        const Electorate all = state.plan->electorate();
        QString turnout = tr("Voters: %1").arg(number_text(all.voters));
        if (state.phase >= Phase::closed) {
            turnout = tr("Turnout: %1").arg(shown(state.turnout().text()));
        } else if (state.phase == Phase::open && is_election()) {
            turnout =
                tr("Turnout: %1").arg(shown(Turnout{{now_->voted, now_->voted}, {all.voters, all.voters}}.text()));
        }
        QBoxLayout* line = row({{label(turnout, Look::body, "turnout"), 1}});
        if (state.phase >= Phase::open) {
            line->addLayout(form({{tr("Fingerprint"), hash_view("fingerprint", tr("Fingerprint"), state.fingerprint)}}),
                            2);
        }
        facts_->present(line);
    }

    void show_details() {
        const Plan& plan = *now_->state.plan;
        QBoxLayout* buttons = row({action_button("check_challenge_file", tr("Check a challenged ballot"),
                                                 [this] { shell().add(challenge_page(shell(), file_)); })});
        QFormLayout* facts =
            form({{tr("File"), label(shown(file_.string()), Look::body, "file")},
                  {tr("Scheme"),
                   label(tr("%1 at %2 bits").arg(shown(plan.choice().text()), number_text(plan.choice().security)))},
                  {tr("One ballot"), label(bytes_text(static_cast<double>(plan.ballot_bytes())))},
                  {tr("Sizes"), label(paragraphs(plan.reasons()).replace("\n\n", " "))},
                  {tr("Trust"), label(shown(plan.scheme().standing().explanation))}});
        const auto add_hash = [&](const char* name, const QString& caption, const Digest& hash) {
            facts->addRow(label(caption, Look::quiet), hash_view(name, caption, hash));
        };
        if (const auto ceremony = now_->state.ceremony_hash()) {
            add_hash("ceremony", tr("Ceremony"), *ceremony);
        }
        if (now_->state.phase >= Phase::tallied) {
            add_hash("tally_head", tr("Tally head"), now_->state.tally_head);
        }
        if (is_election()) {
            add_hash("head", tr("Head"), now_->head);
            buttons->addWidget(idle_only(action_button("export_turnout", tr("Export who has voted…"), [this] {
                save_as(tr("Export who has voted"), tr("turnout.csv"),
                        [file = file_](const Path& table, Progress& progress) {
                            write_turnout(ElectionFile(file, ElectionFile::Access::read, progress), table,
                                          Overwrite::allow);
                        });
            })));
        }
        buttons->addStretch();
        details_->present(scrolling(column({card(facts), buttons, spring})));
    }

    Path file_;
    std::optional<Overview> now_;
    int changes_ = 0; ///< Tells a look that began before this page's latest change, and so is stale.
    bool looks_again_ = false;

    QLabel* title_ = label({}, Look::title, "election_title");
    QPushButton* export_ = action_button("export_record", tr("Export the public record…"), [this] {
        export_record_from(*this, file_, now_->state.plan->definition().title);
    });
    QPushButton* back_up_ = action_button("back_up", tr("Back up…"), [this] { ask_to_back_up(*this, file_); });
    StepStrip* steps_ = new StepStrip(
        "phases", {tr("Make the key"), tr("Open voting"), tr("Collect ballots"), tr("Decrypt"), tr("Result")});
    Stage* facts_ = new Stage;
    QTabWidget* tabs_ = named(new QTabWidget, "election_tabs", tr("Parts of the election"));
    Stage* main_ = nullptr;
    Stage* details_ = nullptr;
    BoardView* board_ = nullptr;
    Table* imported_ = nullptr;
    Task watcher_;
};

} // namespace

Page* election_page(Shell& shell, const Path& election_or_record) {
    return new ElectionPage(shell, election_or_record);
}

} // namespace ciphertally::gui
