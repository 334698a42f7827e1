#include "app/counting/funding.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <set>

namespace ciphertally {
namespace {

constexpr std::size_t most_contenders = 12;
constexpr std::size_t most_amounts = 256;

using Projects = std::vector<std::size_t>;

/// Every amount that may be left, by how the ties so far are settled.
class Purse {
public:
    Purse(std::span<const std::uint64_t> costs, std::uint64_t budget) : costs_(costs), amounts_{budget} {}

    [[nodiscard]] bool can_follow(const Projects& group) const {
        return amounts_.size() <= most_amounts && std::ranges::all_of(amounts_, [&](std::uint64_t amount) {
                   const Projects contenders = that_fit(group, amount);
                   return contenders.size() <= most_contenders || cost_of(contenders) <= amount;
               });
    }

    [[nodiscard]] Projects that_may_fit(const Projects& group) const { return that_fit(group, *amounts_.rbegin()); }

    void spend_on(const Projects& group, std::vector<Placing>& placings) {
        Choices choices;
        for (const std::uint64_t amount : amounts_) {
            choose(that_fit(group, amount), amount, choices);
        }
        for (const auto& [project, times] : choices.times_chosen) {
            placings[project] = times == choices.count ? Placing::leads : Placing::tied;
        }
        amounts_ = std::move(choices.left);
    }

private:
    struct Choices {
        std::size_t count = 0;
        std::map<std::size_t, std::size_t> times_chosen;
        std::set<std::uint64_t> left;

        void add(const Projects& chosen, std::uint64_t rest) {
            ++count;
            left.insert(rest);
            for (const std::size_t project : chosen) {
                ++times_chosen[project];
            }
        }
    };

    /// Cheapest first.
    [[nodiscard]] Projects that_fit(Projects group, std::uint64_t amount) const {
        std::erase_if(group, [&](std::size_t project) { return costs_[project] > amount; });
        std::ranges::sort(group, {}, [&](std::size_t project) { return costs_[project]; });
        return group;
    }

    [[nodiscard]] std::uint64_t cost_of(const Projects& projects) const {
        std::uint64_t sum = 0;
        for (const std::size_t project : projects) {
            sum += costs_[project];
        }
        return sum;
    }

    /// Adds each subset of the contenders that fits, and leaves too little for the cheapest one outside it.
    void choose(const Projects& contenders, std::uint64_t amount, Choices& choices) const {
        if (const std::uint64_t all = cost_of(contenders); all <= amount) {
            choices.add(contenders, amount - all);
            return;
        }
        std::vector<std::uint64_t> cost(std::size_t{1} << contenders.size());
        for (std::size_t subset = 1; subset < cost.size(); ++subset) {
            cost[subset] = cost[subset & (subset - 1)] + costs_[contenders[std::countr_zero(subset)]];
            if (cost[subset] > amount || cost[subset] + costs_[contenders[std::countr_one(subset)]] <= amount) {
                continue;
            }
            Projects chosen;
            for (std::size_t rest = subset; rest != 0; rest &= rest - 1) {
                chosen.push_back(contenders[std::countr_zero(rest)]);
            }
            choices.add(chosen, amount - cost[subset]);
        }
    }

    std::span<const std::uint64_t> costs_;
    std::set<std::uint64_t> amounts_;
};

} // namespace

Funding fund_projects(std::span<const std::uint64_t> totals, std::span<const std::uint64_t> costs,
                      std::uint64_t budget) {
    std::map<std::uint64_t, Projects, std::greater<>> groups;
    for (std::size_t project = 0; project < totals.size(); ++project) {
        if (totals[project] > 0) {
            groups[totals[project]].push_back(project);
        }
    }
    Purse purse(costs, budget);
    Funding funding{std::vector(totals.size(), Placing::none)};
    for (const auto& [total, group] : groups) {
        funding.is_cut_short = funding.is_cut_short || !purse.can_follow(group);
        if (funding.is_cut_short) {
            for (const std::size_t project : purse.that_may_fit(group)) {
                funding.placings[project] = Placing::tied;
            }
        } else {
            purse.spend_on(group, funding.placings);
        }
    }
    for (std::size_t project = 0; project < totals.size(); ++project) {
        funding.spent += funding.placings[project] == Placing::leads ? costs[project] : 0;
    }
    return funding;
}

} // namespace ciphertally
