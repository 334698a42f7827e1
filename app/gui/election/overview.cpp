#include "app/gui/election/overview.hpp"

#include "app/election/authority.hpp"

namespace ciphertally::gui {

bool Overview::is_at_step_of(const Overview& other) const {
    const auto situation = [](const Overview& one) { return one.trustees ? one.trustees->situation : std::string(); };
    return state.phase == other.state.phase && state.ceremonies == other.state.ceremonies &&
           situation(*this) == situation(other);
}

Overview read_overview(const Path& file, Progress& progress) {
    Overview overview{file};
    if (const BoardLines lines(file); lines.is_database()) {
        const ElectionFile election(file, ElectionFile::Access::read);
        overview.state = election.state();
        overview.entries = election.board().size();
        overview.ballots = election.board().ballot_count();
        overview.voted = election.board().voted_count();
        overview.head = election.head();
        if (overview.state.ceremony) {
            overview.trustees = trustee_status(election);
        }
        if (overview.state.phase == Phase::ready) {
            overview.warnings = exposure_warnings(election);
        }
    } else {
        overview.source = Overview::Source::record;
        progress.begin(Page::tr("Reading the record").toStdString(), lines.extent());
        overview.state = read_state(lines, [&](std::string_view line) {
            progress.step(lines.extent_of(line));
            const bool is_packet = starts_as(line, "packet");
            overview.source = is_packet ? Overview::Source::packet : overview.source;
            return is_packet;
        });
    }
    if (overview.state.phase == Phase::tallied) {
        overview.warnings = few_ballots_warnings(overview.state);
    }
    return overview;
}

} // namespace ciphertally::gui
