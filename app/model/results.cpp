#include "app/model/results.hpp"

#include "app/text/reasons/methods.hpp"
#include "app/text/reasons/model.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace ciphertally {
namespace {

ContestResult counted_contest(const Contest& contest, std::span<const std::uint64_t> digits, const Turnout& turnout) {
    const ContestOutcome outcome = method_of(contest)->outcome(digits, turnout.voted.weight);
    ContestResult result{
        .contest = contest, .blanks = outcome.blanks, .turnout = turnout, .workings = outcome.workings};
    for (std::size_t option = 0; option < contest.options.size(); ++option) {
        result.options.push_back(
            {contest.options[option], outcome.totals[option], outcome.placings[option], outcome.whole});
    }
    if (std::ranges::count(outcome.placings, Placing::tied) > 0) {
        result.decision = Decision::tied;
    } else if (std::ranges::count(outcome.placings, Placing::leads) > 0) {
        result.decision = Decision::elected;
    } else if (std::ranges::max(outcome.totals) > 0) {
        result.decision = Decision::rejected;
    }
    return result;
}

void seat_nobody(ContestResult& result, Decision decision) {
    result.decision = decision;
    if (result.workings.funding) {
        result.workings.funding = Funding{std::vector(result.options.size(), Placing::none)};
    }
    for (OptionResult& option : result.options) {
        option.placing = Placing::none;
    }
}

void decide_motion(ContestResult& result) {
    const Motion& motion = *result.contest.motion;
    seat_nobody(result, Decision::rejected);
    for (OptionResult& option : result.options) {
        option.whole.reset();
    }
    OptionResult& in_favour = result.options[motion.in_favour];
    OptionResult& against = result.options[motion.against];
    in_favour.whole = against.whole = in_favour.total + against.total;
    if (in_favour.total >= motion.needed_of(*in_favour.whole)) {
        result.decision = Decision::passed;
        in_favour.placing = Placing::leads;
    }
}

Message funding_outcome(const ContestResult& result) {
    const std::vector<std::string> funded = result.names_of(Placing::leads);
    const std::uint64_t spent = result.workings.funding->spent;
    const Message spending = reason::funded(funded, spent, result.contest.budget - spent);
    if (result.decision != Decision::tied) {
        return funded.empty() ? reason::nothing_fits() : spending;
    }
    const Message tie = reason::tied_for_money(result.names_of(Placing::tied));
    return funded.empty() ? tie : reason::two_sentences(spending, tie);
}

} // namespace

std::string_view name_of(Decision decision) {
    constexpr std::array<std::string_view, 6> names = {"elected", "passed",   "rejected",
                                                       "tied",    "no votes", "without quorum"};
    return names.at(static_cast<std::size_t>(decision));
}

std::vector<std::size_t> ContestResult::order() const {
    std::vector<std::size_t> order(options.size());
    std::iota(order.begin(), order.end(), 0);
    if (workings.places.empty()) {
        std::ranges::stable_sort(order, std::greater(), [&](std::size_t option) { return options[option].total; });
    } else {
        std::ranges::stable_sort(order, {}, [&](std::size_t option) { return workings.places[option]; });
    }
    return order;
}

std::vector<std::string> ContestResult::names_of(Placing placing) const {
    std::vector<std::string> names;
    for (const std::size_t option : order()) {
        if (options[option].placing == placing) {
            names.push_back(options[option].name);
        }
    }
    return names;
}

Message ContestResult::outcome() const {
    if (decision == Decision::without_quorum) {
        return reason::nothing_decided();
    }
    if (contest.motion) {
        const std::uint64_t in_favour = options[contest.motion->in_favour].total;
        const std::uint64_t against = options[contest.motion->against].total;
        const Reason<3>& said = decision == Decision::passed ? reason::motion_passed : reason::motion_rejected;
        return said(in_favour, against, contest.motion->needed_of(in_favour + against));
    }
    if (decision == Decision::no_votes) {
        return reason::nobody_got_a_vote();
    }
    if (workings.funding) {
        return funding_outcome(*this);
    }
    const std::vector<std::string> elected = names_of(Placing::leads);
    Message winners = reason::elected(elected);
    if (decision == Decision::elected) {
        return winners;
    }
    const Message tie = reason::tied(contest.seats - elected.size(), names_of(Placing::tied));
    return elected.empty() ? tie : reason::two_sentences(winners, tie);
}

Results results_of(const Definition& definition, const Totals& totals, std::span<const Electorate> eligible,
                   std::span<const Electorate> voted) {
    const std::vector<Electorate> eligible_in = by_contest(definition, eligible);
    const std::vector<Electorate> voted_in = by_contest(definition, voted);
    Results results{definition.title, {}, {sum_of(voted), sum_of(eligible), definition.quorum}};
    auto votes = totals.votes.begin();
    auto blanks = totals.blanks.begin();
    for (std::size_t i = 0; i < definition.contests.size(); ++i) {
        const Contest& contest = definition.contests[i];
        const VoteEncoding encoding = method_of(contest)->encoding();
        std::vector<std::uint64_t> digits(encoding.digits.size());
        for (std::size_t digit = 0; digit < digits.size(); ++digit) {
            digits[digit] = encoding.counts_blanks && digit + 1 == digits.size() ? *blanks++ : *votes++;
        }
        ContestResult& result =
            results.contests.emplace_back(counted_contest(contest, digits, {voted_in[i], eligible_in[i]}));
        if (contest.motion) {
            decide_motion(result);
        }
        if (!results.turnout.has_quorum()) {
            seat_nobody(result, Decision::without_quorum);
        }
    }
    return results;
}

Message decision_rule(const Contest& contest) {
    if (contest.motion) {
        return reason::motion_rule(contest.options[contest.motion->in_favour], contest.motion->majority());
    }
    return method_of(contest)->decision_rule();
}

} // namespace ciphertally
