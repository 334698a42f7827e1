#include "app/election/voting/look_up.hpp"

#include "app/election/board/replay.hpp"
#include "app/text/reasons/voting.hpp"

namespace ciphertally {

void require_own(const ElectionState& state, const VerifyingKey& credential, const std::optional<VoterCode>& voter) {
    require(!voter || state.key_of(*voter).verifying_key() == credential, ErrorCode::refused, reason::anothers_ballot);
}

Whereabouts look_up(const Path& election_or_record, const TrackingCode& code, const std::optional<VoterCode>& voter,
                    Progress& progress) {
    BallotSearch search({&code, 1});
    const ElectionState state =
        follow_chain(BoardLines(election_or_record, progress),
                     [&](std::uint64_t position, const Ballot& ballot) { search.see(position, ballot); });
    const Whereabouts found = search.result(code, state);
    if (found.position > 0) {
        require_own(state, found.credential, voter);
    }
    return found;
}

} // namespace ciphertally
