#include "app/election/board/ballots/ballot_rules.hpp"
#include "app/election/board/exposure.hpp"
#include "app/election/voting/challenge.hpp"
#include "app/gui/pages.hpp"
#include "app/gui/voting/ballot_form.hpp"
#include "app/gui/voting/booth_screens.hpp"
#include "app/gui/voting/closing_watch.hpp"
#include "app/gui/voting/large_type.hpp"
#include "app/gui/voting/marks_summary.hpp"
#include "app/gui/voting/phrases.hpp"
#include "app/gui/voting/voter_files.hpp"
#include "app/gui/voting/voter_wording.hpp"
#include "app/text/reasons/voting.hpp"

#include <QComboBox>
#include <QLineEdit>
#include <QTimer>

namespace ciphertally::gui {
namespace {

using namespace std::chrono_literals;

// A voter who walks away must not leave a ballot, or a receipt, to the next.
constexpr auto ballot_patience = 10min;
constexpr auto receipt_patience = 2min;

class BoothPage : public Page {
public:
    BoothPage(Shell& host, Path file) : Page(host, "booth_page", phrase::booth()), file_(std::move(file)) {
        set_body(centred(panel(column({title_, strip_, {idle_only(stage_), 1}})), 820));
        patience_->setObjectName("patience");
        patience_->setSingleShot(true);
        connect(patience_, &QTimer::timeout, this, [this] { give_up_on_voter(); });
        run(phrase::opening(), [this, file = file_](Progress& progress) {
            const BoardLines lines(file, progress);
            const ElectionState state = read_state(lines);
            state.require_phase(Phase::open, reason::to_vote);
            return [this, state, has_box = lines.is_database()] { open(state, has_box); };
        });
    }

    [[nodiscard]] QString unsaved() const override { return booth_ ? phrase::not_cast_on_closing() : QString(); }

private:
    [[nodiscard]] const Definition& definition() const { return state_.plan->definition(); }
    void show_screen(QLayout* contents) { stage_->present(voter_panel(contents)); }

    void open(const ElectionState& state, bool has_box) {
        state_ = state;
        has_box_ = has_box;
        is_closed_ = closure(state, present_moment()).has_value();
        title_->setText(shown(definition().title));
        new ClosingWatch(*this, has_box ? std::optional(file_) : std::nullopt, state, [this] { take_closing(); });
        await_voter();
    }

    /// A ballot on its way to the box gets the box's own answer, and a receipt stays until its voter is done.
    void take_closing() {
        if (is_busy() || std::exchange(is_closed_, true)) {
            return;
        }
        if (booth_ || !patience_->isActive()) {
            give_up_on_voter();
        }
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
        booth_ ? abandon() : await_voter();
    }

    void abandon() {
        await_voter();
        tell(Tone::warning, is_closed_ ? phrase::closed_on_voter() : phrase::abandoned());
    }

    void await_voter() {
        forget_voter();
        steps_ = new StepStrip("booth_steps",
                               {phrase::step_code(), phrase::step_mark(), phrase::step_review(), phrase::step_cast()});
        strip_->present(steps_);
        steps_->stand_at(is_closed_ ? -1 : 0);

        if (is_closed_) {
            return show_screen(closed_screen(definition(), settings()));
        }
        QLineEdit* code = line_edit("voter_code", phrase::your_code(), "XXXX-XXXX-XXXX-XXXX-XXXX-XXXX-XXXX");
        code->setInputMethodHints(Qt::ImhSensitiveData | Qt::ImhNoPredictiveText | Qt::ImhLatinOnly);
        scale_font(*code, 1.6);
        QPushButton* begin =
            action_button("begin", phrase::begin(), [this, code] { admit(code->text()); }, Emphasis::primary);
        connect(code, &QLineEdit::returnPressed, begin, &QPushButton::click);
        show_screen(code_screen(state_, code, begin, settings()));
        code->setFocus();
    }

    QLayout* settings() {
        QComboBox* language = language_box("booth_language", phrase::language());
        connect(language, &QComboBox::activated, this, [this, language] {
            language_in(*language).choose_for_voters();
            await_voter();
        });
        return row({action_button(
                        "full_screen", is_kiosk_ ? phrase::leave_full_screen() : phrase::full_screen(),
                        [this] { switch_screen(); }, Emphasis::link),
                    spring, language});
    }

    void switch_screen() {
        const auto turn = [this] {
            is_kiosk_ = !is_kiosk_;
            shell().set_kiosk(is_kiosk_);
            await_voter();
        };
        is_kiosk_ ? confirm(*this, phrase::ask_leave_full_screen(), phrase::for_officials(),
                            phrase::leave_full_screen(), turn, phrase::cancel())
                  : turn();
    }

    void admit(const QString& typed) {
        run(phrase::checking_code(), [this, file = file_, typed](Progress& progress) -> Action {
            try {
                return [this, booth = std::make_shared<const Booth>(file, VoterCode(typed.toStdString()), progress)] {
                    welcome(booth);
                };
            } catch (const Refusal& refusal) {
                return [this, why = refusal.message()] { tell(Tone::bad, for_voter(why)); };
            }
        });
    }

    void welcome(const std::shared_ptr<const Booth>& booth) {
        if (booth->prospect() == Booth::Prospect::will_be_refused) {
            await_voter();
            complain(phrase::already_voted());
        }
        booth_ = booth;
        state_ = booth->state();
        mark();
        if (booth->prospect() == Booth::Prospect::replaces_earlier) {
            tell(Tone::note, phrase::voted_before());
        }
    }

    void ask_to_leave() {
        confirm(
            *this, phrase::ask_leave(), phrase::leave_text(), phrase::leave(), [this] { abandon(); }, phrase::cancel());
    }

    QPushButton* leave_button() {
        return action_button("abandon", phrase::leave(), [this] { ask_to_leave(); }, Emphasis::link);
    }

    void mark(std::size_t question = 0) {
        prepared_.reset();
        steps_->stand_at(1);
        const auto order_of = [this](std::size_t contest) { return booth_->order_of(contest); };
        auto* ballot = new BallotForm(questions_of(definition(), booth_->style(), order_of),
                                      marks_.empty() ? Marks(definition().contests.size()) : marks_);
        if (!marks_.empty()) {
            ballot->allow_review();
        }
        ballot->on_activity = [this] { patience_->start(ballot_patience); };
        ballot->on_leave = [this] { ask_to_leave(); };
        ballot->on_review = [this](const Marks& marks) { attempt([&] { encrypt(marks); }); };
        stage_->present(ballot);
        ballot->turn_to(question);
    }

    void encrypt(const Marks& marks) {
        marks_ = marks;
        tell(Tone::plain, {});
        run(phrase::encrypting(), [this, booth = booth_, marks](Progress& progress) {
            return [this, prepared = std::make_shared<const PreparedBallot>(booth->prepare(marks, progress))] {
                prepared_ = prepared;
                review();
            };
        });
    }

    void review() {
        patience_->start(ballot_patience);
        steps_->stand_at(2);
        const ReviewButtons buttons{action_button("change", phrase::change(), [this] { mark(); }),
                                    action_button(
                                        "cast", has_box_ ? phrase::cast() : phrase::save_to_send(),
                                        [this] { has_box_ ? cast_ballot() : save_ballot(); }, Emphasis::primary),
                                    leave_button(),
                                    action_button("challenge", phrase::challenge(), [this] { challenge(); })};
        show_screen(review_screen(
            marks_summary(definition(), booth_->style(), marks_, [this](std::size_t question) { mark(question); }),
            unanswered_warning(definition(), booth_->style(), marks_), prepared_->ballot.tracking_code(), buttons));
        // Not on Cast: the Enter that led here must not cast the ballot if it is held down.
        stage_->setFocus();
    }

    void cast_ballot() {
        // A signed ballot is never challenged, so if the box does not take it the voter goes on with a fresh one.
        run(
            phrase::casting(),
            [this, file = file_, booth = booth_, prepared = std::exchange(prepared_, nullptr)](Progress& progress) {
                return [this, casting = cast_from_booth(file, *booth, *prepared, progress)] {
                    if (!casting.admission.accepted()) {
                        complain(phrase::refused(clause_for_voter(*casting.admission.refusal)));
                    }
                    finish(after_casting(casting));
                };
            },
            [this] {
                if (booth_) {
                    mark();
                }
            });
    }

    [[nodiscard]] Premises premises() const { return has_box_ || is_kiosk_ ? Premises::shared : Premises::own; }

    /// `answer` also gets the file's name as the voter may see it: the officials' folders are no voter's business.
    void ask_where(const QString& title, const QString& name,
                   const std::function<void(const Path&, const QString&)>& answer) {
        ask_voter_file(*this, premises(), file_, title, name, [this, answer](const Path& file) {
            answer(file, path_text(premises() == Premises::own ? file : file.filename()));
        });
    }

    static QString short_name(const TrackingCode& code) { return shown(tracking_text(code)).left(14); }

    void save_ballot() {
        const TrackingCode code = prepared_->ballot.tracking_code();
        ask_where(phrase::save_ballot(), file_stem(definition().title) + '-' + short_name(code) + ".ballot",
                  [this, code](const Path& file, const QString& name) {
                      write_file(file, booth_->sign(*prepared_), Overwrite::refuse);
                      finish(after_saving(definition(), code, name));
                  });
    }

    void challenge() {
        const TrackingCode code = prepared_->ballot.tracking_code();
        ask_where(phrase::save_challenge(), short_name(code) + ".challenge",
                  [this, code](const Path& file, const QString& name) {
                      write_file(file, challenge_of(*prepared_), Overwrite::refuse, Readers::owner);
                      tell(Tone::warning, paragraphs(privacy_warnings(file)));
                      prepared_.reset();
                      QPushButton* resume =
                          action_button("resume", phrase::resume(), [this] { mark(); }, Emphasis::primary);
                      show_screen(challenged_screen(name, code, leave_button(), resume));
                      resume->setFocus();
                  });
    }

    void finish(const Farewell& farewell) {
        forget_voter();
        patience_->start(receipt_patience);
        steps_->stand_at(has_box_ ? 4 : 3);
        show_screen(farewell_screen(
            farewell,
            action_button("save_receipt", farewell.receipt ? phrase::save_receipt() : phrase::save_code(),
                          [this, farewell] { save_receipt(farewell); }),
            action_button("next_voter", phrase::finish(), [this] { await_voter(); }, Emphasis::primary)));
        stage_->setFocus();
    }

    /// Without a signed receipt, a note of the tracking code.
    void save_receipt(const Farewell& farewell) {
        const std::optional<Receipt>& receipt = farewell.receipt;
        const std::string text = receipt ? receipt->encode()
                                         : phrase::code_note(title_->text(), shown(to_hex(state_.fingerprint)),
                                                             shown(tracking_text(farewell.code)))
                                               .toStdString();
        ask_where(receipt ? phrase::save_receipt() : phrase::save_code(),
                  receipt ? path_text(receipt->file_name()) : short_name(farewell.code) + ".txt",
                  [this, text](const Path& file, const QString& name) {
                      write_file(file, bytes_of(text), Overwrite::refuse);
                      tell(Tone::good, phrase::saved_as(name));
                  });
    }

    Path file_;
    ElectionState state_;
    bool has_box_ = false; ///< A record has no ballot box, so its voters save their ballots and send them.
    bool is_kiosk_ = false;
    bool is_closed_ = false;
    std::shared_ptr<const Booth> booth_; ///< Set while a voter has a ballot that is not cast.
    std::shared_ptr<const PreparedBallot> prepared_;
    Marks marks_; ///< Empty until the voter has come to the review.

    QLabel* title_ = label({}, Look::title);
    Stage* strip_ = new Stage;
    StepStrip* steps_ = nullptr;
    Stage* stage_ = new Stage;
    QTimer* patience_ = new QTimer(this);
};

} // namespace

Page* booth_page(Shell& shell, const Path& election_or_record) {
    return new BoothPage(shell, election_or_record);
}

} // namespace ciphertally::gui
