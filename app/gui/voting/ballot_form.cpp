#include "app/gui/voting/ballot_form.hpp"

#include <QCheckBox>
#include <QMouseEvent>
#include <QScrollArea>
#include <QSpinBox>

#include <numeric>

namespace ciphertally::gui {
namespace {

bool has_ticks(const MarkingForm& form) {
    return form.kind == MarkingForm::Kind::ticks;
}

std::uint64_t sum_of_marks(const std::vector<std::uint32_t>& marks) {
    return std::accumulate(marks.begin(), marks.end(), std::uint64_t{0});
}

/// A check box cannot wrap a long name, so the name stands beside it, and the whole line answers to a click.
class OptionLine : public QWidget {
public:
    OptionLine(QWidget* control, const QString& name) : control_(control) {
        setLayout(row({control, {label(name), 1}}));
        layout()->setContentsMargins(0, 4, 0, 4);
    }

protected:
    void mouseReleaseEvent(QMouseEvent* event) override {
        if (event->button() == Qt::LeftButton && rect().contains(event->pos())) {
            control_->setFocus();
            if (auto* box = qobject_cast<QCheckBox*>(control_)) {
                box->click();
            }
        }
    }
    void mousePressEvent(QMouseEvent* event) override { event->accept(); }

private:
    QWidget* control_;
};

} // namespace

QWidget* BallotForm::Section::first() const {
    return boxes.empty() ? static_cast<QWidget*>(points.front()) : boxes.front();
}

BallotForm::BallotForm(Definition definition, std::size_t style, Marks start)
    : definition_(std::move(definition)), marks_(std::move(start)) {
    marks_.resize(definition_.contests.size());
    setLayout(column({}));
    for (const std::size_t contest : contests_of(definition_, style)) {
        marks_[contest].resize(definition_.contests[contest].options.size());
        sections_.push_back({contest, method_of(definition_.contests[contest])->form()});
        layout()->addWidget(section_card(sections_.size() - 1));
        show_marks(sections_.back());
    }
}

QWidget* BallotForm::section_card(std::size_t index) {
    Section& section = sections_[index];
    const Contest& contest = definition_.contests[section.contest];
    section.count = label({}, Look::quiet);
    QBoxLayout* lines =
        column({label(shown(contest.name), Look::heading), label(shown(section.form.instruction), Look::quiet)});
    lines->setSpacing(3);
    for (std::size_t option = 0; option < contest.options.size(); ++option) {
        const QString name = shown(contest.options[option]);
        QWidget* control = nullptr;
        if (has_ticks(section.form)) {
            control = section.boxes.emplace_back(named(new QCheckBox, "", name));
            control->setProperty("look", "ballot");
            connect(section.boxes.back(), &QCheckBox::clicked, this,
                    [=, this](bool ticked) { take_mark(index, option, ticked ? 1 : 0); });
        } else {
            control = section.points.emplace_back(spin_box("", name, 0, static_cast<int>(section.form.most_each), 0));
            connect(section.points.back(), &QSpinBox::valueChanged, this,
                    [=, this](int points) { take_mark(index, option, points); });
        }
        control->setObjectName(QString("option_%1_%2").arg(section.contest).arg(option));
        control->setAccessibleDescription(shown(contest.name) + ". " + shown(section.form.instruction));
        lines->addWidget(new OptionLine(control, name));
    }
    lines->addWidget(section.count);
    return card(lines);
}

void BallotForm::take_mark(std::size_t index, std::size_t option, std::uint32_t mark) {
    const Section& section = sections_[index];
    const Contest& contest = definition_.contests[section.contest];
    std::vector<std::uint32_t>& marks = marks_[section.contest];
    if (section.form.most_in_all == 1 && mark > 0) {
        std::ranges::fill(marks, 0);
    }
    const std::uint64_t room = section.form.most_in_all - (sum_of_marks(marks) - marks[option]);
    marks[option] = static_cast<std::uint32_t>(std::min<std::uint64_t>(mark, room));
    show_marks(section);
    if (on_change) {
        const QString refusal = has_ticks(section.form)
                                    ? tr("“%1” allows at most %2 choices. Untick one to choose another.")
                                    : tr("“%1” allows at most %2 points. Take some back to give more.");
        on_change(mark > room ? refusal.arg(shown(contest.name), number_text(section.form.most_in_all)) : QString());
    }
}

void BallotForm::show_marks(const Section& section) {
    const std::vector<std::uint32_t>& marks = marks_[section.contest];
    for (std::size_t option = 0; option < marks.size(); ++option) {
        if (has_ticks(section.form)) {
            section.boxes[option]->setChecked(marks[option] > 0);
        } else if (QSpinBox* box = section.points[option]; std::cmp_not_equal(box->value(), marks[option])) {
            const QSignalBlocker quiet(box);
            box->setValue(static_cast<int>(marks[option]));
        }
    }
    section.count->setText((has_ticks(section.form) ? tr("%1 of %2 chosen") : tr("%1 of %2 points given"))
                               .arg(number_text(sum_of_marks(marks)), number_text(section.form.most_in_all)));
}

void BallotForm::require_complete() {
    for (const Section& section : sections_) {
        if (const auto objection =
                method_of(definition_.contests[section.contest])->objection_to(marks_[section.contest])) {
            section.first()->setFocus();
            for (QWidget* above = this; above != nullptr; above = above->parentWidget()) {
                if (auto* area = qobject_cast<QScrollArea*>(above)) {
                    area->ensureWidgetVisible(section.first(), 0, 100);
                }
            }
            reject(*objection);
        }
    }
}

void BallotForm::focus_first() {
    sections_.front().first()->setFocus();
}

QWidget* marks_summary(const Definition& definition, std::size_t style, const Marks& marks) {
    QBoxLayout* lines = column({});
    lines->setSpacing(4);
    for (const std::size_t index : contests_of(definition, style)) {
        const Contest& contest = definition.contests[index];
        const bool is_ticked = has_ticks(method_of(contest)->form());
        QStringList chosen;
        for (std::size_t option = 0; option < marks[index].size(); ++option) {
            if (const std::uint32_t mark = marks[index][option]; mark > 0) {
                const QString name = shown(contest.options[option]);
                chosen << (is_ticked ? "✓ " + name : BallotForm::tr("%1 × %2").arg(number_text(mark), name));
            }
        }
        if (lines->count() > 0) {
            lines->addSpacing(8);
        }
        lines->addWidget(label(shown(contest.name), Look::strong));
        QLabel* choices = label(chosen.isEmpty() ? BallotForm::tr("Left blank") : chosen.join('\n'));
        choices->setObjectName(QString("chosen_%1").arg(index));
        lines->addWidget(choices);
    }
    return card(lines);
}

} // namespace ciphertally::gui
