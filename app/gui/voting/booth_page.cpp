#include "app/election/board/exposure.hpp"
#include "app/election/voting/ballot_box.hpp"
#include "app/election/voting/booth.hpp"
#include "app/election/voting/challenge.hpp"
#include "app/gui/pages.hpp"
#include "app/gui/voting/ballot_form.hpp"
#include "app/gui/voting/voter_files.hpp"
#include "app/text/reasons/voting.hpp"

#include <QLineEdit>
#include <QTimer>

namespace ciphertally::gui {
namespace {

using namespace std::chrono_literals;

// A voter who walks away must not leave a ballot, or a receipt, to the next.
constexpr auto ballot_patience = 10min;
constexpr auto receipt_patience = 2min;

class BoothPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(BoothPage)

public:
    BoothPage(Shell& host, Path file) : Page(host, "booth_page", tr("Voting booth")), file_(std::move(file)) {
        QWidget* contents = panel(column({title_, steps_, {idle_only(stage_), 1}}));
        set_body(centred(contents, 820));
        patience_->setObjectName("patience");
        patience_->setSingleShot(true);
        connect(patience_, &QTimer::timeout, this, [this] { give_up_on_voter(); });
        run(tr("Opening the booth"), [this, file = file_](Progress& progress) {
            const BoardLines lines(file, progress);
            const ElectionState state = read_state(lines);
            state.require_phase(Phase::open, reason::to_vote);
            return [this, state, has_box = lines.is_database()] {
                has_box_ = has_box;
                fingerprint_ = state.fingerprint;
                ceremony_ = state.ceremony_hash();
                title_->setText(shown(state.plan->definition().title));
                ask_for_code();
            };
        });
    }

    [[nodiscard]] QString unsaved() const override {
        return booth_ ? tr("The ballot in the voting booth has NOT been cast.") : QString();
    }

private:
    /// In larger type than the officials' pages.
    void show_screen(QLayout* contents) {
        QWidget* screen = panel(contents);
        for (QWidget* part : screen->findChildren<QWidget*>()) {
            if (part->inherits("QLabel") || part->inherits("QPushButton") || part->inherits("QSpinBox")) {
                scale_font(*part, 1.2, part->font().bold());
            }
        }
        stage_->present(screen);
    }

    void forget_voter() {
        booth_.reset();
        prepared_.reset();
        marks_.clear();
        patience_->stop();
        tell(Tone::plain, {});
    }

    void give_up_on_voter() {
        if (is_busy()) {
            return patience_->start();
        }
        for (QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (child->isWindow()) {
                child->close();
            }
        }
        booth_ ? abandon() : ask_for_code();
    }

    void abandon() {
        ask_for_code();
        tell(Tone::warning, tr("The last ballot was NOT cast. To vote, enter the code again."));
    }

    void ask_for_code() {
        forget_voter();
        steps_->stand_at(0);
        QLineEdit* code = line_edit("voter_code", tr("Your voter's code"), "XXXX-XXXX-XXXX-XXXX-XXXX-XXXX-XXXX");
        code->setInputMethodHints(Qt::ImhSensitiveData | Qt::ImhNoPredictiveText | Qt::ImhLatinOnly);
        scale_font(*code, 1.6);
        QPushButton* begin =
            action_button("begin", tr("Begin"), [this, code] { admit(code->text()); }, Emphasis::primary);
        connect(code, &QLineEdit::returnPressed, begin, &QPushButton::click);
        QPushButton* screen = action_button(
            "full_screen", is_kiosk_ ? tr("Leave full screen") : tr("Full screen"), [this] { switch_screen(); },
            Emphasis::link);
        QString hashes = tr("Fingerprint of this election: %1").arg(hash_text(fingerprint_));
        if (ceremony_) {
            hashes += '\n' + tr("Its trustees' ceremony: %1").arg(hash_text(*ceremony_));
        }
        show_screen(column(
            {spring,
             card(column(
                 {label(tr("Enter your voter's code"), Look::heading),
                  label(tr("It is on the slip or message that you were given. Capitals and hyphens do not matter."),
                        Look::quiet),
                  code, row({spring, begin})})),
             spring, spring, label(hashes, Look::quiet, "booth_hashes"), row({screen, spring})}));
        code->setFocus();
    }

    void switch_screen() {
        const auto turn = [this] {
            is_kiosk_ = !is_kiosk_;
            shell().set_kiosk(is_kiosk_);
            ask_for_code();
        };
        if (!is_kiosk_) {
            return turn();
        }
        confirm(*this, tr("Leave full screen?"), tr("This is for officials. It shows the election's other pages."),
                tr("Leave full screen"), turn);
    }

    void admit(const QString& typed) {
        run(tr("Checking the code"), [this, file = file_, code = VoterCode(typed.toStdString())](Progress& progress) {
            return [this, booth = std::make_shared<const Booth>(file, code, progress)] {
                if (booth->prospect() == Booth::Prospect::will_be_refused) {
                    ask_for_code();
                    complain(
                        tr("A ballot has already been cast with this code. If it was not yours, tell an official."));
                }
                booth_ = booth;
                mark();
                if (booth->prospect() == Booth::Prospect::replaces_earlier) {
                    tell(Tone::note,
                         tr("You have voted before. If you cast this ballot, it replaces the earlier one."));
                }
            };
        });
    }

    [[nodiscard]] const Definition& definition() const { return booth_->state().plan->definition(); }

    QPushButton* leave_button() {
        return action_button(
            "abandon", tr("Leave without voting"),
            [this] {
                confirm(*this, tr("Leave without voting?"),
                        tr("This ballot will NOT be counted. Your code stays valid."), tr("Leave without voting"),
                        [this] { abandon(); });
            },
            Emphasis::link);
    }

    void mark() {
        prepared_.reset();
        patience_->start(ballot_patience);
        steps_->stand_at(1);
        auto* ballot = new BallotForm(definition(), booth_->style(), marks_);
        auto* limit = new Notice("limit");
        ballot->on_change = [this, limit](const QString& refusal) {
            patience_->start();
            limit->say(Tone::warning, refusal);
        };
        QPushButton* next = action_button(
            "review", tr("Review my ballot"),
            [this, ballot, limit] {
                try {
                    ballot->require_complete();
                } catch (const Error& error) {
                    return limit->say(Tone::bad, message_of(error));
                }
                marks_ = ballot->marks();
                encrypt();
            },
            Emphasis::primary);
        show_screen(column({{scrolling(column({ballot, spring})), 1}, limit, row({leave_button(), spring, next})}));
        ballot->focus_first();
    }

    void encrypt() {
        run(tr("Encrypting your ballot"), [this, booth = booth_, marks = marks_](Progress& progress) {
            return [this, prepared = std::make_shared<const PreparedBallot>(booth->prepare(marks, progress))] {
                prepared_ = prepared;
                review();
            };
        });
    }

    static QLabel* code_label(const TrackingCode& code, double scale) {
        QLabel* made = label(shown(tracking_text(code)), Look::code);
        made->setObjectName("tracking_code");
        scale_font(*made, scale, true);
        return made;
    }

    void review() {
        patience_->start(ballot_patience);
        steps_->stand_at(2);
        QPushButton* cast = action_button(
            "cast", has_box_ ? tr("Cast my ballot") : tr("Save my ballot to send…"),
            [this] { has_box_ ? cast_ballot() : save_ballot(); }, Emphasis::primary);
        scale_font(*cast, 1.3, true);
        // Cast stands in the middle, where the second half of a double click on Review cannot land.
        QPushButton* back = action_button("change", tr("Change my choices"), [this] { mark(); });
        QWidget* doubt =
            folded("doubt", tr("Test this booth first (optional)"),
                   panel(column(
                       {label(tr("A challenge spoils this encrypted ballot and saves it to a file, from which another "
                                 "computer shows what it really holds. The file shows your choices to whoever gets it, "
                                 "officials too, so test with other choices than you mean to cast. You then still have "
                                 "to vote."),
                              Look::quiet),
                        row({action_button("challenge", tr("Challenge…"), [this] { challenge(); }), spring})})));
        show_screen(
            column({new Notice("not_cast", Tone::warning, tr("You have not voted yet. Check your choices below."),
                               Look::strong),
                    {scrolling(column({marks_summary(definition(), booth_->style(), marks_),
                                       label(tr("Once it is cast, this will be its tracking code:"), Look::quiet),
                                       code_label(prepared_->ballot.tracking_code(), 1.1), doubt, spring})),
                     1},
                    row({{row({back, spring}), 1}, cast, {row({spring, leave_button()}), 1}})}));
        // Not on Cast: the Enter that led here must not cast the ballot if it is held down.
        stage_->setFocus();
    }

    void cast_ballot() {
        const Bytes ballot = booth_->sign(*prepared_);
        // A signed ballot is never challenged, so if the box does not take it the voter goes on with a fresh one.
        prepared_.reset();
        run(
            tr("Casting your ballot"),
            [this, file = file_, ballot](Progress& progress) {
                Admission receipt;
                try {
                    ElectionFile election(file, ElectionFile::Access::write, progress);
                    receipt = BallotBox(election, 1).cast({ballot}, progress).front();
                } catch (const Error& error) {
                    receipt.refusal = cause_of(error);
                }
                return [this, receipt] { take_receipt(receipt); };
            },
            [this] {
                if (booth_) {
                    mark();
                }
            });
    }

    void take_receipt(const Admission& receipt) {
        if (!receipt.accepted()) {
            complain(
                tr("Your ballot was NOT cast: %1. Try again, or ask an official.").arg(shown(receipt.refusal->text())));
        }
        finish(receipt.code, Tone::good,
               receipt.replaces ? tr("Your ballot is cast. It replaces your earlier one.")
                                : tr("Your ballot is cast. Thank you."),
               tr("Keep this tracking code. With it you can find your ballot on the public board. It does not show how "
                  "you voted."));
    }

    [[nodiscard]] Premises premises() const { return has_box_ || is_kiosk_ ? Premises::shared : Premises::own; }

    void ask_where(const QString& title, const TrackingCode& code, const char* ending,
                   const std::function<void(const Path&)>& answer) {
        ask_voter_file(*this, premises(), file_, title, shown(tracking_text(code)).left(14) + ending, answer);
    }

    /// The officials' folders are no voter's business.
    [[nodiscard]] QString name_for_voter(const Path& file) const {
        return path_text(premises() == Premises::own ? file : file.filename());
    }

    void save_ballot() {
        const TrackingCode code = prepared_->ballot.tracking_code();
        ask_where(tr("Save your ballot"), code, ".ballot", [this, code](const Path& file) {
            write_file(file, booth_->sign(*prepared_), Overwrite::refuse);
            finish(code, Tone::warning, tr("You have NOT voted until the authority has your ballot."),
                   tr("Send the file %1 to the election's authority before voting closes. Then look this tracking code "
                      "up in the public record.")
                       .arg(name_for_voter(file)));
        });
    }

    void challenge() {
        ask_where(
            tr("Save the challenged ballot"), prepared_->ballot.tracking_code(), ".challenge",
            [this](const Path& file) {
                write_file(file, challenge_of(*prepared_), Overwrite::refuse, Readers::owner);
                tell(Tone::warning, paragraphs(privacy_warnings(file)));
                const TrackingCode code = prepared_->ballot.tracking_code();
                prepared_.reset();
                QPushButton* resume =
                    action_button("resume", tr("Go back and vote"), [this] { mark(); }, Emphasis::primary);
                show_screen(column(
                    {new Notice("not_cast", Tone::warning,
                                tr("You have not voted yet. A challenged ballot is never counted."), Look::strong),
                     card(column(
                         {label(tr("On another computer, open %1 with “Check a challenged ballot” in the Tools menu. "
                                   "It must show the choices that you made, and this tracking code:")
                                    .arg(name_for_voter(file))),
                          code_label(code, 1.4)})),
                     spring, row({leave_button(), spring, resume})}));
                resume->setFocus();
            });
    }

    void finish(const TrackingCode& code, Tone tone, const QString& headline, const QString& advice) {
        forget_voter();
        patience_->start(receipt_patience);
        steps_->stand_at(has_box_ ? 4 : 3);
        const QString receipt = tr("%1\nFingerprint: %2\nTracking code: %3\n")
                                    .arg(title_->text(), shown(to_hex(fingerprint_)), shown(tracking_text(code)));
        QPushButton* keep = action_button("save_receipt", tr("Save the receipt…"), [this, code, receipt] {
            ask_where(tr("Save the receipt"), code, ".txt", [this, receipt](const Path& file) {
                write_file(file, bytes_of(receipt.toStdString()), Overwrite::refuse);
                tell(Tone::good, tr("Saved as %1").arg(name_for_voter(file)));
            });
        });
        QPushButton* done = action_button("next_voter", tr("Finish"), [this] { ask_for_code(); }, Emphasis::primary);
        show_screen(
            column({spring, new Notice("outcome", tone, headline, Look::heading),
                    card(column({label(advice), code_label(code, 1.6)})),
                    row({keep, {label(tr("This screen clears itself after two minutes."), Look::quiet), 1}, done}),
                    spring, spring}));
        stage_->setFocus();
    }

    Path file_;
    bool has_box_ = false; ///< A record has no ballot box, so its voters save their ballots and send them.
    bool is_kiosk_ = false;
    Digest fingerprint_{};
    std::optional<Digest> ceremony_;
    std::shared_ptr<const Booth> booth_; ///< Set while a voter has a ballot that is not cast.
    std::shared_ptr<const PreparedBallot> prepared_;
    Marks marks_;

    QLabel* title_ = label({}, Look::title);
    StepStrip* steps_ = new StepStrip("booth_steps", {tr("Your code"), tr("Mark"), tr("Review"), tr("Cast")});
    Stage* stage_ = new Stage;
    QTimer* patience_ = new QTimer(this);
};

} // namespace

Page* booth_page(Shell& shell, const Path& election_or_record) {
    return new BoothPage(shell, election_or_record);
}

} // namespace ciphertally::gui
