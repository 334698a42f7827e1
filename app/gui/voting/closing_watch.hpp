#pragma once

#include "app/election/board/election_file.hpp"
#include "app/gui/parts/task.hpp"
#include "storage/presence.hpp"

class QTimer;

namespace ciphertally::gui {

/// Looks at an election every few seconds, off the window's thread, and reports each time that it finds voting closed.
/// Until then it shows other programs that a booth is open on an election file.
class ClosingWatch : public QObject {
public:
    /// A record never changes, so for one only the clock is compared with `state`.
    ClosingWatch(QObject& parent, std::optional<Path> election, ElectionState state, std::function<void()> on_closed);

private:
    void look();

    std::optional<Path> election_;
    ElectionState state_;
    std::function<void()> on_closed_;
    std::optional<Presence> presence_;
    QTimer* pause_;
    Task task_;
};

} // namespace ciphertally::gui
