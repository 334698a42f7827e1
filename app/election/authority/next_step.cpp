#include "app/election/authority/next_step.hpp"

#include "app/election/authority/trustee_status.hpp"
#include "app/election/board/ballots/ballot_rules.hpp"
#include "app/election/board/exposure.hpp"

namespace ciphertally {
namespace {

NextStep step_before_voting(const TrusteeStatus& trustees) {
    if (trustees.stage == TrusteeStage::splitting) {
        return NextStep::split_key;
    }
    if (trustees.stage == TrusteeStage::stopped) {
        return NextStep::restart_ceremony;
    }
    return trustees.stage == TrusteeStage::rehearsing && trustees.has_quorum() ? NextStep::open_voting
                                                                               : NextStep::gather_replies;
}

} // namespace

NextStep next_step(const ElectionFile& election) {
    const ElectionState& state = election.state();
    switch (state.phase) {
    case Phase::empty:
    case Phase::created:
        return NextStep::make_key;
    case Phase::ceremony:
    case Phase::ready:
        return state.ceremony ? step_before_voting(trustee_status(election)) : NextStep::open_voting;
    case Phase::open:
        return closure(state, present_moment()) ? NextStep::close_voting : NextStep::take_ballots;
    case Phase::closed:
        return NextStep::finish_tally;
    case Phase::tallied:
        return state.ceremony ? NextStep::gather_shares : NextStep::decrypt;
    case Phase::decrypted:
    case Phase::finished:
        break;
    }
    return NextStep::publish;
}

Messages next_step_warnings(const ElectionFile& election) {
    const ElectionState& state = election.state();
    if (state.phase == Phase::ready) {
        return exposure_warnings(election);
    }
    return state.phase == Phase::tallied ? decryption_warnings(state, counted_ballots(election)) : Messages();
}

} // namespace ciphertally
