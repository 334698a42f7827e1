#include "app/election/board/rules/amendments.hpp"

#include "app/model/limits.hpp"
#include "app/text/reasons/audit.hpp"
#include "app/text/reasons/board.hpp"

namespace ciphertally {

Messages NewCodes::account(const Turnout& turnout) const {
    const auto weighed = [](const Message& count, const Electorate& some) {
        return some.weight == some.voters ? count : reason::of_weight(count, some.weight);
    };
    Messages said;
    if (added.voters > 0) {
        said.push_back(reason::voters_added(weighed(reason::voters(added.voters), added),
                                            weighed(reason::verbatim(added_counted.voters), added_counted)));
    }
    if (replaced.voters > 0) {
        said.push_back(reason::codes_replaced(weighed(reason::codes(replaced.voters), replaced),
                                              weighed(reason::verbatim(replaced_counted.voters), replaced_counted)));
    }
    if (added.voters > 0 && turnout.quorum) {
        const auto less = [](const Electorate& all, const Electorate& some) {
            return Electorate{all.voters - std::min(all.voters, some.voters),
                              all.weight - std::min(all.weight, some.weight)};
        };
        const Turnout without{less(turnout.voted, added_counted), less(turnout.eligible, added), turnout.quorum};
        said.push_back(reason::with_the_added(*turnout.quorum_standing()));
        said.push_back(reason::without_the_added(*without.quorum_standing()));
    }
    return said;
}

std::optional<Message> Amendments::objection_to(const AmendmentEntry& entry) const {
    const ListedVoter& voter = entry.voter;
    if (voter.style >= eligible_.size() || voter.weight < 1 || voter.weight > limits::total_weight) {
        return reason::impossible_voter();
    }
    if (left_.codes == 0) {
        return entries_.empty() ? reason::no_reserve() : reason::reserve_used_up(entries_.size());
    }
    if (!entry.withdrawn && voter.weight > left_.weight) {
        return reason::reserve_too_light(left_.weight, voter.weight);
    }
    return std::nullopt;
}

std::optional<Message> Amendments::objection_to(const AmendmentEntry& entry, const RollLookUp& roll) const {
    if (auto objection = objection_to(entry)) {
        return objection;
    }
    if (roll(entry.voter.credential) || has_withdrawn(entry.voter.credential)) {
        return reason::credential_not_new();
    }
    if (!entry.withdrawn) {
        return std::nullopt;
    }
    const std::optional<CredentialStanding> old = roll(*entry.withdrawn);
    if (!old) {
        return reason::withdrawn_not_on_roll();
    }
    if (old->has_ballot) {
        return reason::withdrawn_has_voted();
    }
    if (old->weight != entry.voter.weight || old->style != entry.voter.style) {
        return reason::replacement_differs();
    }
    return std::nullopt;
}

void Amendments::take(const AmendmentEntry& entry) {
    entries_.push_back(entry);
    --left_.codes;
    if (entry.withdrawn) {
        withdrawn_.insert(*entry.withdrawn);
    } else {
        left_.weight -= entry.voter.weight;
        eligible_[entry.voter.style] += {1, entry.voter.weight};
    }
}

NewCodes Amendments::summed(const RollLookUp& roll) const {
    NewCodes sums;
    std::set<VerifyingKey> of_late_voters; // A late voter's code may itself be replaced.
    for (const auto& [voter, withdrawn] : entries_) {
        const Electorate one{1, voter.weight};
        const bool is_late = !withdrawn || of_late_voters.contains(*withdrawn);
        if (is_late) {
            of_late_voters.insert(voter.credential);
        }
        (withdrawn ? sums.replaced : sums.added) += one;
        if (const auto standing = roll(voter.credential); standing && standing->has_ballot) {
            sums.added_counted += is_late ? one : Electorate();
            sums.replaced_counted += withdrawn ? one : Electorate();
        }
    }
    return sums;
}

} // namespace ciphertally
