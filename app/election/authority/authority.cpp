#include "app/election/authority/authority.hpp"

#include "app/election/authority/trustee_status.hpp"
#include "app/election/board/ballots/ballot_rules.hpp"
#include "app/election/board/ballots/tally.hpp"
#include "app/text/reasons/authority.hpp"
#include "app/text/reasons/board.hpp"
#include "storage/presence.hpp"

namespace ciphertally {

void require_time_to_vote(const Definition& definition) {
    if (definition.closes && *definition.closes <= present_moment()) {
        reject(reason::closing_in_the_past(moment_text(*definition.closes)));
    }
}

Messages closing_warnings(const ElectionFile& election) {
    Messages warnings;
    if (closure(election.state(), present_moment())) {
        return warnings;
    }
    if (Presence::is_at(election.path())) {
        warnings.push_back(reason::booth_is_open());
    }
    if (const std::optional<Moment>& closes = election.state().plan->definition().closes) {
        warnings.push_back(reason::closing_early(moment_text(*closes)));
    }
    if (const Turnout turnout = election.turnout(); !turnout.has_quorum()) {
        warnings.push_back(*turnout.quorum_standing());
    }
    return warnings;
}

void open_voting(ElectionFile& election) {
    election.amend([&] {
        const ElectionState& state = election.state();
        state.require_phase(Phase::ready, reason::to_open_voting);
        if (const auto status = state.ceremony ? std::optional(trustee_status(election)) : std::nullopt;
            status && !status->has_quorum()) {
            reject(reason::rehearsal_needed(status->quorum.threshold, trustees_called(status->names, status->awaited)));
        }
        require_time_to_vote(state.plan->definition());
        election.append(state.opening(present_moment()));
    });
}

void close_voting(ElectionFile& election, Progress& progress) {
    const ElectionState& state = election.state();
    election.amend([&] {
        state.require_phase(Phase::open, Phase::closed, reason::to_close_voting);
        if (state.phase == Phase::open) {
            CloseEntry entry{election.board().ballot_count(), std::vector<Electorate>(state.plan->by_style().size()),
                             present_moment()};
            for (const VoterClass& voted : election.board().voter_classes(true)) {
                entry.by_style.at(voted.style) += {voted.voters, voted.voters * voted.weight};
            }
            election.append(entry);
        }
    });

    progress.begin("Adding up the ballots", sum_of(state.closing.by_style).voters);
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

} // namespace ciphertally
