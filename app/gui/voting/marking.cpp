#include "app/gui/voting/marking.hpp"

#include "app/gui/voting/phrases.hpp"
#include "app/gui/voting/voter_wording.hpp"
#include "app/model/results.hpp"

namespace ciphertally::gui {

QString Question::name_of(std::size_t option, const QString& part) const {
    return QString("option_%1_%2").arg(index).arg(option) + (part.isEmpty() ? part : '_' + part);
}

QLayout* Question::caption_of(std::size_t option) const {
    QBoxLayout* first = row({{label(shown(contest.options[option])), 1}});
    if (!contest.costs.empty()) {
        auto* cost = new QLabel(phrase::cost(voter_number(contest.costs[option])));
        cost->setObjectName(name_of(option, "cost"));
        first->addWidget(cost);
    }
    QBoxLayout* lines = column({first});
    lines->setSpacing(1);
    if (const std::string_view description = contest.description_of(option); !description.empty()) {
        QLabel* text = label(description_text(description), Look::quiet);
        text->setObjectName(name_of(option, "description"));
        lines->addWidget(text);
    }
    return lines;
}

QWidget* question_card(const Question& question, Answer start, const OnAnswer& on_answer) {
    const Contest& contest = question.contest;
    const MarkingForm marking = method_of(contest)->form();
    start.resize(contest.options.size());
    QBoxLayout* lines = column({label(shown(contest.name), Look::heading, "question_name")});
    lines->setSpacing(6);
    if (!contest.description.empty()) {
        lines->addWidget(label(description_text(contest.description), Look::body, "question_description"));
    }
    lines->addWidget(label(instruction_for(contest), Look::quiet, "question_rule"));
    QWidget* options =
        (marking.kind == MarkingForm::Kind::ranks ? ranking_list : option_list)(question, start, on_answer);
    lines->addWidget(options);
    QWidget* made = card(lines);
    made->setFocusProxy(options);
    return made;
}

} // namespace ciphertally::gui
