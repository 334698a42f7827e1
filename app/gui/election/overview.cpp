#include "app/gui/election/overview.hpp"

#include "app/election/authority/authority.hpp"
#include "app/election/board/entries/lines.hpp"
#include "app/election/board/replay.hpp"
#include "app/import/definitions/definition_file.hpp"

namespace ciphertally::gui {

namespace {

/// Only a file that is named as one is faulted for being no definition.
bool is_definition(const Path& file) {
    std::error_code unknown;
    if (!std::filesystem::is_regular_file(file, unknown) || BoardLines::recognises(file)) {
        return false;
    }
    try {
        (void)read_definition(file);
        return true;
    } catch (const Error&) {
        return file.extension() == ".json";
    }
}

} // namespace

bool Overview::is_at_step_of(const Overview& other) const {
    return state.id == other.state.id && state.phase == other.state.phase && next == other.next &&
           state.last_revision == other.state.last_revision && state.ceremonies == other.state.ceremonies &&
           trustees == other.trustees;
}

Overview read_overview(const Path& file, Progress& progress) {
    Overview overview{file};
    if (is_definition(file)) {
        overview.source = Overview::Source::definition;
        return overview;
    }
    const BoardLines lines(file, progress);
    if (lines.is_database()) {
        const ElectionFile election(file, ElectionFile::Access::read, progress);
        overview.state = election.state();

        overview.ballots = election.board().ballot_count();
        overview.turnout = election.turnout();
        overview.head = election.head();
        if (overview.state.ceremony) {
            overview.trustees = trustee_status(election);
        }
        overview.next = next_step(election);
        overview.warnings = next_step_warnings(election);
    } else {
        overview.source = Overview::Source::record;
        overview.state = read_state(lines, [&](std::string_view line, const ElectionState& /*so_far*/) {
            const bool is_packet = starts_as(line, "packet");
            overview.source = is_packet ? Overview::Source::packet : overview.source;
            return is_packet;
        });
        overview.turnout = overview.state.turnout();
    }
    if (overview.state.phase == Phase::finished) {
        overview.state = follow_chain(lines); // No result is shown from a broken chain.
    }
    return overview;
}

void close_and_tally(const ElectionDesk& desk) {
    desk.change(Page::tr("Closing"), [](ElectionFile& election, Progress& progress) {
        close_voting(election, progress);
        return std::pair(Tone::good, Page::tr("Voting is closed, and the ballots are added up under encryption."));
    });
}

void confirm_decryption(Page& page, const ClosedBoard& board, const QString& consequence, const QString& act,
                        const Action& go_ahead) {
    QStringList text{shown(board.summary())};
    for (const Message& warning : board.warnings()) {
        text << symbol_of(Tone::warning) + ' ' + shown(warning);
    }
    text << Page::tr("Tally head:\n%1").arg(hash_text(board.state.tally_head)) << consequence;
    confirm(page, Page::tr("Decrypt the totals?"), text.join("\n\n"), act,
            [&page, go_ahead] { page.attempt(go_ahead); });
}

} // namespace ciphertally::gui
