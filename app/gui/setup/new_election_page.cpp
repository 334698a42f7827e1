#include "app/election/authority/editing.hpp"
#include "app/election/authority/trustee_desk.hpp"
#include "app/election/board/exposure.hpp"
#include "app/gui/pages.hpp"
#include "app/gui/parts/facts_list.hpp"
#include "app/gui/setup/ballot_editor.hpp"
#include "app/gui/setup/cost_card.hpp"
#include "app/gui/setup/files_picker.hpp"
#include "app/gui/setup/pickers.hpp"
#include "app/gui/setup/reserve_editor.hpp"
#include "app/gui/setup/voters_editor.hpp"
#include "app/model/cautions.hpp"
#include "app/server/ballot_server.hpp"
#include "app/text/words.hpp"

#include <QStackedWidget>
#include <QTimer>

namespace ciphertally::gui {
namespace {

enum Step { ballot_step, voters_step, key_step, summary_step };

class NewElectionPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(NewElectionPage)

public:
    NewElectionPage(Shell& host, const Path& source) : Page(host, "new_election_page", tr("New election")) {
        for (QWidget* step : std::initializer_list<QWidget*>{ballot_, voters_, key_panel(), summary_panel()}) {
            stack_->addWidget(step);
        }
        aside_->setFixedWidth(24 * fontMetrics().height());
        QBoxLayout* sides = row({{idle_only(stack_), 1}, idle_only(aside_)});
        sides->setSpacing(24);
        set_body(
            column({steps_, {sides, 1}, idle_only(panel(row({back_, spring, ballot_->preview_button(), next_})))}));
        pause_->setSingleShot(true);
        pause_->setInterval(100);
        connect(pause_, &QTimer::timeout, this, [this] { show_cost(); });
        scheme_->on_change = reserve_->on_change = [this] { pause_->start(); };
        voters_->on_change = [this] { follow_voters(); };
        custody_->on_change = [this] { explain_custody(); };
        explain_custody();
        turn_to(ballot_step);
        QTimer::singleShot(0, ballot_, [this] { ballot_->setFocus(); });
        if (!source.empty()) {
            start_from(source);
        }
    }

    [[nodiscard]] QString unsaved() const override {
        return ballot_->is_edited() ? tr("The new election has not been created, and its ballot is not saved.")
                                    : QString();
    }

    bool take_dropped(const std::vector<Path>& files) override {
        const bool is_roll = stack_->currentIndex() == voters_step && !BoardFile::recognises(files.front());
        if (is_roll) {
            voters_->open(files.front());
        }
        return is_roll;
    }

private:
    void start_from(const Path& source) {
        run(tr("Reading the ballot"), [this, source](Progress& progress) {
            const ElectionState earlier =
                BoardLines::recognises(source) ? read_state(BoardLines(source, progress)) : ElectionState();
            return [this, earlier, definition = definition_in_file(source, progress)] {
                ballot_->load(definition);
                if (earlier.plan) {
                    keep_settings(earlier);
                }
            };
        });
    }

    void keep_settings(const ElectionState& earlier) {
        scheme_->set_choice(earlier.plan->choice());
        if (earlier.version() != oldest_format) {
            reserve_->set_reserve(earlier.plan->reserve());
        }
        if (earlier.ceremony) {
            custody_->set_trustees(earlier.ceremony->quorum(), earlier.ceremony->names());
        }
        tell(Tone::note, tr("The ballot and the settings are those of “%1”. Check the title and the closing time. You "
                            "give the voters again, and they get new codes.")
                             .arg(shown(earlier.plan->definition().title)));
    }

    QWidget* key_panel() {
        return scrolling(column(
            {label(tr("Who can open the count?"), Look::heading), custody_note_, custody_,
             folded("choose_scheme", tr("For specialists: choose the encryption"), panel(column({scheme_, phones_}))),
             spring}));
    }

    void explain_custody() {
        custody_note_->setText(
            custody_->has_trustees()
                ? tr("Each trustee keeps a share of the key, and it takes more than half of them to decrypt. No one of "
                     "them can read a ballot, and the count goes ahead as long as enough of them keep their shares.")
                : tr("One key holder is simplest. But that person could read every ballot, and if their key file or "
                     "passphrase is lost, nobody can count the votes. For an election that matters, choose trustees."));
    }

    QWidget* summary_panel() {
        QBoxLayout* sides = row({{scrolling(column({summary_, spring})), 3}, {scrolling(column({files_})), 2}});
        sides->setSpacing(24);
        return panel(sides);
    }

    [[nodiscard]] std::shared_ptr<const Plan> plan() const {
        return std::make_shared<const Plan>(ballot_->definition(), voters_->electorate(), scheme_->choice(),
                                            reserve_->reserve());
    }

    void follow_voters() {
        if (const std::optional<Electorate> voters = voters_->total()) {
            reserve_->set_voters(*voters);
        }
        stack_->currentIndex() == summary_step ? summarise() : pause_->start();
    }

    void show_cost() {
        cost_->show_plan([this] {
            auto planned = plan();
            custody_->tell_turns(planned->scheme());
            const auto obstacle = obstacle_to_phones(planned->choice(), planned->version());
            phones_->say(Tone::warning, obstacle ? shown(*obstacle) : QString());
            return planned;
        });
    }

    void turn_to(int step) {
        stack_->setCurrentIndex(step);
        steps_->stand_at(step);
        aside_->setVisible(step == voters_step || step == key_step);
        reserve_card_->setVisible(step == voters_step);
        back_->setEnabled(step != ballot_step);
        next_->setText(step == summary_step ? tr("Create the election") : tr("Next"));
        setFocus();
        if (!aside_->isHidden()) {
            pause_->start();
        }
    }

    void go_on() {
        switch (stack_->currentIndex()) {
        case ballot_step: {
            const Definition definition = ballot_->checked();
            turn_to(voters_step);
            voters_->set_definition(definition);
            return follow_voters();
        }
        case voters_step:
            validate(reserve_->reserve(), sum_of(voters_->electorate()));
            return turn_to(key_step);
        case key_step:
            summarise();
            return turn_to(summary_step);
        default:
            return finish();
        }
    }

    static QWidget* caution(const char* name, const Message& message, QPushButton* remedy) {
        auto* notice = new Notice(name, Tone::warning, shown(message));
        notice->layout()->addWidget(remedy);
        return notice;
    }

    [[nodiscard]] QLayout* cautions(const Definition& definition) {
        QBoxLayout* lines = column({});
        for (const Message& message : voters_->cautions()) {
            lines->addWidget(
                caution("weights_caution", message,
                        action_button("one_vote_each", tr("One vote each"), [this] { voters_->drop_weights(); })));
        }
        for (std::size_t i = 0; i < definition.contests.size(); ++i) {
            for (const Message& message : cautions_about({.contests = {definition.contests[i]}})) {
                lines->addWidget(
                    caution("contest_caution", message, action_button("mend_contest", tr("Change it"), [this, i] {
                                turn_to(ballot_step);
                                ballot_->turn_to_contest(i);
                            })));
            }
        }
        lines->addWidget(new Notice("disclosures", Tone::note, paragraphs(disclosures_of(definition))));
        return lines;
    }

    [[nodiscard]] QString custody_text() const {
        const std::optional<Quorum> quorum = custody_->quorum();
        const std::vector<std::string> names = custody_->names();
        if (!quorum) {
            return tr("one key holder");
        }
        return tr("any %1 of %2 trustees").arg(quorum->threshold).arg(quorum->trustees) +
               (names.empty() ? QString() : ": " + shown(listed(names)));
    }

    void summarise() {
        const std::shared_ptr<const Plan> planned = plan();
        std::vector<Fact> facts = summary_facts(*planned);
        facts.push_back({tr("Counted by").toStdString(), custody_text().toStdString()});
        if (const Choice& choice = planned->choice();
            choice.text() != default_scheme || choice.security != default_security) {
            facts.push_back(
                {tr("Encryption").toStdString(),
                 tr("%1 at %2 bits").arg(shown(choice.text()), number_text(choice.security)).toStdString()});
        }
        summary_->present(column(
            {label(tr("Is this right?"), Look::heading), cautions(planned->definition()), card(facts_list(facts)),
             label(tr("You can still edit the ballot until voting opens. Voters can be added only from the reserve."),
                   Look::quiet)}));
        files_->suggest(planned->definition().title);
    }

    void finish() {
        run(tr("Creating the election"), [this, files = files_->files(), planned = plan(), quorum = custody_->quorum(),
                                          names = custody_->names(),
                                          source = voters_->roll_source()](Progress& progress) {
            const std::shared_ptr<const GivenRoll> given = source();
            files.create(*planned, given->roll, given->sheet, progress);
            QStringList places;
            QStringList warnings;
            for (const Path& file : files.of_codes()) {
                places << path_text(file);
                warnings << paragraphs(privacy_warnings(file));
            }
            try {
                if (quorum) {
                    ElectionFile election(files.election, ElectionFile::Access::write, progress);
                    start_ceremony(election, *quorum, names, false, progress);
                }
            } catch (const Error& error) {
                warnings << tr("The trustees' ceremony has not started, so start it below. %1").arg(message_of(error));
            }
            warnings.removeAll({});
            return [=, this] { hand_over(files.election, places, warnings); };
        });
    }

    void hand_over(const Path& file, const QStringList& places, const QStringList& warnings) {
        const QStringList news{
            tr("The election is created. The voters' codes are in %1").arg(places.join(tr(" and ")))};
        Page* election = election_page(shell(), file);
        shell().add(election);
        election->tell(warnings.isEmpty() ? Tone::good : Tone::warning, (news + warnings).join('\n'));
        shell().remove(this);
    }

    StepStrip* steps_ = new StepStrip("wizard_steps", {tr("Ballot"), tr("Voters"), tr("Key"), tr("Check and create")});
    QStackedWidget* stack_ = new QStackedWidget;
    BallotEditor* ballot_ = new BallotEditor(*this);
    VotersEditor* voters_ = new VotersEditor(*this);
    ReserveEditor* reserve_ = new ReserveEditor;
    QWidget* reserve_card_ = card(column({reserve_}));
    CostCard* cost_ = new CostCard;
    QWidget* aside_ = scrolling(column({reserve_card_, cost_, spring}));
    CustodyPicker* custody_ = new CustodyPicker;
    QLabel* custody_note_ = label({}, Look::quiet);
    SchemePicker* scheme_ = SchemePicker::for_elections();
    Notice* phones_ = new Notice("phones_obstacle");
    Stage* summary_ = new Stage;
    FilesPicker* files_ = new FilesPicker;
    QPushButton* back_ = action_button("back", tr("Back"), [this] { turn_to(stack_->currentIndex() - 1); });
    QPushButton* next_ = action_button("next", tr("Next"), [this] { go_on(); }, Emphasis::primary);
    QTimer* pause_ = new QTimer(this);
};

} // namespace

Page* new_election_page(Shell& shell, const Path& source) {
    return new NewElectionPage(shell, source);
}

} // namespace ciphertally::gui
