#include "app/election/authority/authority.hpp"

#include "app/election/authority/trustee_status.hpp"
#include "app/election/board/ballots/tally.hpp"
#include "app/text/escaping.hpp"
#include "app/text/reasons/authority.hpp"
#include "app/text/reasons/board.hpp"

namespace ciphertally {

void open_voting(ElectionFile& election) {
    election.amend([&] {
        const ElectionState& state = election.state();
        state.require_phase(Phase::ready, reason::to_open_voting);
        if (const auto status = state.ceremony ? std::optional(trustee_status(election)) : std::nullopt;
            status && !status->has_quorum()) {
            reject(reason::rehearsal_needed(status->quorum.threshold, status->awaited));
        }
        election.append(OpenEntry{state.id});
    });
}

void close_voting(ElectionFile& election, Progress& progress) {
    const ElectionState& state = election.state();
    election.amend([&] {
        state.require_phase(Phase::open, Phase::closed, reason::to_close_voting);
        if (state.phase == Phase::open) {
            CloseEntry entry{election.board().ballot_count(), std::vector<Electorate>(state.plan->by_style().size())};
            for (const VoterClass& voted : election.board().voter_classes(true)) {
                entry.by_style.at(voted.style) += {voted.voters, voted.voters * voted.weight};
            }
            election.append(entry);
        }
    });

    progress.begin("Adding up the ballots", sum_of(state.turnout.by_style).voters);
    Tally tally(state);
    naming_file(election.path(), [&] {
        election.board().read_counted([&](std::string_view line, std::uint64_t weight) {
            std::optional<Ballot> ballot = ballot_on(line, state.version());
            require(ballot.has_value(), ErrorCode::malformed, reason::stored_ballot_damaged);
            tally.queue(std::move(*ballot), weight, progress);
        });
        tally.flush(progress);
    });
    election.amend([&] {
        if (state.phase == Phase::closed) {
            election.append(TallyEntry{tally.encode()});
        }
    });
}

void write_turnout(const ElectionFile& election, const Path& file, Overwrite overwrite) {
    NewFile output(file, overwrite, Readers::owner);
    output.write("voter,voted\n");
    election.board().read_turnout(
        [&](std::string_view name, bool voted) { output.write(csv_cell(name) + (voted ? ",yes\n" : ",no\n")); });
    output.commit();
}

} // namespace ciphertally
