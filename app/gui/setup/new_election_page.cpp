#include "app/compare/estimate.hpp"
#include "app/election/authority/editing.hpp"
#include "app/election/authority/new_election.hpp"
#include "app/election/authority/trustee_desk.hpp"
#include "app/election/board/exposure.hpp"
#include "app/gui/pages.hpp"
#include "app/gui/setup/ballot_editor.hpp"
#include "app/gui/setup/code_slips.hpp"
#include "app/gui/setup/pickers.hpp"
#include "app/gui/setup/voters_editor.hpp"

#include <QCheckBox>
#include <QDir>
#include <QFormLayout>
#include <QStackedWidget>
#include <QTimer>

namespace ciphertally::gui {
namespace {

enum Step { ballot_step, voters_step, key_step, files_step };

/// The sizes and the times of the election as it stands.
class CostCard : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(CostCard)

public:
    CostCard() {
        setLayout(column({scrolling(column({stage_, spring}))}));
        setFixedWidth(26 * fontMetrics().height());
    }

    void present(const std::function<std::shared_ptr<const Plan>()>& make_plan) {
        task_.cancel();
        try {
            plan_ = make_plan();
        } catch (const Error& error) {
            plan_.reset();
            return stage_->present(card(column(
                {label(tr("Size and time"), Look::heading), label(message_of(error), Look::quiet, "plan_problem")})));
        }
        for (QLabel** time : {&vote_time_, &count_time_}) {
            *time = label(tr("measuring…"), Look::body, time == &vote_time_ ? "vote_time" : "count_time");
        }
        const auto ballot = static_cast<double>(plan_->ballot_bytes());
        const auto record = static_cast<double>(plan_->ballot_line_bytes() * plan_->electorate().voters);
        Messages reasons = plan_->reasons();
        reasons.push_back(reason::verbatim(plan_->scheme().standing().explanation));
        stage_->present(card(column(
            {label(tr("Size and time"), Look::heading),
             form({{tr("Voters"), label(number_text(plan_->electorate().voters))},
                   {tr("Key"), label(tr("room for %1 bits of totals").arg(number_text(plan_->sizes().capacity_bits)),
                                     Look::body, "key_size")},
                   {tr("One ballot"), label(bytes_text(ballot), Look::body, "ballot_size")},
                   {tr("All ballots"), label(bytes_text(record))},
                   {tr("A voter waits"), vote_time_},
                   {tr("Key, count, audit"), count_time_}}),
             label(tr("Times are rough, for this computer and a full turnout."), Look::quiet),
             folded("why", tr("Why these sizes?"), label(paragraphs(reasons), Look::body, "reasons"))})));
        measure();
    }

private:
    static QString roughly(double seconds) {
        return seconds < 1 ? tr("under a second") : tr("about %1").arg(duration_text(seconds));
    }

    void measure() {
        if (task_.running() || !plan_) {
            return;
        }
        task_.start(
            [this, plan = plan_](Progress& progress) {
                return [this, plan, cost = estimate(*plan, progress)] {
                    if (plan == plan_) {
                        vote_time_->setText(roughly(cost.vote_seconds));
                        count_time_->setText(roughly(cost.election_seconds()));
                    }
                };
            },
            [this, plan = plan_](const Action& outcome) {
                if (plan != plan_) {
                    return measure();
                }
                try {
                    outcome();
                } catch (const std::exception& error) {
                    vote_time_->setText(tr("unknown"));
                    count_time_->setText(message_of(error));
                }
            });
    }

    Stage* stage_ = new Stage;
    QLabel* vote_time_ = nullptr;
    QLabel* count_time_ = nullptr;
    std::shared_ptr<const Plan> plan_;
    Task task_;
};

struct NewFiles {
    Path election;
    std::optional<Path> table;
    std::optional<Path> slips;

    [[nodiscard]] std::vector<Path> of_codes() const {
        std::vector<Path> files;
        for (const auto& file : {table, slips}) {
            if (file) {
                files.push_back(*file);
            }
        }
        return files;
    }
};

void create_files(const NewFiles& files, const Plan& plan, const Roll& roll, Progress& progress) {
    std::vector<CodeFile> code_files;
    if (files.slips) {
        code_files.push_back({*files.slips, [&](NewFile& output, std::span<const VoterCode> codes) {
                                  write_code_slips(output, plan.definition(), roll, codes, progress);
                              }});
    }
    if (files.table) {
        code_files.push_back(code_table(*files.table, roll));
    }
    create_election(files.election, plan, roll, {}, code_files, Overwrite::refuse, progress);
}

class NewElectionPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(NewElectionPage)

public:
    NewElectionPage(Shell& host, const Path& source) : Page(host, "new_election_page", tr("New election")) {
        for (QWidget* step : std::initializer_list<QWidget*>{ballot_, voters_, key_panel(), files_panel()}) {
            stack_->addWidget(step);
        }
        QBoxLayout* sides = row({{idle_only(stack_), 1}, cost_});
        sides->setSpacing(24);
        set_body(column({steps_, {sides, 1}, idle_only(panel(row({back_, spring, next_})))}));
        pause_->setSingleShot(true);
        pause_->setInterval(100);
        connect(pause_, &QTimer::timeout, this, [this] { cost_->present([this] { return plan(); }); });
        voters_->on_change = scheme_->on_change = [this] { pause_->start(); };
        custody_->on_change = [this] { explain_custody(); };
        explain_custody();
        turn_to(ballot_step);
        QTimer::singleShot(0, ballot_, [this] { ballot_->setFocus(); });
        if (!source.empty()) {
            run(tr("Reading the ballot"), [this, source](Progress& progress) {
                return [this, definition = definition_in_file(source, progress)] { ballot_->load(definition); };
            });
        }
    }

    [[nodiscard]] QString unsaved() const override {
        return ballot_->is_edited() ? tr("The new election has not been created, and its ballot is not saved.")
                                    : QString();
    }

private:
    QWidget* key_panel() {
        return scrolling(column(
            {label(tr("Who can open the count?"), Look::heading), custody_, custody_note_, label({}),
             label(tr("Encryption"), Look::heading),
             label(tr("The recommended scheme suits any election, and needs no trusted machine to make its key."),
                   Look::quiet),
             folded("choose_scheme", tr("Choose the scheme and its options"), scheme_), spring}));
    }

    void explain_custody() {
        custody_note_->setText(
            custody_->has_trustees()
                ? tr("Each trustee keeps a share of the key, and it takes more than half of them to decrypt. No one of "
                     "them can read a ballot, and the count goes ahead as long as enough of them keep their shares.")
                : tr("Simplest. But that person could read every ballot, and if their key file or passphrase is lost, "
                     "nobody can count the votes. For an election that matters, choose trustees."));
    }

    QWidget* files_panel() {
        const auto optional = [](QCheckBox* box, const char* name, FileField* field, bool on) {
            box->setObjectName(name);
            box->setChecked(on);
            field->setEnabled(on);
            connect(box, &QCheckBox::toggled, field, &QWidget::setEnabled);
            return column({box, field});
        };
        election_file_->on_change = [this] {
            if (!election_file_->is_empty()) {
                suggest_files(election_file_->path());
            }
        };
        return scrolling(column(
            {label(tr("Where to keep the election"), Look::heading), summary_, election_file_, label({}),
             label(tr("The voters' codes"), Look::heading),
             label(
                 tr("They are saved now, and cannot be shown again. Give each voter their own, and then destroy these "
                    "files: whoever has a code can vote with it."),
                 Look::quiet),
             optional(wants_table_, "wants_table", table_file_, true),
             optional(wants_slips_, "wants_slips", slips_file_, false), spring}));
    }

    void suggest_files(const Path& election) {
        const Path stem = election.parent_path() / election.stem();
        election_file_->set_path(election);
        table_file_->set_path(stem.string() + "-codes.csv");
        slips_file_->set_path(stem.string() + "-codes.pdf");
    }

    [[nodiscard]] std::shared_ptr<const Plan> plan() const {
        return std::make_shared<const Plan>(ballot_->definition(), voters_->electorate(), scheme_->choice());
    }

    void turn_to(int step) {
        stack_->setCurrentIndex(step);
        steps_->stand_at(step);
        cost_->setVisible(step != ballot_step);
        back_->setEnabled(step != ballot_step);
        next_->setText(step == files_step ? tr("Create the election") : tr("Next"));
        setFocus();
        if (step != ballot_step) {
            pause_->start();
        }
    }

    void go_on() {
        switch (stack_->currentIndex()) {
        case ballot_step: {
            const Definition definition = ballot_->definition();
            turn_to(voters_step);
            return voters_->set_definition(definition);
        }
        case voters_step:
            (void)voters_->electorate();
            return turn_to(key_step);
        case key_step:
            summarise(*plan(), custody_->quorum());
            return turn_to(files_step);
        default:
            return finish();
        }
    }

    void summarise(const Plan& planned, const std::optional<Quorum>& quorum) {
        const QString custody =
            quorum ? tr("any %1 of %2 trustees").arg(quorum->threshold).arg(quorum->trustees) : tr("one key holder");
        summary_->setText(tr("“%1” will be encrypted with %2 at %3 bits, and decrypted by %4. Once it is created, its "
                             "ballot and voters cannot be changed.")
                              .arg(shown(planned.definition().title), shown(planned.choice().text()),
                                   number_text(planned.choice().security), custody));
        if (election_file_->is_empty()) {
            const QString folder = QFileInfo(".").isWritable() ? QDir::currentPath() : QDir::homePath();
            suggest_files(path_of(folder + '/' + file_stem(planned.definition().title) + ".db"));
        }
    }

    [[nodiscard]] NewFiles chosen_files() const {
        const auto wanted = [](const QCheckBox* box, const FileField* field) {
            return box->isChecked() ? std::optional(field->path()) : std::nullopt;
        };
        NewFiles files{election_file_->path(), wanted(wants_table_, table_file_), wanted(wants_slips_, slips_file_)};
        if (!files.table && !files.slips) {
            complain(tr("Save the codes in at least one way. Without them nobody can vote."));
        }
        if (files.table == files.slips || files.table == files.election || files.slips == files.election) {
            complain(tr("Give each file a name of its own."));
        }
        require_true_ending(files.election, ".db");
        require_true_ending(files.table.value_or(Path()), ".csv");
        require_true_ending(files.slips.value_or(Path()), ".pdf");
        return files;
    }

    void finish() {
        run(tr("Creating the election"), [this, files = chosen_files(), planned = plan(), quorum = custody_->quorum(),
                                          names = custody_->names(),
                                          roll = voters_->roll_source()](Progress& progress) {
            create_files(files, *planned, *roll(), progress);
            Tone tone = Tone::good;
            QString news = tr("The election is created. The voters' codes are in %1")
                               .arg(files.table && files.slips
                                        ? tr("%1 and %2").arg(path_text(*files.table), path_text(*files.slips))
                                        : path_text(files.table ? *files.table : *files.slips));
            for (const Path& file : files.of_codes()) {
                for (const Message& warning : privacy_warnings(file)) {
                    tone = Tone::warning;
                    news += '\n' + shown(warning);
                }
            }
            try {
                if (quorum) {
                    ElectionFile election(files.election, ElectionFile::Access::write, progress);
                    start_ceremony(election, *quorum, names, false, progress);
                }
            } catch (const Error& error) {
                tone = Tone::warning;
                news +=
                    '\n' + tr("The trustees' ceremony has not started, so start it below. %1").arg(message_of(error));
            }
            return [this, files, tone, news] {
                Page* election = election_page(shell(), files.election);
                shell().add(election);
                election->tell(tone, news);
                shell().remove(this);
            };
        });
    }

    StepStrip* steps_ = new StepStrip("wizard_steps", {tr("Ballot"), tr("Voters"), tr("Key"), tr("Create")});
    QStackedWidget* stack_ = new QStackedWidget;
    BallotEditor* ballot_ = new BallotEditor(*this);
    VotersEditor* voters_ = new VotersEditor(*this);
    CustodyPicker* custody_ = new CustodyPicker;
    QLabel* custody_note_ = label({}, Look::quiet);
    SchemePicker* scheme_ = new SchemePicker;
    QLabel* summary_ = label({}, Look::quiet);
    FileField* election_file_ =
        new FileField("election_file", {FileQuestion::Kind::create, tr("The election's file"), tr("election.db")});
    QCheckBox* wants_table_ = new QCheckBox(tr("As a table (CSV), for a mail merge"));
    FileField* table_file_ =
        new FileField("codes_table", {FileQuestion::Kind::create, tr("The table of codes"), tr("codes.csv")});
    QCheckBox* wants_slips_ = new QCheckBox(tr("As slips to print and cut (PDF)"));
    FileField* slips_file_ =
        new FileField("codes_slips", {FileQuestion::Kind::create, tr("The slips with codes"), tr("codes.pdf")});
    CostCard* cost_ = new CostCard;
    QPushButton* back_ = action_button("back", tr("Back"), [this] { turn_to(stack_->currentIndex() - 1); });
    QPushButton* next_ = action_button("next", tr("Next"), [this] { go_on(); }, Emphasis::primary);
    QTimer* pause_ = new QTimer(this);
};

} // namespace

Page* new_election_page(Shell& shell, const Path& source) {
    return new NewElectionPage(shell, source);
}

} // namespace ciphertally::gui
