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

void BallotSearch::see(std::uint64_t position, const Ballot& ballot) {
    if (found_.position == 0 && ballot.tracking_code() == code_) {
        found_ = {position, 0, ballot.header().credential};
    } else if (found_.position > 0 && found_.replaced_by == 0 && ballot.header().credential == found_.credential) {
        found_.replaced_by = position;
    }
}

Whereabouts BallotSearch::result(const ElectionState& state) const {
    Whereabouts found = found_;
    found.tallied = state.phase >= Phase::tallied;
    return found;
}

} // namespace ciphertally
