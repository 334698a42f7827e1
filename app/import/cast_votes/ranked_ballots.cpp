#include "app/import/cast_votes/ballot_pile.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

// How the ranks that a file gives become the marks of a ballot.

namespace ciphertally::input {

StatedRules rules_for_rankings(Method method) {
    return method == Method::points ? StatedRules{.min = 1, .max = 1, .mark = 1} : StatedRules{.is_ranked = true};
}

void BallotPile::rank(std::uint32_t contest, std::uint32_t option, std::uint64_t rank) {
    ranks_.push_back({contest, option, static_cast<std::uint32_t>(std::min<std::uint64_t>(rank, UINT32_MAX))});
}

void BallotPile::mark_rankings(std::uint64_t count) {
    // An overvote comes first among its rank.
    std::ranges::sort(ranks_, {},
                      [](const CastMark& rank) { return std::tuple(rank.contest, rank.mark, ~rank.option); });
    for (auto begin = ranks_.begin(), end = begin; begin != ranks_.end(); begin = end) {
        end = std::find_if(begin, ranks_.end(), [&](const CastMark& rank) { return rank.contest != begin->contest; });
        const auto cut = std::ranges::find(begin, end, overvoted, &CastMark::option);
        if (cut == begin) {
            overvote(begin->contest);
        } else {
            this->count(irregular::overvoted_rank, cut != end && contests_[begin->contest].rules.is_ranked ? count : 0);
            mark_ranking({begin, cut}, count);
        }
    }
}

void BallotPile::mark_ranking(std::span<const CastMark> ranking, std::uint64_t count) {
    std::map<std::uint32_t, std::uint32_t> ranks;
    std::uint32_t last_rank = 0;
    std::uint32_t last_given = 0;
    for (const CastMark& given : ranking) {
        if (!ranks.contains(given.option)) {
            last_rank += std::exchange(last_given, given.mark) == given.mark ? 0 : 1;
            ranks.emplace(given.option, last_rank);
        }
    }
    const std::uint32_t contest = ranking.front().contest;
    if (contests_.at(contest).rules.is_ranked) {
        this->count(irregular::repeated_rank, ranks.size() < ranking.size() ? count : 0);
    } else {
        this->count(irregular::later_choices, last_rank > 1 ? count : 0);
        std::erase_if(ranks, [](const auto& ranked) { return ranked.second > 1; });
        if (ranks.size() > 1) {
            this->count(irregular::tie_for_first, count);
            ranks.clear();
        }
    }
    for (const auto& [option, rank] : ranks) {
        mark(contest, option, rank);
    }
}

} // namespace ciphertally::input
