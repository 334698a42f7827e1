#pragma once

#include "app/election/authority/next_step.hpp"
#include "app/election/authority/trustee_status.hpp"
#include "app/election/trustees/closed_board.hpp"
#include "app/gui/parts/page.hpp"

namespace ciphertally::gui {

/// An election, a record or a packet as it stood at one moment, for the window's thread to show.
struct Overview {
    enum class Source { election, record, packet, definition };

    Path file;
    Source source = Source::election;
    ElectionState state;

    // Only an election file has these.
    NextStep next = NextStep::publish;
    Messages warnings; ///< About that step.
    std::uint64_t ballots = 0;
    Turnout turnout; ///< A record has it too, once voting has closed.
    Digest head{};
    std::optional<TrusteeStatus> trustees;

    /// Whether the same step comes next in both.
    [[nodiscard]] bool is_at_step_of(const Overview& other) const;
};

/// It verifies keys and proofs, so it belongs in a task.
[[nodiscard]] Overview read_overview(const Path& file, Progress& progress);

/// A change to an election file, made in a task. It returns what to tell the user, and in which tone.
using Change = std::function<std::pair<Tone, QString>(ElectionFile& election, Progress& progress)>;

/// What the panels of an election's page may ask of it.
struct ElectionDesk {
    Page& page;
    /// Makes the change, and then shows the election as it stands.
    std::function<void(const QString& caption, const Change& change)> change;
    std::function<void(const std::vector<Path>& files_and_folders)> import_ballots;
    Action show_network;
};

/// The one thing to do next, for an election that is not finished.
[[nodiscard]] QWidget* next_step_panel(const ElectionDesk& desk, const Overview& overview);

/// What was decided at the start and since, and one click deeper the cryptography.
[[nodiscard]] QWidget* details_view(Page& page, const Overview& overview);

/// The turnout so far by head and by weight, against the quorum.
[[nodiscard]] QLayout* turnout_view(const Turnout& turnout);

/// Who has had their turn, who is missing, and the files to pass. For an election file with trustees.
[[nodiscard]] QWidget* trustees_panel(const ElectionDesk& desk, const Overview& overview);

/// Ends voting and adds up the ballots, with no question asked.
void close_and_tally(const ElectionDesk& desk);

/// Shows what a decryption would reveal, and goes ahead only if the user agrees.
void confirm_decryption(Page& page, const ClosedBoard& board, const QString& consequence, const QString& act,
                        const Action& go_ahead);

/// Takes the good replies, and tells why each other one was refused.
void take_replies(const ElectionDesk& desk, const std::vector<Path>& files);

} // namespace ciphertally::gui
