#include "app/gui/voting/closing_watch.hpp"

#include "app/election/board/ballots/ballot_rules.hpp"

#include <QTimer>

namespace ciphertally::gui {

ClosingWatch::ClosingWatch(QObject& parent, std::optional<Path> election, ElectionState state,
                           std::function<void()> on_closed)
    : QObject(&parent), election_(std::move(election)), state_(std::move(state)), on_closed_(std::move(on_closed)),
      pause_(new QTimer(this)) {
    if (election_) {
        presence_.emplace(*election_);
    }
    pause_->setObjectName("closing_watch");
    connect(pause_, &QTimer::timeout, this, [this] { look(); });
    pause_->start(std::chrono::seconds(3));
}

void ClosingWatch::look() {
    if (task_.running()) {
        return;
    }
    task_.start(
        [this, election = election_, state = state_](Progress& progress) {
            const bool is_closed =
                closure(election ? ElectionFile(*election, ElectionFile::Access::read, progress).state() : state,
                        present_moment())
                    .has_value();
            return [this, is_closed] {
                if (is_closed) {
                    presence_.reset();
                    on_closed_();
                }
            };
        },
        [](const std::function<void()>& outcome) {
            try {
                outcome();
            } catch (const Error&) {
                return; // A file that cannot be read is not closed. The voter's next step reports it.
            }
        });
}

} // namespace ciphertally::gui
