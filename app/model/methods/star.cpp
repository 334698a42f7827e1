#include "app/model/limits.hpp"
#include "app/model/methods/comparisons.hpp"
#include "app/model/methods/makers.hpp"
#include "app/model/methods/small_numbers.hpp"
#include "app/text/reasons/digits.hpp"
#include "app/text/reasons/methods.hpp"
#include "app/text/reasons/model.hpp"

namespace ciphertally {
namespace {

/// With scores up to M, the rule for each pair is `s_j - s_i + (M + 1) · a_ij + slack = M`, for a slack up to M.
class Star final : public VotingMethod {
public:
    explicit Star(const Contest& contest) : contest_(contest), pairs_(contest.options.size()) {}

    void validate() const override { validate_comparisons(contest_); }

    [[nodiscard]] MarkingForm form() const override {
        return {MarkingForm::Kind::scores, M, M * static_cast<std::uint32_t>(options()),
                reason::may_leave_blank(reason::score_each(M))};
    }

    [[nodiscard]] std::optional<Message> objection_to(ContestMarks marks) const override {
        if (!marks.empty() && marks.size() != options()) {
            return reason::marks_miscounted(contest_.name, options());
        }
        for (std::size_t i = 0; i < marks.size(); ++i) {
            if (marks[i] > M) {
                return reason::mark_too_high(contest_.name, contest_.options[i], M, marks[i]);
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] Message in_words(ContestMarks marks) const override {
        Messages scored;
        for (std::size_t i = 0; i < marks.size(); ++i) {
            if (marks[i] > 0) {
                scored.push_back(reason::with_score(contest_.options[i], marks[i], M));
            }
        }
        return scored.empty() ? reason::left_blank() : reason::verbatim(scored);
    }

    [[nodiscard]] VoteEncoding encoding() const override {
        VoteEncoding encoding;
        for (std::size_t i = 0; i < options(); ++i) {
            encoding.digits.push_back({add_number(encoding, M), M});
        }
        pairs_.for_each([&](std::size_t i, std::size_t j) {
            encoding.digits.push_back({add_number(encoding, 1), 1});
            VoteEncoding::Rule rule{encoding.digits[j].terms, M};
            append_terms(rule, encoding.digits[i].terms, -1);
            append_terms(rule, encoding.digits.back().terms, M + 1);
            append_terms(rule, add_number(encoding, M));
            encoding.rules.push_back(std::move(rule));
        });
        return encoding;
    }

    [[nodiscard]] Messages digit_names() const override {
        Messages names;
        names.reserve(options() + pairs_.size());
        for (const std::string& option : contest_.options) {
            names.push_back(reason::digit_of_scores(option));
        }
        pairs_.for_each([&](std::size_t i, std::size_t j) {
            names.push_back(reason::digit_of_pair(contest_.options[i], contest_.options[j]));
        });
        return names;
    }

    [[nodiscard]] std::vector<bool> bits_for(ContestMarks marks) const override {
        const auto s = [&](std::size_t option) { return marks.empty() ? 0 : marks[option]; };
        std::vector<bool> bits;
        for (std::size_t i = 0; i < options(); ++i) {
            append_bits(bits, s(i), M);
        }
        pairs_.for_each([&](std::size_t i, std::size_t j) {
            bits.push_back(s(i) > s(j));
            append_bits(bits, (M + s(i) - s(j)) % (M + 1), M);
        });
        return bits;
    }

    [[nodiscard]] std::vector<std::uint32_t> marks_in(std::span<const std::uint64_t> digits) const override {
        const auto scores = digits.first(options());
        return {scores.begin(), scores.end()};
    }

    [[nodiscard]] Message decision_rule() const override { return reason::star_rule(); }

    [[nodiscard]] ContestOutcome outcome(std::span<const std::uint64_t> digits, std::uint64_t weight) const override {
        const auto scores = digits.first(options());
        ContestOutcome outcome{{scores.begin(), scores.end()}, M * weight};
        outcome.workings.pairs = pairs_.table_of(digits.subspan(options()));
        Runoff runoff = star_runoff(scores, outcome.workings.pairs, weight);
        outcome.placings = std::move(runoff.placings);
        outcome.workings.rounds = std::move(runoff.rounds);
        return outcome;
    }

private:
    static constexpr std::uint32_t M = limits::star_score;

    [[nodiscard]] std::size_t options() const { return contest_.options.size(); }

    const Contest& contest_;
    OrderedPairs pairs_;
};

} // namespace

std::unique_ptr<const VotingMethod> star_method(const Contest& contest) {
    return std::make_unique<Star>(contest);
}

} // namespace ciphertally
