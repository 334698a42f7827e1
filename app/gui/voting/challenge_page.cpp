#include "app/election/voting/challenge.hpp"
#include "app/gui/pages.hpp"
#include "app/gui/voting/marks_summary.hpp"
#include "app/gui/voting/phrases.hpp"

#include <QFormLayout>
#include <QLineEdit>

namespace ciphertally::gui {
namespace {

class ChallengePage : public Page {
public:
    ChallengePage(Shell& host, const Path& record) : Page(host, "challenge_page", phrase::challenge_tab()) {
        record_->set_path(record);
        QWidget* files = card(column(
            {form({{phrase::election_or_record(), record_},
                   {phrase::challenge_file(), challenge_},
                   {phrase::your_code(), code_}}),
             row({spring, action_button(
                              "check_challenge", phrase::show_contents(), [this] { check(); }, Emphasis::primary)})}));
        set_body(column({scrolling(centred(
            panel(column({label(phrase::check_challenge(), Look::title),
                          label(phrase::check_challenge_text(), Look::quiet), idle_only(files), found_, spring})),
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
        run(phrase::encrypting_again(),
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
            {new Notice("challenge_verdict", Tone::note,
                        phrase::challenge_holds() + ' ' + (is_own ? phrase::made_for_you() : phrase::give_code_too())),
             form({{phrase::election(), label(shown(definition.title))},
                   {phrase::fingerprint(), label(hash_text(state.fingerprint), Look::code, "fingerprint")},
                   {phrase::tracking_code(), label(shown(tracking_text(opened.code)), Look::code, "tracking_code")}}),
             marks_summary(definition, opened.style, opened.marks)}));
    }

    FileField* record_ = new FileField("challenge_record", {FileQuestion::Kind::open, phrase::election_or_record()});
    FileField* challenge_ = new FileField("challenge_file", {FileQuestion::Kind::open, phrase::challenge_file()});
    QLineEdit* code_ = line_edit("challenge_code", phrase::your_code(), phrase::code_optional());
    Stage* found_ = new Stage;
};

} // namespace

Page* challenge_page(Shell& shell, const Path& election_or_record) {
    return new ChallengePage(shell, election_or_record);
}

} // namespace ciphertally::gui
