#include "app/counting/runoffs.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace ciphertally {
namespace {

std::vector<Placing> one_seat_for(OptionSet winners, std::size_t options) {
    std::vector<Placing> placings(options, Placing::none);
    for (const std::size_t winner : members_of(winners)) {
        placings[winner] = std::has_single_bit(winners) ? Placing::leads : Placing::tied;
    }
    return placings;
}

/// Settles every set of options, each after its subsets.
class Elimination {
public:
    explicit Elimination(const FirstChoices& counts)
        : counts_(counts), all_(static_cast<OptionSet>(counts.size() - 1)), winners_(counts.size()),
          lowest_(counts.size()) {
        for (OptionSet set = 1; set <= all_; ++set) {
            settle(set);
        }
    }

    [[nodiscard]] Runoff run() const {
        if (still_counting(all_) == 0) {
            return {{}, {}, one_seat_for(0, counts_.back().size())};
        }
        Runoff runoff{{}, {}, one_seat_for(winners_[all_], counts_.back().size())};
        OptionSet set = all_;
        for (;; set &= ~lowest_[set]) {
            runoff.rounds.push_back({set, counts_[set], still_counting(all_) - still_counting(set), lowest_[set]});
            if (!are_next_to_go(lowest_[set], set)) {
                break;
            }
        }
        for (const std::size_t out : members_of(lowest_[set])) {
            runoff.branches.push_back({out, winners_[set & ~only(out)]});
        }
        return runoff;
    }

private:
    [[nodiscard]] std::uint64_t still_counting(OptionSet set) const {
        return std::accumulate(counts_[set].begin(), counts_[set].end(), std::uint64_t{0});
    }

    void settle(OptionSet set) {
        if (std::has_single_bit(set)) {
            winners_[set] = set;
            return;
        }
        const std::vector<std::size_t> members = members_of(set);
        const auto count_of = [&](std::size_t option) { return counts_[set][option]; };
        const auto [last, first] = std::ranges::minmax(members, {}, count_of);
        if (2 * count_of(first) > still_counting(set)) {
            winners_[set] = only(first);
            return;
        }
        for (const std::size_t option : members) {
            if (count_of(option) == count_of(last)) {
                lowest_[set] |= only(option);
                winners_[set] |= winners_[set & ~only(option)];
            }
        }
    }

    /// Whether every branch from this set puts out all of these options before anything else happens.
    [[nodiscard]] bool are_next_to_go(OptionSet these, OptionSet set) const {
        if (lowest_[set] == 0 || (lowest_[set] & ~these) != 0) {
            return false;
        }
        return std::has_single_bit(these) || std::ranges::all_of(members_of(lowest_[set]), [&](std::size_t out) {
                   return are_next_to_go(these & ~only(out), set & ~only(out));
               });
    }

    const FirstChoices& counts_;
    OptionSet all_;
    std::vector<OptionSet> winners_;
    std::vector<OptionSet> lowest_;
};

} // namespace

std::vector<std::size_t> members_of(OptionSet set) {
    std::vector<std::size_t> members;
    for (; set != 0; set &= set - 1) {
        members.push_back(static_cast<std::size_t>(std::countr_zero(set)));
    }
    return members;
}

Runoff instant_runoff(const FirstChoices& first_choices) {
    return Elimination(first_choices).run();
}

Runoff star_runoff(std::span<const std::uint64_t> scores, const PairTable& pairs, std::uint64_t weight) {
    std::vector<std::uint64_t> falling(scores.begin(), scores.end());
    std::ranges::sort(falling, std::greater());
    Runoff runoff;
    OptionSet winners = 0;
    for (std::size_t i = 0; i < scores.size() && falling[0] > 0; ++i) {
        for (std::size_t j = i + 1; j < scores.size(); ++j) {
            if (scores[i] + scores[j] != falling[0] + falling[1]) {
                continue;
            }
            RunoffRound& round = runoff.rounds.emplace_back(RunoffRound{
                only(i) | only(j), std::vector<std::uint64_t>(scores.size()), weight - pairs[i][j] - pairs[j][i]});
            round.counts[i] = pairs[i][j];
            round.counts[j] = pairs[j][i];
            const auto lead = std::pair(pairs[i][j], scores[i]) <=> std::pair(pairs[j][i], scores[j]);
            winners |= (std::is_gteq(lead) ? only(i) : 0) | (std::is_lteq(lead) ? only(j) : 0);
        }
    }
    runoff.placings = one_seat_for(winners, scores.size());
    return runoff;
}

} // namespace ciphertally
