#include "app/model/methods/makers.hpp"
#include "app/model/methods/ranking.hpp"
#include "app/text/reasons/methods.hpp"

namespace ciphertally {
namespace {

class Borda final : public Ranking {
public:
    using Ranking::Ranking;

    [[nodiscard]] Message decision_rule() const override {
        return reason::borda_rule(contest().seats == 1 ? reason::first_is_elected()
                                                       : reason::first_are_elected(contest().seats));
    }

    [[nodiscard]] ContestOutcome outcome(std::span<const std::uint64_t> digits, std::uint64_t weight) const override {
        ContestOutcome outcome = counted_pairs(digits, weight);
        outcome.placings = fill_seats(outcome.totals, contest().seats);
        for (const std::uint64_t points : outcome.totals) {
            outcome.workings.places.push_back(
                1 + std::ranges::count_if(outcome.totals, [&](std::uint64_t other) { return other > points; }));
        }
        return outcome;
    }
};

} // namespace

std::unique_ptr<const VotingMethod> borda_method(const Contest& contest) {
    return std::make_unique<Borda>(contest);
}

} // namespace ciphertally
