#include "app/server/intake.hpp"

#include "app/server/answers.hpp"
#include "app/text/reasons/board.hpp"
#include "app/text/reasons/server.hpp"

#include <map>
#include <ranges>
#include <set>

namespace ciphertally::server {
namespace {

/// Larger tables would cost the first voter more time than they save the others.
constexpr std::uint64_t most_expected_ballots = 2000;
constexpr std::size_t most_waiting_of_one_voter = 8;

std::optional<Ballot> ballot_in(const Intake::Job& job) {
    try {
        return Ballot(job.ballot);
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// A bad proof is dear to find, and one voter can sign any number of them. Only signed ballots count against a voter,
/// since anyone can write another's credential.
void turn_away_hogs(std::deque<Intake::Job>& jobs) {
    std::map<VerifyingKey, std::size_t> seen;
    std::map<VerifyingKey, std::set<TrackingCode>> signed_codes;
    std::erase_if(jobs, [&](const Intake::Job& job) {
        const std::optional<Ballot> ballot = ballot_in(job);
        if (!ballot || ++seen[ballot->header().credential] == 1 || !ballot->is_signed()) {
            return false;
        }
        std::set<TrackingCode>& codes = signed_codes[ballot->header().credential];
        if (codes.size() + 1 < most_waiting_of_one_voter) {
            codes.insert(ballot->tracking_code());
        }
        if (codes.contains(ballot->tracking_code())) {
            return false;
        }
        job.reply(refusal_answer(reason::server_busy()));
        return true;
    });
}

} // namespace

void Intake::Job::fail() const {
    reply(refusal_answer(reason::box_unavailable()));
}

Intake::Intake(ElectionFile& election, Progress& progress)
    : election_(election), progress_(progress),
      box_(election, std::min<std::uint64_t>(election.state().plan->electorate().voters, most_expected_ballots)) {}

void Intake::work(std::deque<Job>& jobs) {
    turn_away_hogs(jobs);
    const std::size_t count = std::min(jobs.size(), box_.batch_size());
    std::vector<Bytes> ballots;
    std::ranges::transform(jobs | std::views::take(count), std::back_inserter(ballots), &Job::ballot);
    const std::vector<Admission> admissions = box_.cast(std::move(ballots), progress_);
    election_.board().snapshot([&] {
        for (const Admission& admission : admissions) {
            jobs.front().reply(answer(admission, jobs.front().ballot));
            jobs.pop_front();
        }
    });
}

http::Response Intake::answer(const Admission& admission, const Bytes& ballot) const {
    if (admission.entry == 0) {
        return refusal_answer(admission.refusal.value());
    }
    // A tracking code does not cover the signature, and the box checks none for a ballot that it knows.
    if (!admission.accepted() && !Ballot(ballot).is_signed()) {
        return refusal_answer(reason::bad_signature());
    }
    return json_answer(admission.accepted() ? 201 : 200,
                       {{"tracking_code", tracking_text(admission.code)},
                        {"receipt", receipt_json(election_, admission.entry, admission.code)}});
}

} // namespace ciphertally::server
