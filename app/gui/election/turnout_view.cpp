#include "app/gui/election/overview.hpp"
#include "app/gui/parts/text.hpp"
#include "app/text/numbers.hpp"

#include <QFormLayout>
#include <QPainter>

namespace ciphertally::gui {
namespace {

/// A bar with a line at the quorum. Its figures stand beside it.
class Meter : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Meter)

public:
    Meter(std::uint64_t part, std::uint64_t whole, std::optional<Share> quorum)
        : filled_(static_cast<double>(part) / static_cast<double>(whole)), quorum_(quorum) {}

    [[nodiscard]] QSize sizeHint() const override { return {100, fontMetrics().height() + 4}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const QColor text = palette().color(QPalette::WindowText);
        const QRectF track = QRectF(rect()).adjusted(0, 3, -2, -3);
        painter.fillRect(track, blend(text, palette().color(QPalette::Base), 0.12F));
        painter.fillRect(QRectF(track.topLeft(), QSizeF(filled_ * track.width(), track.height())),
                         colour_of(Tone::note, palette()));
        if (quorum_) {
            painter.fillRect(QRectF(track.width() * quorum_->numerator / quorum_->denominator, 0, 2, height()), text);
        }
    }

private:
    double filled_;
    std::optional<Share> quorum_;
};

} // namespace

QLayout* turnout_view(const Turnout& turnout) {
    const auto mark = [&](bool by_weight) {
        const bool applies = turnout.quorum && (turnout.quorum->by_weight == by_weight ||
                                                turnout.eligible.weight == turnout.eligible.voters);
        return applies ? std::optional(turnout.quorum->share) : std::nullopt;
    };
    QFormLayout* meters = form({});
    const auto add = [&](const char* name, const QString& caption, std::uint64_t part, std::uint64_t whole,
                         const std::optional<Share>& quorum) {
        QLabel* figures = label(
            Meter::tr("%1 of %2 (%3)").arg(number_text(part), number_text(whole), shown(percent_text(part, whole))),
            Look::strong, name);
        meters->addRow(label(caption, Look::quiet), row({{new Meter(part, whole, quorum), 3}, {figures, 1}}));
    };
    add("turnout_heads", Meter::tr("Voters"), turnout.voted.voters, turnout.eligible.voters, mark(false));
    if (turnout.eligible.weight != turnout.eligible.voters) {
        add("turnout_weight", Meter::tr("Weight"), turnout.voted.weight, turnout.eligible.weight, mark(true));
    }
    QBoxLayout* lines = column({label(Meter::tr("Turnout so far"), Look::heading), meters});
    if (const auto standing = turnout.quorum_standing()) {
        lines->addWidget(new Notice("quorum", turnout.has_quorum() ? Tone::good : Tone::note, shown(*standing)));
    }
    return lines;
}

} // namespace ciphertally::gui
