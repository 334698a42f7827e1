#include "app/gui/voting/marking.hpp"
#include "app/gui/voting/phrases.hpp"
#include "app/gui/voting/voter_wording.hpp"

#include <QCheckBox>
#include <QMouseEvent>
#include <QSpinBox>
#include <numeric>

namespace ciphertally::gui {
namespace {

/// A check box cannot wrap a long name, so the name stands beside it, and the whole line answers to a click.
class OptionLine : public QWidget {
public:
    OptionLine(QWidget* control, QLayout* caption) : control_(control) {
        setLayout(row({control, {caption, 1}}));
        layout()->setContentsMargins(0, 5, 0, 5);
        layout()->setAlignment(control, Qt::AlignTop);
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

class OptionList : public QWidget {
public:
    OptionList(Question question, Answer start, OnAnswer on_answer)
        : question_(std::move(question)), form_(method_of(question_.contest)->form()), marks_(std::move(start)),
          on_answer_(std::move(on_answer)) {
        setLayout(column({}));
        layout()->setSpacing(2);
        for (const std::size_t option : question_.order) {
            QWidget* control =
                has_ticks() ? tick_box(option) : (has_scores() ? score_buttons(option) : points_box(option));
            control->setObjectName(question_.name_of(option));
            control->setAccessibleName(shown(question_.contest.options[option]));
            control->setAccessibleDescription(spoken_about(option));
            layout()->addWidget(new OptionLine(control, question_.caption_of(option)));
            if (focusProxy() == nullptr) {
                setFocusProxy(control);
            }
        }
        layout()->addWidget(count_);
        count_->setHidden(has_scores() || (form_.most_in_all == 1 && question_.contest.costs.empty()));
        show_marks();
    }

private:
    [[nodiscard]] bool has_ticks() const { return form_.kind == MarkingForm::Kind::ticks; }
    [[nodiscard]] bool has_scores() const { return form_.kind == MarkingForm::Kind::scores; }
    [[nodiscard]] std::uint64_t given() const {
        return std::accumulate(marks_.begin(), marks_.end(), std::uint64_t{0});
    }

    [[nodiscard]] QString spoken_about(std::size_t option) const {
        const Contest& contest = question_.contest;
        QStringList parts{description_text(contest.description_of(option)), shown(contest.name),
                          instruction_for(contest)};
        if (!contest.costs.empty()) {
            parts.prepend(phrase::cost(voter_number(contest.costs[option])));
        }
        parts.removeAll({});
        return parts.join(". ");
    }

    QWidget* tick_box(std::size_t option) {
        auto* box = new QCheckBox;
        box->setProperty("look", "ballot");
        connect(box, &QCheckBox::clicked, this, [=, this](bool ticked) { take(option, ticked ? 1 : 0); });
        updates_.emplace_back([=, this] { box->setChecked(marks_[option] > 0); });
        return box;
    }

    QWidget* points_box(std::size_t option) {
        QSpinBox* box = spin_box("", {}, 0, static_cast<int>(form_.most_each), 0);
        connect(box, &QSpinBox::valueChanged, this, [=, this](int points) { take(option, points); });
        updates_.emplace_back([=, this] {
            if (std::cmp_not_equal(box->value(), marks_[option])) {
                const QSignalBlocker quiet(box);
                box->setValue(static_cast<int>(marks_[option]));
            }
        });
        return box;
    }

    QWidget* score_buttons(std::size_t option) {
        QWidget* scale = panel(row({}));
        scale->layout()->setContentsMargins(0, 0, 8, 0);
        scale->layout()->setSpacing(4);
        for (std::uint32_t score = 0; score <= form_.most_each; ++score) {
            auto* choice = new QPushButton(voter_number(score), scale);
            choice->setProperty("look", "score");
            choice->setCheckable(true);
            choice->setAutoExclusive(true);
            choice->setObjectName(question_.name_of(option, voter_number(score)));
            choice->setAccessibleName(phrase::score_for(shown(question_.contest.options[option]), voter_number(score),
                                                        voter_number(form_.most_each)));
            scale->layout()->addWidget(choice);
            if (score == marks_[option]) {
                choice->setChecked(true);
                scale->setFocusProxy(choice);
            }
            connect(choice, &QPushButton::toggled, this, [=, this](bool on) {
                if (on) {
                    scale->setFocusProxy(choice);
                    take(option, score);
                }
            });
        }
        return scale;
    }

    void take(std::size_t option, std::uint32_t mark) {
        if (form_.most_in_all == 1 && mark > 0) {
            std::ranges::fill(marks_, 0);
        }
        const std::uint64_t room = form_.most_in_all - (given() - marks_[option]);
        marks_[option] = static_cast<std::uint32_t>(std::min<std::uint64_t>(mark, room));
        show_marks();
        const auto& refusal = has_ticks() ? phrase::too_many_choices : phrase::too_many_points;
        on_answer_(marks_,
                   mark > room ? refusal(shown(question_.contest.name), voter_number(form_.most_in_all)) : QString());
    }

    void show_marks() {
        for (const Action& update : updates_) {
            update();
        }
        QString text = (has_ticks() ? phrase::chosen : phrase::points_given)(voter_number(given()),
                                                                             voter_number(form_.most_in_all));
        if (const Contest& contest = question_.contest; !contest.costs.empty() && given() > 0) {
            std::uint64_t cost = 0;
            for (std::size_t option = 0; option < marks_.size(); ++option) {
                cost += marks_[option] > 0 ? contest.costs[option] : 0;
            }
            text += ". " + phrase::cost_of_choices(voter_number(cost), voter_number(contest.budget));
        }
        count_->setText(text);
    }

    Question question_;
    MarkingForm form_;
    Answer marks_;
    OnAnswer on_answer_;
    std::vector<Action> updates_; ///< Each sets one control to its mark.
    QLabel* count_ = label({}, Look::quiet, "marks_given");
};

} // namespace

QWidget* option_list(const Question& question, const Answer& start, const OnAnswer& on_answer) {
    return new OptionList(question, start, on_answer);
}

} // namespace ciphertally::gui
