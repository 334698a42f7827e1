#include "app/election/board/ballots/ballot_search.hpp"

#include "app/text/reasons/board.hpp"

namespace ciphertally {

Message Whereabouts::message() const {
    if (position == 0) {
        return reason::ballot_absent();
    }
    if (replaced_by > 0) {
        return reason::ballot_replaced(position, replaced_by);
    }
    return tallied ? reason::ballot_counted(position) : reason::ballot_waiting(position);
}

Message Whereabouts::claim() const {
    const Message said = message();
    return said.is(reason::ballot_counted) ? reason::if_tally_is_true(said) : said;
}

BallotSearch::BallotSearch(std::span<const TrackingCode> codes) {
    for (const TrackingCode& code : codes) {
        sought_.try_emplace(code);
    }
}

void BallotSearch::see(std::uint64_t position, const Ballot& ballot) {
    const VerifyingKey& voter = ballot.header().credential;
    if (const auto earlier = standing_.extract(voter)) {
        sought_.at(earlier.mapped()).replaced_by = position;
    }
    if (const auto found = sought_.find(ballot.tracking_code());
        found != sought_.end() && found->second.position == 0) {
        found->second = {position, 0, voter};
        standing_[voter] = found->first;
    }
}

Whereabouts BallotSearch::result(const TrackingCode& code, const ElectionState& state) const {
    Whereabouts found = sought_.at(code);
    found.tallied = state.phase >= Phase::tallied;
    return found;
}

} // namespace ciphertally
