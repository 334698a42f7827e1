#include "app/election/voting/challenge.hpp"
#include "app/gui/pages.hpp"
#include "app/gui/voting/ballot_form.hpp"

#include <QFormLayout>
#include <QLineEdit>

namespace ciphertally::gui {
namespace {

class ChallengePage : public Page {
    Q_DECLARE_TR_FUNCTIONS(ChallengePage)

public:
    ChallengePage(Shell& host, const Path& record) : Page(host, "challenge_page", tr("Challenged ballot")) {
        record_->set_path(record);
        QWidget* files = card(column(
            {form({{tr("Election or record"), record_},
                   {tr("Challenge file"), challenge_},
                   {tr("Your voter's code"), code_}}),
             row({spring, action_button(
                              "check_challenge", tr("Show what it holds"), [this] { check(); }, Emphasis::primary)})}));
        set_body(column({scrolling(centred(
            panel(column(
                {label(tr("Check a challenged ballot"), Look::title),
                 label(tr("See whether a booth encrypted what you chose. Use another computer than the booth's."),
                       Look::quiet),
                 idle_only(files), found_, spring})),
            820))}));
    }

    bool take_dropped(const std::vector<Path>& files) override {
        (record_->is_empty() ? record_ : challenge_)->set_path(files.front());
        return true;
    }

private:
    void check() {
        found_->present(column({}));
        Expectation expected;
        if (!code_->text().trimmed().isEmpty()) {
            expected.voter.emplace(code_->text().toStdString());
        }
        run(tr("Encrypting the ballot again"),
            [this, expected, record = record_->path(), challenge = challenge_->path()](Progress& progress) {
                return [this, expected, opened = check_challenge(record, challenge, expected, progress)] {
                    present(opened, expected.voter.has_value());
                };
            });
        code_->setText({});
    }

    void present(const OpenedChallenge& opened, bool is_own) {
        const ElectionState& state = opened.state;
        const Definition& definition = state.plan->definition();
        found_->present(column(
            {new Notice(
                 "challenge_verdict", Tone::note,
                 tr("The ballot holds the choices below. If they or the tracking code are not what the booth "
                    "showed you, do not vote there, and tell an official. It is not on this copy of the board.") +
                     ' ' +
                     (is_own ? tr("It was made for your code.")
                             : tr("Give your code too, to check that it was made for you."))),
             form({{tr("Election"), label(shown(definition.title))},
                   {tr("Fingerprint"), label(hash_text(state.fingerprint), Look::code, "fingerprint")},
                   {tr("Tracking code"), label(shown(tracking_text(opened.code)), Look::code, "tracking_code")}}),
             marks_summary(definition, opened.style, opened.marks)}));
    }

    FileField* record_ =
        new FileField("challenge_record", {FileQuestion::Kind::open, tr("The election or its record")});
    FileField* challenge_ = new FileField("challenge_file", {FileQuestion::Kind::open, tr("The challenge file")});
    QLineEdit* code_ =
        line_edit("challenge_code", tr("Your voter's code"), tr("Optional: checks that the ballot is yours"));
    Stage* found_ = new Stage;
};

} // namespace

Page* challenge_page(Shell& shell, const Path& election_or_record) {
    return new ChallengePage(shell, election_or_record);
}

} // namespace ciphertally::gui
