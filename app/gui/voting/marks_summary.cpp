#include "app/gui/voting/marks_summary.hpp"

#include "app/gui/voting/phrases.hpp"
#include "app/gui/voting/voter_wording.hpp"
#include "app/model/method.hpp"
#include "app/text/reasons/methods.hpp"

namespace ciphertally::gui {
namespace {

bool is_unanswered(const Contest& contest, VotingMethod::ContestMarks marks) {
    return method_of(contest)->in_words(marks).is(reason::left_blank);
}

QString answer_text(const Contest& contest, VotingMethod::ContestMarks marks) {
    using Kind = MarkingForm::Kind;
    if (is_unanswered(contest, marks)) {
        return phrase::left_blank();
    }
    const MarkingForm marking = method_of(contest)->form();
    if (marking.kind == Kind::ranks) {
        return ranking_text(contest, marks);
    }
    QStringList lines;
    for (std::size_t option = 0; option < marks.size(); ++option) {
        const QString name = shown(contest.options[option]);
        const QString mark = voter_number(marks[option]);
        if (marking.kind == Kind::scores) {
            lines << phrase::score_for(name, mark, voter_number(marking.most_each));
        } else if (marks[option] > 0) {
            lines << (marking.kind == Kind::ticks ? "✓ " + name : phrase::points_for(mark, name)) +
                         (contest.costs.empty() ? QString()
                                                : " · " + phrase::cost(voter_number(contest.costs[option])));
        }
    }
    return lines.join('\n');
}

} // namespace

QWidget* marks_summary(const Definition& definition, std::size_t style, const Marks& marks,
                       const std::function<void(std::size_t)>& change) {
    QBoxLayout* lines = column({});
    lines->setSpacing(2);
    const std::vector<std::size_t> contests = contests_of(definition, style);
    for (std::size_t place = 0; place < contests.size(); ++place) {
        const Contest& contest = definition.contests[contests[place]];
        QBoxLayout* heading = row({{label(shown(contest.name), Look::strong), 1}});
        if (change) {
            QPushButton* link = button("", phrase::change_one(), [=] { change(place); }, Emphasis::link);
            link->setObjectName(QString("change_%1").arg(contests[place]));
            link->setAccessibleName(phrase::change_answer(shown(contest.name)));
            heading->addWidget(link);
        }
        QLabel* answer = label(answer_text(contest, marks[contests[place]]));
        answer->setObjectName(QString("chosen_%1").arg(contests[place]));
        lines->addSpacing(place > 0 ? 8 : 0);
        lines->addLayout(heading);
        lines->addWidget(answer);
    }
    return card(lines);
}

QString unanswered_warning(const Definition& definition, std::size_t style, const Marks& marks) {
    constexpr qsizetype most_named = 4;
    QStringList names;
    for (const std::size_t index : contests_of(definition, style)) {
        if (is_unanswered(definition.contests[index], marks[index])) {
            names << phrase::quoted(shown(definition.contests[index].name));
        }
    }
    if (names.size() > most_named) {
        names = names.first(most_named) << "…";
    }
    return names.isEmpty() ? QString() : phrase::unanswered(names.join(", "));
}

} // namespace ciphertally::gui
