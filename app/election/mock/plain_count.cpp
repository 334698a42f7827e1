#include "app/election/mock/plain_count.hpp"

#include <algorithm>

namespace ciphertally {
namespace {

class PlainCount {
public:
    /// Also counts these rounds afresh.
    PlainCount(const Contest& contest, std::span<const RunoffRound> rounds)
        : method_(contest.method), kind_(method_of(contest)->form().kind), totals_(contest.options.size()) {
        if (!summary_of(method_).has_limits) {
            pairs_.assign(totals_.size(), totals_);
        }
        for (const RunoffRound& round : rounds) {
            rounds_.push_back({round.standing, totals_});
        }
    }

    void add(std::span<const std::uint32_t> marks, std::uint64_t weight) {
        if (marks.empty()) {
            return;
        }
        for (std::size_t i = 0; i < pairs_.size(); ++i) {
            for (std::size_t j = 0; j < pairs_.size(); ++j) {
                pairs_[i][j] += prefers(marks[i], marks[j]) ? weight : 0;
            }
        }
        for (std::size_t i = 0; i < marks.size(); ++i) {
            totals_[i] += worth(marks, i) * weight;
        }
        for (RunoffRound& round : rounds_) {
            for (const std::size_t i : members_of(round.standing)) {
                round.counts[i] += is_first(marks, i, round.standing) ? weight : 0;
            }
        }
    }

    [[nodiscard]] const std::vector<std::uint64_t>& totals() const { return totals_; }

    [[nodiscard]] bool matches(const ContestResult& result) const {
        return std::ranges::equal(totals_, result.options, {}, {}, &OptionResult::total) &&
               pairs_ == result.workings.pairs &&
               std::ranges::equal(rounds_, result.workings.rounds, {}, &RunoffRound::counts, &RunoffRound::counts);
    }

private:
    [[nodiscard]] bool prefers(std::uint32_t mark, std::uint32_t other) const {
        return kind_ == MarkingForm::Kind::ranks ? mark != 0 && (other == 0 || mark < other) : mark > other;
    }

    [[nodiscard]] bool is_first(std::span<const std::uint32_t> marks, std::size_t i, OptionSet among) const {
        return std::ranges::all_of(members_of(among & ~only(i)),
                                   [&](std::size_t j) { return prefers(marks[i], marks[j]); });
    }

    [[nodiscard]] std::uint64_t worth(std::span<const std::uint32_t> marks, std::size_t i) const {
        if (kind_ != MarkingForm::Kind::ranks) {
            return marks[i];
        }
        const std::uint64_t lower =
            std::ranges::count_if(marks, [&](std::uint32_t other) { return prefers(marks[i], other); });
        return method_ == Method::irv ? static_cast<std::uint64_t>(lower + 1 == marks.size()) : lower;
    }

    Method method_;
    MarkingForm::Kind kind_;
    std::vector<std::uint64_t> totals_;
    PairTable pairs_;
    std::vector<RunoffRound> rounds_;
};

std::vector<PlainCount> counts_of(const MockVotes& votes, const Results* rounds_from) {
    std::vector<PlainCount> counts;
    counts.reserve(votes.definition.contests.size());
    for (const Contest& contest : votes.definition.contests) {
        counts.emplace_back(contest, rounds_from != nullptr
                                         ? std::span(rounds_from->contests.at(counts.size()).workings.rounds)
                                         : std::span<const RunoffRound>());
    }
    for (std::size_t voter = 0; voter < votes.roll.size(); ++voter) {
        const Marks marks = votes.marks_of(voter);
        for (std::size_t contest = 0; contest < marks.size(); ++contest) {
            counts[contest].add(marks[contest], votes.roll[voter].weight);
        }
    }
    return counts;
}

} // namespace

std::vector<std::uint64_t> plain_count(const MockVotes& votes) {
    std::vector<std::uint64_t> totals;
    for (const PlainCount& count : counts_of(votes, nullptr)) {
        totals.insert(totals.end(), count.totals().begin(), count.totals().end());
    }
    return totals;
}

bool matches_plain_count(const Results& results, const MockVotes& votes) {
    return std::ranges::equal(counts_of(votes, &results), results.contests, &PlainCount::matches);
}

} // namespace ciphertally
