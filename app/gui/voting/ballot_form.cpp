#include "app/gui/voting/ballot_form.hpp"

#include "app/gui/voting/large_type.hpp"
#include "app/gui/voting/phrases.hpp"
#include "app/gui/voting/voter_wording.hpp"

namespace ciphertally::gui {

std::vector<Question> questions_of(const Definition& definition, std::size_t style,
                                   const std::function<std::vector<std::size_t>(std::size_t)>& order_of) {
    std::vector<Question> questions;
    for (const std::size_t index : contests_of(definition, style)) {
        questions.push_back({definition.contests[index], index, order_of(index)});
    }
    return questions;
}

BallotForm::BallotForm(std::vector<Question> questions, Marks marks)
    : questions_(std::move(questions)), marks_(std::move(marks)) {
    for (const Question& question : questions_) {
        marks_.at(question.index).resize(question.contest.options.size());
    }
}

void BallotForm::turn_to(std::size_t question) {
    current_ = question;
    const std::size_t index = questions_.at(question).index;
    const auto note_activity = [this] {
        if (on_activity) {
            on_activity();
        }
    };
    limit_ = new Notice("limit");
    QWidget* paper =
        question_card(questions_[question], marks_[index], [=, this](const Answer& answer, const QString& refusal) {
            marks_[index] = answer;
            limit_->say(Tone::warning, refusal);
            note_activity();
        });
    QBoxLayout* lines = column({{voter_scrolling(column({paper, spring})), 1}, limit_, buttons()});
    if (questions_.size() > 1) {
        lines->insertWidget(0, label(phrase::question(voter_number(question + 1), voter_number(questions_.size())),
                                     Look::quiet, "question_number"));
    }
    present(voter_panel(lines));
    paper->setFocus();
    note_activity();
}

QLayout* BallotForm::buttons() {
    const bool is_last = current_ + 1 == questions_.size();
    QBoxLayout* line = row({spring});
    if (on_leave) {
        line->insertWidget(0, button("abandon", phrase::leave(), on_leave, Emphasis::link));
    }
    if (current_ > 0) {
        line->addWidget(button("previous_question", phrase::previous_question(), [this] { turn_to(current_ - 1); }));
    }
    const bool reviews = on_review && (is_last || may_review_);
    if (!is_last) {
        line->addWidget(button(
            "next_question", phrase::next_question(), [this] { go_on(); },
            reviews ? Emphasis::normal : Emphasis::primary));
    }
    if (reviews) {
        line->addWidget(button("review", phrase::review(), [this] { review(); }, Emphasis::primary));
    }
    return line;
}

std::optional<Message> BallotForm::objection_at(std::size_t question) const {
    return method_of(questions_[question].contest)->objection_to(marks_[questions_[question].index]);
}

void BallotForm::go_on() {
    if (const auto objection = objection_at(current_)) {
        return limit_->say(Tone::bad, objection_text(questions_[current_].contest, *objection));
    }
    turn_to(current_ + 1);
}

void BallotForm::review() {
    for (std::size_t question = 0; question < questions_.size(); ++question) {
        if (const auto objection = objection_at(question)) {
            turn_to(question);
            return limit_->say(Tone::bad, objection_text(questions_[current_].contest, *objection));
        }
    }
    on_review(marks_);
}

} // namespace ciphertally::gui
