#include "app/gui/voting/marking.hpp"
#include "app/gui/voting/phrases.hpp"
#include "app/gui/voting/ranks.hpp"

#include <QApplication>
#include <QKeyEvent>
#include <QRubberBand>
#include <QScrollArea>
#include <QStyle>

namespace ciphertally::gui {
namespace {

/// The ranked options above a line and the others below it. A row is dragged anywhere on it; its first button, which
/// shows its rank, takes the keyboard.
class RankingList : public QWidget {
public:
    RankingList(Question question, Answer start, OnAnswer on_answer)
        : question_(std::move(question)), allows_ties_(method_of(question_.contest)->form().allows_ties),
          ranks_(std::move(start)), on_answer_(std::move(on_answer)), rows_(question_.order.size()) {
        const QString help = phrase::rank_keys() + (allows_ties_ ? ' ' + phrase::tie_keys() : QString());
        for (QBoxLayout* part : {ranked_, unranked_}) {
            part->setSpacing(4);
        }
        invitation_->setObjectName("nothing_ranked");
        invitation_->setContentsMargins(10, 8, 10, 8);
        divider_->setObjectName("not_ranked");
        setLayout(column({label(phrase::your_ranking(), Look::strong), invitation_, ranked_, divider_, unranked_,
                          label(help, Look::quiet)}));
        layout()->setSpacing(5);
        for (const std::size_t option : question_.order) {
            make_row(option, help);
        }
        marker_->hide();
        arrange();
    }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        for (const std::size_t option : question_.order) {
            if (const QRect place = rows_[option].frame->geometry();
                event->button() == Qt::LeftButton && place.contains(event->pos())) {
                drag_ = {option, event->pos().y(), place.top()};
                rows_[option].rank->setFocus();
            }
        }
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        const int y = event->pos().y();
        if (!drag_ || (marker_->isHidden() && std::abs(y - drag_->grabbed_at) < QApplication::startDragDistance())) {
            return;
        }
        QWidget& frame = *rows_[drag_->option].frame;
        frame.move(frame.height(), drag_->top + y - drag_->grabbed_at);
        frame.raise();
        marker_->setGeometry(target_at(y).outline);
        marker_->show();
        marker_->raise();
        scroll_to(y);
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        if (drag_ && !marker_->isHidden()) {
            const Target target = target_at(event->pos().y());
            ranks_.place(drag_->option, target.side, target.rank);
            marker_->hide();
            answer(drag_->option);
        }
        drag_.reset();
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::KeyPress) {
            return false;
        }
        const auto option = static_cast<std::size_t>(std::ranges::find(rows_, watched, &Row::rank) - rows_.begin());
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Up) {
            ranks_.raise(option);
        } else if (key == Qt::Key_Down) {
            ranks_.lower(option);
        } else if (key == Qt::Key_Equal && allows_ties_) {
            ranks_.switch_tie(option);
        } else {
            return false;
        }
        answer(option);
        return true;
    }

private:
    struct Row {
        QWidget* frame = nullptr;
        QPushButton* rank = nullptr;
        QWidget* tools = nullptr;
    };
    struct Drag {
        std::size_t option = 0;
        int grabbed_at = 0;
        int top = 0;
    };
    struct Target {
        Ranks::Side side = Ranks::Side::level;
        std::uint32_t rank = 0;
        QRect outline;
    };

    /// For the mouse alone: the keyboard has keys for these.
    QPushButton* tool(std::size_t option, const char* part, const QString& symbol, const QString& meaning,
                      void (Ranks::*step)(std::size_t)) {
        QPushButton* made = button(
            "", symbol,
            [=, this] {
                (ranks_.*step)(option);
                answer(option);
            },
            Emphasis::link);
        made->setObjectName(question_.name_of(option, part));
        made->setAccessibleName(meaning);
        made->setToolTip(as_tooltip(meaning));
        made->setFocusPolicy(Qt::NoFocus);
        return made;
    }

    void make_row(std::size_t option, const QString& help) {
        Row& made = rows_[option];
        made.rank = button("", {}, [=, this] {
            ranks_.of(option) == 0 ? ranks_.append(option) : ranks_.remove(option);
            answer(option);
        });
        made.rank->setObjectName(question_.name_of(option));
        made.rank->setAccessibleDescription(description_text(question_.contest.description_of(option)) + ' ' + help);
        made.rank->setFixedWidth(4 * fontMetrics().height());
        made.rank->installEventFilter(this);
        made.tools = panel(row({tool(option, "up", "▲", phrase::move_up(), &Ranks::raise),
                                tool(option, "down", "▼", phrase::move_down(), &Ranks::lower)}));
        if (allows_ties_) {
            made.tools->layout()->addWidget(tool(option, "tie", "=", phrase::tie(), &Ranks::switch_tie));
        }
        made.tools->layout()->addWidget(tool(option, "remove", "✕", phrase::unrank(), &Ranks::remove));
        made.frame = card(row({made.rank, {question_.caption_of(option), 1}, made.tools}));
        made.frame->layout()->setContentsMargins(4, 3, 10, 3);
        made.frame->setObjectName(question_.name_of(option, "row"));
        made.frame->setCursor(Qt::OpenHandCursor);
    }

    [[nodiscard]] std::vector<std::size_t> shown_order() const {
        std::vector<std::size_t> order = question_.order;
        std::ranges::stable_sort(
            order, {}, [this](std::size_t option) { return std::pair(ranks_.of(option) == 0, ranks_.of(option)); });
        return order;
    }

    void arrange() {
        QWidget* before = nullptr;
        for (const std::size_t option : shown_order()) {
            const Row& line = rows_[option];
            const std::uint32_t rank = ranks_.of(option);
            const QString name = shown(question_.contest.options[option]);
            ranked_->removeWidget(line.frame);
            unranked_->removeWidget(line.frame);
            (rank > 0 ? ranked_ : unranked_)->addWidget(line.frame);
            line.tools->setVisible(rank > 0);
            line.rank->setText(rank == 0 ? "+" : voter_number(rank) + (ranks_.is_tied(option) ? " =" : ""));
            line.rank->setAccessibleName(rank == 0 ? phrase::option_unranked(name)
                                                   : phrase::option_ranked(name, voter_number(rank)));
            line.rank->setProperty("look", rank > 0 ? "primary" : "");
            style()->unpolish(line.rank);
            style()->polish(line.rank);
            before == nullptr ? setFocusProxy(line.rank) : setTabOrder(before, line.rank);
            before = line.rank;
        }
        invitation_->setHidden(ranks_.last() > 0);
    }

    void answer(std::size_t option) {
        arrange();
        layout()->activate();
        rows_[option].rank->setFocus();
        if (!underMouse()) {
            scroll_to(rows_[option].frame->geometry().center().y());
        }
        on_answer_(ranks_.marks(), {});
    }

    /// Where the dragged option would go.
    [[nodiscard]] Target target_at(int y) const {
        using Side = Ranks::Side;
        const auto line_at = [this](int level) { return QRect(0, level - 2, width(), 4); };
        if (y >= divider_->y()) {
            return {Side::level, 0, divider_->geometry()};
        }
        for (const std::size_t option : shown_order()) {
            const QRect place = rows_[option].frame->geometry();
            const std::uint32_t rank = ranks_.of(option);
            if (option == drag_->option || rank == 0 || y > place.bottom()) {
                continue;
            }
            if (allows_ties_ && std::abs(y - place.center().y()) < place.height() / 5) {
                return {Side::level, rank, place};
            }
            return y < place.center().y() ? Target{Side::before, rank, line_at(place.top() - 2)}
                                          : Target{Side::after, rank, line_at(place.bottom() + 3)};
        }
        return {Side::after, ranks_.last(), line_at(divider_->y() - 2)};
    }

    void scroll_to(int y) {
        for (QWidget* above = this; above != nullptr; above = above->parentWidget()) {
            if (auto* area = qobject_cast<QScrollArea*>(above)) {
                return area->ensureVisible(0, mapTo(area->widget(), QPoint(0, y)).y(), 0, 30);
            }
        }
    }

    Question question_;
    bool allows_ties_;
    Ranks ranks_;
    OnAnswer on_answer_;
    std::vector<Row> rows_; ///< By option.
    std::optional<Drag> drag_;

    QBoxLayout* ranked_ = column({});
    QBoxLayout* unranked_ = column({});
    QLabel* invitation_ = label(phrase::nothing_ranked(), Look::quiet);
    QLabel* divider_ = label(phrase::not_ranked(), Look::strong);
    QRubberBand* marker_ = new QRubberBand(QRubberBand::Rectangle, this);
};

} // namespace

QWidget* ranking_list(const Question& question, const Answer& start, const OnAnswer& on_answer) {
    return new RankingList(question, start, on_answer);
}

} // namespace ciphertally::gui
