#include "app/election/authority/trustee_status.hpp"

#include "app/text/reasons/authority.hpp"
#include "app/text/reasons/trustees.hpp"

namespace ciphertally {
namespace {

TrusteeStage stage_of(const ElectionState& state) {
    const Ceremony& ceremony = state.trustees();
    switch (ceremony.round()) {
    case Ceremony::Round::joining:
        return TrusteeStage::joining;
    case Ceremony::Round::dealing:
    case Ceremony::Round::keying:
        return ceremony.joint() != nullptr ? TrusteeStage::dealing : TrusteeStage::splitting;
    case Ceremony::Round::accepting:
        return TrusteeStage::accepting;
    case Ceremony::Round::stopped:
        return TrusteeStage::stopped;
    case Ceremony::Round::complete:
        break;
    }
    if (state.phase < Phase::tallied) {
        return TrusteeStage::rehearsing;
    }
    return state.phase == Phase::tallied ? TrusteeStage::decrypting : TrusteeStage::finished;
}

} // namespace

std::size_t TrusteeStatus::round() const {
    if (stage == TrusteeStage::joining) {
        return 1;
    }
    return stage == TrusteeStage::accepting && !is_split ? 3 : 2;
}

Message TrusteeStatus::situation() const {
    const auto waiting = [&](const Message& now) {
        return awaited.empty() ? now : reason::waiting_for(now, trustees_called(names, awaited));
    };
    const auto in_round = [&](const Reason<0>& task) {
        return waiting(reason::in_round(round(), is_split ? 2 : 3, task()));
    };
    switch (stage) {
    case TrusteeStage::joining:
        return in_round(reason::each_joins);
    case TrusteeStage::dealing:
        return in_round(reason::each_deals);
    case TrusteeStage::splitting:
        return reason::authority_splits();
    case TrusteeStage::accepting:
        return in_round(reason::each_accepts);
    case TrusteeStage::stopped:
        return reason::ceremony_stopped(complaint.message());
    case TrusteeStage::rehearsing:
        return waiting(reason::rehearsal(done.size(), quorum.trustees,
                                         has_quorum() ? reason::a_quorum() : reason::not_a_quorum(quorum.threshold)));
    case TrusteeStage::decrypting:
        return is_split ? reason::shares_to_combine(quorum.threshold)
                        : reason::shares_missing(quorum.threshold - done.size(), trustees_called(names, awaited));
    case TrusteeStage::finished:
        break;
    }
    return reason::destroy_keys();
}

TrusteeStatus trustee_status(const ElectionFile& election) {
    const ElectionState& state = election.state();
    const Ceremony& ceremony = state.trustees();
    TrusteeStatus status{ceremony.quorum(), ceremony.joint() == nullptr, stage_of(state)};
    const std::vector<Letter> answers = election.board().letters(topic::rehearsal);
    const std::vector<std::size_t> awaited = ceremony.awaited();
    for (std::size_t j = 1; j <= status.quorum.trustees && status.stage != TrusteeStage::stopped; ++j) {
        bool done = std::ranges::count(awaited, j) == 0;
        if (status.stage == TrusteeStage::rehearsing) {
            done = std::ranges::count(answers, j, &Letter::sender) > 0;
        } else if (status.stage >= TrusteeStage::decrypting) {
            done = state.shares.contains(j);
        }
        if (done || status.stage != TrusteeStage::finished) {
            (done ? status.done : status.awaited).push_back(j);
        }
    }
    status.names = ceremony.names();
    status.complaint = ceremony.complaint();
    return status;
}

} // namespace ciphertally
