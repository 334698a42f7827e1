#include "app/model/limits.hpp"
#include "app/model/methods/makers.hpp"
#include "app/text/reasons/methods.hpp"

// The ballot of `points`, for projects that are funded in order of votes while the money lasts.

namespace ciphertally {
namespace {

class Budget final : public VotingMethod {
public:
    explicit Budget(const Contest& contest) : contest_(contest), ballot_(points_method(contest)) {}

    void validate() const override {
        require(contest_.seats == 1, ErrorCode::invalid_input, reason::budget_with_seats);
        ballot_->validate();
        if (contest_.budget == 0 || contest_.budget > limits::money) {
            reject(reason::budget_needed(limits::money));
        }
        require(contest_.costs.size() <= contest_.options.size(), ErrorCode::invalid_input, reason::spare_costs);
        for (std::size_t i = 0; i < contest_.options.size(); ++i) {
            if (i == contest_.costs.size() || contest_.costs[i] == 0 || contest_.costs[i] > limits::money) {
                reject(reason::cost_needed(contest_.options[i], limits::money));
            }
        }
    }

    [[nodiscard]] MarkingForm form() const override { return ballot_->form(); }
    [[nodiscard]] std::optional<Message> objection_to(ContestMarks marks) const override {
        return ballot_->objection_to(marks);
    }
    [[nodiscard]] Message in_words(ContestMarks marks) const override { return ballot_->in_words(marks); }
    [[nodiscard]] VoteEncoding encoding() const override { return ballot_->encoding(); }
    [[nodiscard]] Messages digit_names() const override { return ballot_->digit_names(); }
    [[nodiscard]] std::vector<bool> bits_for(ContestMarks marks) const override { return ballot_->bits_for(marks); }
    [[nodiscard]] std::vector<std::uint32_t> marks_in(std::span<const std::uint64_t> digits) const override {
        return ballot_->marks_in(digits);
    }

    [[nodiscard]] Message decision_rule() const override { return reason::budget_rule(contest_.budget); }

    [[nodiscard]] ContestOutcome outcome(std::span<const std::uint64_t> digits, std::uint64_t weight) const override {
        ContestOutcome outcome = ballot_->outcome(digits, weight);
        outcome.workings.funding = fund_projects(outcome.totals, contest_.costs, contest_.budget);
        outcome.placings = outcome.workings.funding->placings;
        return outcome;
    }

private:
    const Contest& contest_;
    std::unique_ptr<const VotingMethod> ballot_;
};

} // namespace

std::unique_ptr<const VotingMethod> budget_method(const Contest& contest) {
    return std::make_unique<Budget>(contest);
}

} // namespace ciphertally
