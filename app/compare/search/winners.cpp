#include "app/compare/doubts.hpp"
#include "app/compare/search.hpp"
#include "app/compare/search/conductors.hpp"
#include "app/text/reasons/conductor_search.hpp"

#include <algorithm>

namespace ciphertally {
namespace {

/// Sums over a rival's operations.
struct RivalTimes {
    std::string scheme;
    std::size_t operations = 0;
    double low = 0;
    double median = 0;
    double high = 0;
};

std::vector<RivalTimes> fastest_first(const std::map<std::string, RivalTimes>& rivals) {
    std::vector<RivalTimes> ranked;
    ranked.reserve(rivals.size());
    for (const auto& [scheme, times] : rivals) {
        ranked.push_back(times);
    }
    const std::size_t operations = std::ranges::max(ranked, {}, &RivalTimes::operations).operations;
    std::erase_if(ranked, [&](const RivalTimes& times) { return times.operations < operations; });
    std::ranges::stable_sort(ranked, {}, &RivalTimes::median);
    return ranked;
}

} // namespace

Message Winner::message() const {
    const Message found = reason::search_extent(reason::search_winner(security, message_bits, scheme), measured);
    return ties.empty() ? found : reason::search_ties(found, ties);
}

std::vector<Winner> winners_of(const Run& run) {
    std::map<std::tuple<std::size_t, std::size_t, std::string>, std::map<std::string, RivalTimes>> heats;
    for (const Measurement& one : run.measurements) {
        if (const Choice choice = parse_choice(one.scheme, one.security);
            compare::has_conductor(choice) && !uses_ballots(one.operation)) {
            RivalTimes& times = heats[{one.security, one.message_bits, compare::conditions_of(choice)}][one.scheme];
            const auto [low, high] = whisker_of(one);
            times = {one.scheme, times.operations + 1, times.low + low, times.median + one.seconds, times.high + high};
        }
    }
    std::vector<Winner> winners;
    winners.reserve(heats.size());
    for (const auto& [heat, rivals] : heats) {
        const std::vector<RivalTimes> ranked = fastest_first(rivals);
        Winner& winner =
            winners.emplace_back(Winner{ranked.front().scheme, std::get<0>(heat), std::get<1>(heat), ranked.size()});
        for (const RivalTimes& other : std::span(ranked).subspan(1)) {
            if (other.low <= ranked.front().high) {
                winner.ties.push_back(other.scheme);
            }
        }
    }
    return winners;
}

} // namespace ciphertally
