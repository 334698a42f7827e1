#include "app/election/voting/ballot_box.hpp"

#include "app/election/board/ballots/ballot_rules.hpp"
#include "app/text/reasons/voting.hpp"
#include "crypto/arithmetic/parallel.hpp"

#include <list>

namespace ciphertally {
namespace {

// A commit costs a few syncs and rewrites part of an index, so it should carry seconds of work.
constexpr std::size_t batch_bytes_per_thread = 6'400'000;

} // namespace

std::size_t BallotBox::batch_size() const {
    return std::min(batch_bytes_per_thread * thread_count(), most_batch_bytes) /
               election_.state().plan->ballot_bytes() +
           1;
}

// Each ballot is refused on the cheapest ground that there is, and only the last step holds the lock.
std::vector<Admission> BallotBox::cast(std::vector<Bytes> ballots, Progress& progress) {
    election_.refresh();
    std::vector<Admission> admissions(ballots.size(), {{}, closure(election_.state(), present_moment())});
    if (election_.state().phase < Phase::open) {
        progress.step(ballots.size());
        return admissions;
    }
    std::vector<Candidate> candidates;
    for (std::size_t i = 0; i < ballots.size(); ++i) {
        try {
            candidates.push_back({Ballot(std::move(ballots[i])), &admissions[i]});
            admissions[i].code = candidates.back().ballot.tracking_code();
        } catch (const Error& error) {
            admissions[i].refusal = admissions[i].refusal.value_or(cause_of(error));
        }
    }
    const auto drop_refused = [&] {
        std::erase_if(candidates, [](const Candidate& one) { return !one.admission->accepted(); });
    };

    election_.board().snapshot([&] {
        for (const Candidate& candidate : candidates) {
            candidate.admission->refusal = quick_refusal(candidate);
        }
    });
    drop_refused();
    progress.step(ballots.size() - candidates.size());

    verify(candidates, progress);
    drop_refused();

    if (!candidates.empty()) {
        election_.amend([&] {
            for (const std::size_t i : mixed_order(candidates)) {
                store(candidates[i]);
            }
        });
    }
    return admissions;
}

std::optional<Message> BallotBox::quick_refusal(const Candidate& candidate) const {
    const ElectionState& state = election_.state();
    const std::optional<VoterRow> voter = election_.board().find_voter(candidate.ballot.header().credential);
    const auto stored = voter && voter->sequence > 0
                            ? election_.board().find_ballot(voter->number, candidate.admission->code)
                            : std::nullopt;
    candidate.admission->entry = stored ? stored->position : 0;
    if (auto refusal = closure(state, present_moment())) {
        return refusal;
    }
    if (const auto fault = admission_fault(state, candidate.ballot, voter)) {
        return fault->reason;
    }
    const Definition& definition = state.plan->definition();
    const auto fault = turn_fault(definition, candidate.ballot, voter->sequence);
    if (!fault) {
        candidate.admission->replaces = voter->sequence > 0;
        return std::nullopt;
    }
    if (stored) {
        return (stored->replaced ? reason::repeat_of_replaced : reason::repeat)(tracking_text(stored->code));
    }
    return definition.revote ? reason::clock_advice(fault->reason) : fault->reason;
}

void BallotBox::verify(std::span<const Candidate> candidates, Progress& progress) {
    // Copies of one ballot share its verdict.
    std::vector<const Ballot*> distinct;
    std::map<std::string_view, std::size_t> index_of;
    for (const Candidate& candidate : candidates) {
        if (index_of.try_emplace(text_of(candidate.ballot.bytes()), distinct.size()).second) {
            distinct.push_back(&candidate.ballot);
        }
    }
    progress.step(candidates.size() - distinct.size());
    if (!checker_ && !distinct.empty()) {
        checker_.emplace(election_.state(), expected_, progress);
    }

    std::vector<std::vector<Fault>> faults(distinct.size());
    parallel_runs(distinct.size(), BallotChecker::run_length(*election_.state().plan),
                  [&](std::size_t first, std::size_t count) {
                      progress.check();
                      std::vector<CheckedBallot> checked =
                          checker_->check(std::span(distinct).subspan(first, count), BallotChecker::Wanted::first_fault,
                                          [&](std::size_t settled) { progress.step(settled); });
                      for (std::size_t i = 0; i < count; ++i) {
                          faults[first + i] = std::move(checked[i].faults);
                      }
                  });
    for (const Candidate& candidate : candidates) {
        if (const std::vector<Fault>& found = faults[index_of.at(text_of(candidate.ballot.bytes()))]; !found.empty()) {
            candidate.admission->refusal = found.front().reason;
        }
    }
}

// Ballots may arrive in the order of their files' names, which may be their voters' names.
std::vector<std::size_t> BallotBox::mixed_order(std::span<const Candidate> candidates) {
    std::vector<std::pair<Integer, VerifyingKey>> places;
    std::map<VerifyingKey, std::list<std::size_t>> waiting;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        places.emplace_back(system_random().bits(64), candidates[i].ballot.header().credential);
        waiting[places.back().second].push_back(i);
    }
    std::ranges::sort(places);
    std::vector<std::size_t> order;
    for (const auto& place : places) {
        std::list<std::size_t>& of_voter = waiting[place.second];
        order.push_back(of_voter.front());
        of_voter.pop_front();
    }
    return order;
}

// The box may have been closed, or have taken a ballot from the same voter, since the first look.
void BallotBox::store(const Candidate& candidate) {
    candidate.admission->refusal = quick_refusal(candidate);
    if (candidate.admission->accepted()) {
        const BallotHeader& header = candidate.ballot.header();
        election_.append(BallotEntry{candidate.ballot.bytes()});
        election_.board().add_ballot(candidate.admission->code, header.credential, header.sequence);
        candidate.admission->entry = election_.board().size();
    }
}

} // namespace ciphertally
