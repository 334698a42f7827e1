#include "app/gui/network/projector.hpp"

#include "app/election/board/ballots/ballot_rules.hpp"
#include "app/gui/network/qr_view.hpp"
#include "app/gui/voting/phrases.hpp"

namespace ciphertally::gui {

Projector::Projector(QWidget& parent, const Language& language, const BoothUrl& url, const Overview& overview)
    : QDialog(&parent, Qt::Window), language_(language), invitation_(line("projector_invitation", {}, 4)),
      turnout_(line("projector_turnout", {}, 6, true)), quorum_(line("projector_quorum", {}, 4)) {
    setObjectName("projector");
    setAttribute(Qt::WA_DeleteOnClose);
    const ElectionState& state = overview.state;
    const QString title = shown(state.plan->definition().title);
    setWindowTitle(title);
    QPushButton* screen = button(
        "projector_full_screen", tr("Full screen, or back (F11)"),
        [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); }, Emphasis::link);
    screen->setShortcut(Qt::Key_F11);
    QLayout* words = column({spring, invitation_, line("projector_address", shown(url.text()), 4.4, true), spring,
                             turnout_, quorum_, spring});
    words->setContentsMargins(24, 0, 0, 0);
    setLayout(column(
        {line("projector_title", fontMetrics().elidedText(title, Qt::ElideRight, 560), 6.5, true),
         {row({{qr_view("projector_link", url.link(state.fingerprint), 200), 2}, {words, 3}}), 1},
         row({{line("projector_fingerprint", phrase::fingerprint_is.in(language, hash_text(state.fingerprint)), 2.4),
               1},
              screen})}));
    layout()->setContentsMargins(32, 24, 32, 16);
    layout()->setSpacing(24);
    layout()->setSizeConstraint(QLayout::SetNoConstraint); // The type follows the window, and not the other way round.
    setMinimumSize(640, 400);
    resize(1100, 620);
    follow(overview);
}

void Projector::follow(const Overview& overview) {
    const Turnout& turnout = overview.turnout;
    const bool is_closed = closure(overview.state, present_moment()).has_value();
    invitation_->setText((is_closed ? phrase::closed : phrase::scan_to_vote).in(language_));
    turnout_->setText(phrase::turnout.in(language_, language_.number(turnout.voted.voters),
                                         language_.number(turnout.eligible.voters)));
    quorum_->setText((turnout.has_quorum() ? phrase::quorum_met : phrase::quorum_not_met).in(language_));
    quorum_->setVisible(turnout.quorum.has_value());
}

void Projector::resizeEvent(QResizeEvent* event) {
    const double unit = std::min(height() * 1.0, width() * 9.0 / 16) / 100;
    for (const auto& [text, size] : lines_) {
        QFont font = text->font();
        font.setPixelSize(static_cast<int>(size * unit));
        text->setFont(font);
    }
    QDialog::resizeEvent(event);
}

QLabel* Projector::line(const char* name, const QString& text, double size, bool bold) {
    return lines_.emplace_back(label(text, bold ? Look::strong : Look::body, name), size).first;
}

} // namespace ciphertally::gui
