#include "app/import/cast_votes/price_list.hpp"

#include "app/input/numbers.hpp"
#include "app/input/refusal.hpp"
#include "app/text/escaping.hpp"

#include <algorithm>

namespace ciphertally::input {
namespace {

std::uint64_t hundredths_in(std::string_view text, const std::string& what) {
    std::string decimal(text);
    std::ranges::replace(decimal, ',', '.');
    const auto whole = cell_whole_number(text);
    const auto amount = whole ? std::min(*whole, limits::money + 1) * 100 : decimal_whole_number(decimal + "e2");
    if (!amount || *amount == 0 || *amount > limits::money * 100) {
        refuse(what + " is " + (text.empty() ? "missing" : in_quotes(text)) +
               "; a budget election needs an amount above 0 and up to " + with_commas(limits::money) +
               ", with at most two decimal places");
    }
    return *amount;
}

} // namespace

PriceList::PriceList(std::string_view budget) : budget_(hundredths_in(budget, "the budget in META")) {}

void PriceList::add(std::string_view project, std::string_view cost) {
    costs_.push_back(hundredths_in(cost, "the cost of project " + in_quotes(project)));
}

void PriceList::add_to(CastVotes& votes) const {
    const bool are_whole = std::ranges::all_of(costs_, [](std::uint64_t cost) { return cost % 100 == 0; });
    const std::uint64_t unit = are_whole ? 100 : 1;
    Contest& contest = votes.definition.contests.at(0);
    contest.budget = budget_ / unit;
    for (const std::uint64_t cost : costs_) {
        contest.costs.push_back(cost / unit);
    }
    if (!are_whole) {
        votes.warnings.emplace_back("The budget and the costs are given in hundredths, since a cost is not whole.");
    }
}

} // namespace ciphertally::input
