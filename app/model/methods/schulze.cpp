#include "app/model/methods/makers.hpp"
#include "app/model/methods/ranking.hpp"
#include "app/text/reasons/methods.hpp"

namespace ciphertally {
namespace {

class Schulze final : public Ranking {
public:
    using Ranking::Ranking;

    [[nodiscard]] Message decision_rule() const override {
        return reason::schulze_rule(contest().seats == 1 ? reason::first_is_elected()
                                                         : reason::first_are_elected(contest().seats));
    }

    [[nodiscard]] ContestOutcome outcome(std::span<const std::uint64_t> digits, std::uint64_t weight) const override {
        ContestOutcome outcome = counted_pairs(digits, weight);
        SchulzeOrder order = schulze_order(outcome.workings.pairs, contest().seats);
        outcome.placings = std::move(order.placings);
        outcome.workings.places = std::move(order.places);
        return outcome;
    }
};

} // namespace

std::unique_ptr<const VotingMethod> schulze_method(const Contest& contest) {
    return std::make_unique<Schulze>(contest);
}

} // namespace ciphertally
