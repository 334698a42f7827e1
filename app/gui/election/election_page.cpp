#include "app/election/authority/voter_lists.hpp"
#include "app/election/board/ballots/ballot_rules.hpp"
#include "app/election/voting/ballot_files.hpp"
#include "app/gui/election/backup_page.hpp"
#include "app/gui/election/ballot_import.hpp"
#include "app/gui/election/board_view.hpp"
#include "app/gui/election/overview.hpp"
#include "app/gui/election/publications.hpp"
#include "app/gui/election/results_view.hpp"
#include "app/gui/election/voters_view.hpp"
#include "app/gui/lab/lab_pages.hpp"
#include "app/gui/network/network_view.hpp"
#include "app/gui/pages.hpp"
#include "app/gui/voting/ballot_preview.hpp"

#include <QFormLayout>
#include <QTabWidget>
#include <QTimer>

namespace ciphertally::gui {
namespace {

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
        QPushButton* audit =
            action_button("audit_election", tr("Audit"), [this] { shell().add(audit_page(shell(), file_)); });
        title_->setText(windowTitle());
        set_body(column(
            {row({{title_, 1}, preview_, edit_, back_up_, export_, audit}), steps_, facts_, {tabs_, 1000}, spring}));
        for (QWidget* part : std::initializer_list<QWidget*>{preview_, edit_, back_up_, export_, steps_, tabs_}) {
            part->hide();
        }
        idle_only(edit_);
        idle_only(export_);
        idle_only(back_up_);
        auto* watch = new QTimer(this);
        watch->setObjectName("watch");
        connect(watch, &QTimer::timeout, this, [this] {
            close_if_due();
            look_again();
        });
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

    [[nodiscard]] QString unsaved() const override {
        return is_serving() ? tr("“%1” is serving phones, which will lose their connection.").arg(windowTitle())
                            : QString();
    }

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

    [[nodiscard]] bool is_serving() const { return network_ != nullptr && network_->is_serving(); }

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
                [this](const std::vector<Path>& files) { import_ballots(files); }, [this] { show_network(); }};
    }

    /// Even behind another tab. If it fails, the next step offers it again.
    void close_if_due() {
        if (is_election() && now_->state.phase == Phase::open && !is_busy() && closure(now_->state, present_moment()) &&
            !std::exchange(has_tried_to_close_, true)) {
            close_and_tally(desk());
        }
    }

    /// Booths, trustees and other programs write to the same file.
    void look_again() {
        if (!is_election() || !(isVisible() || is_serving()) || is_busy()) {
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
                if (sha256(bytes_of(board.line(board.size()))) == known.head && !may_rehearse) {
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
        const auto import = std::make_shared<BallotImport>();
        change(
            tr("Importing ballots"),
            [=](ElectionFile& election, Progress& progress) {
                return import->cast(election, files_and_folders, progress);
            },
            [this, import] {
                if (import->is_empty()) {
                    return;
                }
                if (imported_ == nullptr) {
                    add_tab(imported_ = new Stage, tr("Last import"));
                }
                imported_->present(import->view(*this, *now_));
                tabs_->setCurrentWidget(imported_->parentWidget());
            });
    }

    void show_network() {
        if (network_ == nullptr) {
            add_tab(network_ = new NetworkView(*this, *now_), tr("Phones"));
        }
        tabs_->setCurrentWidget(network_->parentWidget());
    }

    void add_tab(QWidget* contents, const QString& name) { tabs_->addTab(tab_of(column({contents})), name); }

    void present(const Overview& overview) {
        if (overview.source == Overview::Source::packet || overview.source == Overview::Source::definition) {
            shell().add(overview.source == Overview::Source::packet ? trustee_page(shell(), file_)
                                                                    : new_election_page(shell(), file_));
            return shell().remove(this);
        }
        const std::optional<Overview> before = std::exchange(now_, overview);
        if (!before) {
            lay_out();
        }
        if (is_election()) {
            board_->catch_up(overview.ballots, overview.state.phase >= Phase::tallied);
            voters_->catch_up(overview);
        }
        if (!before || before->head != overview.head) {
            show_facts();
            details_->present(details_view(*this, overview));
        }
        if (!before || !before->is_at_step_of(overview)) {
            show_step();
        }
        if (network_ != nullptr) {
            network_->follow(overview);
        }
        if (turnout_ != nullptr) {
            turnout_->present(card(turnout_view(overview.turnout)));
        }
    }

    void show_step() {
        const Phase phase = now_->state.phase;
        steps_->stand_at(step_of(phase));
        steps_->setVisible(phase != Phase::finished);
        tabs_->setTabText(0, phase == Phase::finished ? tr("Results") : tr("Next step"));
        tabs_->setCurrentIndex(0);
        edit_->setVisible(is_election() && phase < Phase::open && now_->state.version() != FormatVersion::one);
        export_->setVisible(is_election() && phase >= Phase::open && phase != Phase::finished);
        turnout_ = is_election() && phase == Phase::open ? new Stage : nullptr;
        if (phase != Phase::finished) {
            QBoxLayout* parts = column({idle_only(next_step_panel(desk(), *now_)), spring});
            if (turnout_ != nullptr) {
                parts->insertWidget(1, turnout_);
            }
            return main_->present(scrolling(parts));
        }
        main_->present(results_view(*this, now_->state.results(), file_));
        if (!is_election()) {
            tell(Tone::note,
                 tr("This is the result that the record claims. Press Audit to check it against the ballots."));
        }
    }

    QWidget* lessons() {
        return panel(row({action_button(
                              "explain_count", tr("How was this counted?"),
                              [this] { shell().add(count_page(shell(), file_)); }, Emphasis::link),
                          action_button(
                              "tamper", tr("Tamper with a copy"), [this] { shell().add(tamper_page(shell(), file_)); },
                              Emphasis::link)}));
    }

    void lay_out() {
        shell().remember(file_);
        add_tab(main_ = new Stage, {});
        if (is_election()) {
            add_tab(voters_ = new VotersView(*this, *now_), tr("Voters"));
        }
        add_tab(board_ = new BoardView(shell(), file_, !is_election()), tr("Ballot board"));
        add_tab(details_ = new Stage, tr("Details"));
        tabs_->setCornerWidget(lessons());
        back_up_->setVisible(is_election());
        preview_->show();

        tabs_->show();
    }

    void show_facts() {
        const ElectionState& state = now_->state;
        const QString title = shown(state.plan->definition().title);
        setWindowTitle(is_election() ? title : tr("%1 (record)").arg(title));
        title_->setText(windowTitle());
        const bool knows_turnout = state.phase >= (is_election() ? Phase::open : Phase::closed);
        QString turnout = knows_turnout ? tr("Turnout: %1").arg(shown(now_->turnout.text()))
                                        : tr("Voters: %1").arg(number_text(now_->turnout.eligible.voters));
        if (const auto standing = now_->turnout.quorum_standing(); standing && state.phase >= Phase::closed) {
            turnout += ". " + shown(*standing);
        }
        QBoxLayout* line = row({{label(turnout, Look::body, "turnout"), 1}});
        if (state.phase >= Phase::open) {
            line->addLayout(form({{tr("Fingerprint"), hash_view("fingerprint", tr("Fingerprint"), state.fingerprint)}}),
                            2);
        }
        facts_->present(line);
    }

    Path file_;
    std::optional<Overview> now_;
    int changes_ = 0; ///< Tells a look that began before this page's latest change, and so is stale.
    bool looks_again_ = false;
    bool has_tried_to_close_ = false;

    QLabel* title_ = label({}, Look::title, "election_title");
    QPushButton* preview_ = action_button("preview_election", tr("See the ballot"),
                                          [this] { show_ballot_preview(*this, now_->state.plan->definition()); });
    QPushButton* edit_ =
        action_button("edit_election", tr("Edit…"), [this] { shell().add(edit_election_page(shell(), file_)); });
    QPushButton* export_ = action_button("export_record", tr("Export the public record…"), [this] {
        export_record_from(*this, file_, now_->state.plan->definition().title);
    });
    QPushButton* back_up_ = action_button("back_up", tr("Back up…"), [this] { ask_to_back_up(*this, file_); });
    StepStrip* steps_ = new StepStrip(
        "phases", {tr("Make the key"), tr("Open voting"), tr("Collect ballots"), tr("Decrypt"), tr("Result")});
    Stage* facts_ = new Stage;
    QTabWidget* tabs_ = tab_widget("election_tabs", tr("Parts of the election"));
    Stage* main_ = nullptr;
    Stage* details_ = nullptr;
    BoardView* board_ = nullptr;
    VotersView* voters_ = nullptr;
    Stage* turnout_ = nullptr; ///< While voting is open.
    Stage* imported_ = nullptr;
    NetworkView* network_ = nullptr;
    Task watcher_;
};

} // namespace

Page* election_page(Shell& shell, const Path& election_or_record) {
    return new ElectionPage(shell, election_or_record);
}

} // namespace ciphertally::gui
