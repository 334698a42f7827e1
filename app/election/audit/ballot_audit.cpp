#include "app/election/audit/ballot_audit.hpp"

#include "app/election/board/ballots/ballot_rules.hpp"
#include "app/model/limits.hpp"
#include "app/text/reasons/audit.hpp"
#include "app/text/reasons/board.hpp"

namespace ciphertally {

BallotAudit::BallotAudit(const ElectionState& state, Findings& findings, Scope scope, Rigour rigour, Progress& progress)
    : state_(state), findings_(findings), scope_(scope), rigour_(rigour), progress_(progress),
      listed_(state.plan->by_style().size()), voted_(listed_.size()) {}

void BallotAudit::list(const VotersEntry& entry) {
    if (entry.voters.empty() || entry.voters.size() > voters_per_entry) {
        findings_.fail(Check::roll, reason::roll_entry_size());
    }
    for (const ListedVoter& voter : entry.voters) {
        if (voter.style >= listed_.size() || voter.weight < 1 || voter.weight > limits::total_weight) {
            findings_.fail(Check::roll, reason::impossible_voter());
        } else if (!roll_.empty() && voter.credential <= roll_.back().credential) {
            findings_.fail(Check::roll, reason::roll_disordered());
        } else if (roll_is_whole()) {
            findings_.fail(Check::roll, reason::roll_too_long());
        } else {
            roll_.push_back({.credential = voter.credential, .weight = voter.weight, .style = voter.style});
            listed_[voter.style] += {1, voter.weight};
            listed_[voter.style].weight = std::min(listed_[voter.style].weight, limits::total_weight + 1);
        }
    }
    if (roll_is_whole()) {
        end_roll();
    }
}

bool BallotAudit::roll_is_whole() const {
    return roll_.size() >= sum_of(state_.plan->by_style()).voters;
}

void BallotAudit::end_roll() {
    if (!std::exchange(roll_ended_, true) && listed_ != state_.plan->by_style()) {
        const Electorate listed = sum_of(listed_);
        const Electorate announced = state_.plan->electorate();
        findings_.fail(Check::roll, listed == announced
                                        ? reason::roll_in_other_styles()
                                        : reason::roll_not_as_announced(
                                              reason::weighted_voters(listed.voters, listed.weight),
                                              reason::weighted_voters(announced.voters, announced.weight)));
    }
}

bool BallotAudit::amend(const AmendmentEntry& entry) {
    if (const auto objection = state_.amendments.objection_to(entry, look_up())) {
        findings_.fail(Check::roll, *objection);
        return false;
    }
    const ListedVoter& voter = entry.voter;
    newcomers_[voter.credential] = {.credential = voter.credential, .weight = voter.weight, .style = voter.style};
    return true;
}

BallotAudit::Listing* BallotAudit::find(const VerifyingKey& credential) {
    if (state_.amendments.has_withdrawn(credential)) {
        return nullptr;
    }
    if (const auto newcomer = newcomers_.find(credential); newcomer != newcomers_.end()) {
        return &newcomer->second;
    }
    const auto found = std::ranges::lower_bound(roll_, credential, {}, &Listing::credential);
    return found != roll_.end() && found->credential == credential ? &*found : nullptr;
}

RollLookUp BallotAudit::look_up() {
    return [this](const VerifyingKey& credential) {
        const Listing* voter = find(credential);
        return voter != nullptr ? std::optional(CredentialStanding{voter->weight, voter->style, voter->sequence > 0})
                                : std::nullopt;
    };
}

void BallotAudit::fail(std::uint64_t position, const Fault& fault) {
    findings_.fail_at(position, fault.check, reason::about(reason::invalid_ballot(), fault.reason));
}

void BallotAudit::lose_ballot() {
    findings_.skip(Check::ballot_format, Check::tally);
}

void BallotAudit::take(std::uint64_t position, Bytes bytes) {
    const bool is_ours = scope_.shard && ballots_ % scope_.shard->count == scope_.shard->index - 1;
    ++ballots_;
    std::optional<Ballot> ballot;
    if (!findings_.attempt(Check::ballot_format, reason::invalid_ballot(), [&] { ballot.emplace(std::move(bytes)); })) {
        return lose_ballot();
    }
    Listing* voter = find(ballot->header().credential);
    const auto row = voter != nullptr ? std::optional(VoterRow{0, voter->weight, voter->style}) : std::nullopt;
    if (const auto fault = admission_fault(state_, *ballot, row)) {
        fail(position, *fault);
        return findings_.skip(fault->check == Check::ballot_election ? Check::ballot_format : Check::eligibility,
                              Check::tally);
    }
    if (const auto fault = turn_fault(state_.plan->definition(), *ballot, voter->sequence)) {
        fail(position, *fault);
        findings_.skip(Check::turnout, Check::tally);
    } else {
        count(*voter, *ballot, is_ours ? position : 0);
    }
    if (!is_ours || position <= scope_.after) {
        return;
    }
    if (!costly_) {
        const auto on_fault = [this](std::uint64_t at, const Fault& fault) {
            fail(at, fault);
            if (fault.check == Check::ballot_elements) {
                findings_.skip(Check::ballot_proofs);
                findings_.skip(Check::tally);
            }
        };
        costly_.emplace(state_, rigour_, std::min(scope_.most_ballots, roll_.size()) / scope_.shard->count + 1, sum(),
                        on_fault, progress_);
    }
    costly_->take(position, voter->weight, std::move(*ballot));
}

void BallotAudit::count(Listing& voter, const Ballot& ballot, std::uint64_t summed_at) {
    if (voter.sequence == 0) {
        voted_[voter.style] += {1, voter.weight};
    } else {
        voter.has_revoted = true;
        ++revotes_;
    }
    if (voter.summed_at != 0) {
        replaced_[voter.summed_at] = voter.weight;
    }
    voter.sequence = ballot.header().sequence;
    voter.summed_at = summed_at;
}

void BallotAudit::flush() {
    if (costly_) {
        costly_->flush();
    }
}

void BallotAudit::check_turnout() {
    const CloseEntry& announced = state_.closing;
    if (findings_[Check::turnout].skipped || (announced.ballots == ballots_ && announced.by_style == voted_)) {
        return;
    }
    const Electorate claimed = sum_of(announced.by_style);
    const Electorate found = sum_of(voted_);
    findings_.fail(Check::turnout, claimed == found && announced.ballots == ballots_
                                       ? reason::turnout_in_other_styles()
                                       : reason::false_turnout(
                                             announced.ballots, reason::weighted_voters(claimed.voters, claimed.weight),
                                             ballots_, reason::weighted_voters(found.voters, found.weight)));
}

Tally& BallotAudit::sum() {
    return sum_ ? *sum_ : sum_.emplace(state_);
}

void BallotAudit::take_out_replaced(const BoardLines& lines, const RunningHash& read) {
    if (replaced_.empty()) {
        return;
    }
    // Holding every ballot in case it is replaced would take the whole board's memory, so they are read again.
    const auto require_unchanged = [](bool is_unchanged) {
        require(is_unchanged, ErrorCode::storage, reason::file_changed);
    };
    Tally withdrawn(state_);
    RunningHash again;
    lines.read("Taking out replaced ballots", [&](const BoardLine& line) {
        again.add(line.text);
        if (const auto replaced = replaced_.find(line.position); replaced != replaced_.end()) {
            ParsedLine parsed = parse_line(line.text, state_.version());
            auto* entry = std::get_if<BallotEntry>(&parsed.entry);
            require_unchanged(entry != nullptr);
            withdrawn.queue(Ballot(std::move(entry->data)), replaced->second, no_progress());
        }
        return line.position < read.lines;
    });
    naming_file(lines.path(), [&] { require_unchanged(again.all == read.all); });
    withdrawn.flush(no_progress());
    sum().subtract(withdrawn);
}

CountedBallots BallotAudit::turnout() {
    CountedBallots counted{.replaced = revotes_, .new_codes = state_.amendments.summed(look_up())};
    std::map<std::pair<std::uint32_t, std::uint64_t>, std::uint64_t> classes;
    const auto count_in = [&](const Listing& voter) {
        if (voter.sequence > 0) {
            ++classes[{voter.style, voter.weight}];
            counted.revoters += voter.has_revoted ? 1 : 0;
        }
    };
    std::ranges::for_each(roll_, count_in);
    std::ranges::for_each(newcomers_, count_in, &decltype(newcomers_)::value_type::second);
    for (const auto& [kind, voters] : classes) {
        counted.voters.push_back({kind.first, kind.second, voters});
    }
    return counted;
}

} // namespace ciphertally
