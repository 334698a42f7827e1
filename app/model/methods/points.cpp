#include "app/model/limits.hpp"
#include "app/model/methods/makers.hpp"
#include "app/model/methods/small_numbers.hpp"
#include "app/text/reasons/digits.hpp"
#include "app/text/reasons/methods.hpp"
#include "app/text/reasons/model.hpp"

#include <numeric>

// Each option gets a mark, the marks add up to a bounded sum, and the highest totals win. That covers choosing one,
// approving several, scores, and sharing out points.

namespace ciphertally {
namespace {

template <typename Number>
std::uint64_t added(std::span<const Number> numbers) {
    return std::accumulate(numbers.begin(), numbers.end(), std::uint64_t{0});
}

void check_range(const char* field, std::uint64_t value, std::uint64_t most, const Reason<3>& reason) {
    if (value == 0 || value > most) {
        reject(reason(field, value, most));
    }
}

/// The rule is the equation `marks + slack + most · blank = most`.
class Points final : public VotingMethod {
public:
    explicit Points(const Contest& contest) : contest_(contest) {}

    void validate() const override {
        check_range("mark", contest_.mark, limits::mark, reason::outside_limit);
        check_range("max", contest_.max, limits::contest_max, reason::outside_limit);
        check_range("seats", contest_.seats, options(), reason::more_than_options);
        if (contest_.min > contest_.max) {
            reject(reason::min_above_max(contest_.min, contest_.max));
        }
        if (const std::uint64_t reachable = options() * contest_.mark; contest_.min > reachable) {
            reject(reason::min_unreachable(contest_.min, reachable));
        }
    }

    [[nodiscard]] MarkingForm form() const override {
        const Message rule = has_ticks() ? rule_for_ticks() : reason::points_rule(rule_for_points(), contest_.mark);
        return {has_ticks() ? MarkingForm::Kind::ticks : MarkingForm::Kind::points, contest_.mark, contest_.max,
                contest_.blank || contest_.min == 0 ? reason::may_leave_blank(rule) : rule};
    }

    [[nodiscard]] std::optional<Message> objection_to(ContestMarks marks) const override {
        if (!marks.empty() && marks.size() != options()) {
            return reason::marks_miscounted(contest_.name, options());
        }
        for (std::size_t i = 0; i < marks.size(); ++i) {
            if (marks[i] > contest_.mark) {
                return reason::mark_too_high(contest_.name, contest_.options[i], contest_.mark, marks[i]);
            }
        }
        const std::uint64_t sum = added(marks);
        const Reason<1>& amount = has_ticks() ? reason::choices : reason::points;
        if (sum > contest_.max) {
            return reason::too_many_marks(contest_.name, amount(contest_.max), sum);
        }
        if (sum < contest_.min && !(sum == 0 && contest_.blank)) {
            const Message least = amount(contest_.min);
            return reason::too_few_marks(contest_.name, contest_.blank ? reason::or_blank(least) : least, sum);
        }
        return std::nullopt;
    }

    [[nodiscard]] Message in_words(ContestMarks marks) const override {
        Messages chosen;
        for (std::size_t i = 0; i < marks.size(); ++i) {
            if (marks[i] > 0) {
                const std::string& name = contest_.options[i];
                chosen.push_back(has_ticks() ? reason::verbatim(name) : reason::with_mark(name, marks[i]));
            }
        }
        return chosen.empty() ? reason::left_blank() : reason::verbatim(chosen);
    }

    [[nodiscard]] VoteEncoding encoding() const override {
        VoteEncoding encoding;
        VoteEncoding::Rule rule{{}, most()};
        for (std::size_t option = 0; option < options(); ++option) {
            encoding.digits.push_back({add_number(encoding, top_mark()), top_mark()});
            append_terms(rule, encoding.digits.back().terms);
        }
        if (contest_.blank) {
            encoding.counts_blanks = true;
            encoding.digits.push_back({add_number(encoding, 1), 1});
            append_terms(rule, encoding.digits.back().terms, static_cast<std::int64_t>(most()));
        }
        append_terms(rule, add_number(encoding, top_slack()));
        if (can_be_broken()) {
            encoding.rules.push_back(std::move(rule));
        }
        return encoding;
    }

    [[nodiscard]] Messages digit_names() const override {
        Messages names;
        names.reserve(options() + 1);
        for (const std::string& option : contest_.options) {
            names.push_back(reason::verbatim(option));
        }
        if (contest_.blank) {
            names.push_back(reason::digit_of_blanks());
        }
        return names;
    }

    [[nodiscard]] std::vector<bool> bits_for(ContestMarks marks) const override {
        std::vector<bool> bits;
        for (std::size_t option = 0; option < options(); ++option) {
            append_bits(bits, marks.empty() ? 0 : marks[option], top_mark());
        }
        const bool is_blank = contest_.blank && added(marks) == 0;
        if (contest_.blank) {
            bits.push_back(is_blank);
        }
        append_bits(bits, is_blank ? 0 : most() - added(marks), top_slack());
        return bits;
    }

    [[nodiscard]] std::vector<std::uint32_t> marks_in(std::span<const std::uint64_t> digits) const override {
        const auto marks = digits.first(options());
        return {marks.begin(), marks.end()};
    }

    [[nodiscard]] Message decision_rule() const override {
        return contest_.seats == 1 ? reason::most_votes_win() : reason::most_votes_take_seats(contest_.seats);
    }

    [[nodiscard]] ContestOutcome outcome(std::span<const std::uint64_t> digits, std::uint64_t weight) const override {
        const auto totals = digits.first(options());
        ContestOutcome outcome{
            {totals.begin(), totals.end()}, has_ticks() ? weight : added(totals), fill_seats(totals, contest_.seats)};
        if (contest_.blank) {
            outcome.blanks = digits.back();
        } else if (contest_.min > 0) {
            outcome.blanks = 0;
        } else if (contest_.max == 1) {
            outcome.blanks = weight - std::min(added(digits), weight);
        }
        return outcome;
    }

private:
    [[nodiscard]] std::uint64_t options() const { return contest_.options.size(); }
    [[nodiscard]] bool has_ticks() const { return contest_.mark == 1; }

    /// The most that an option can really get, and that the marks can really sum to.
    [[nodiscard]] std::uint64_t top_mark() const { return std::min(contest_.mark, contest_.max); }
    [[nodiscard]] std::uint64_t most() const { return std::min<std::uint64_t>(contest_.max, top_mark() * options()); }

    /// Where blanks are counted, marking nothing must set the blank bit, so the marks alone start from 1.
    [[nodiscard]] std::uint64_t least() const { return std::max<std::uint64_t>(contest_.min, contest_.blank ? 1 : 0); }

    [[nodiscard]] bool can_be_broken() const { return least() > 0 || most() < top_mark() * options(); }
    [[nodiscard]] std::uint64_t top_slack() const { return can_be_broken() ? most() - least() : 0; }

    [[nodiscard]] Message rule_for_ticks() const {
        if (contest_.max == 1) {
            return reason::choose_one();
        }
        if (contest_.min == contest_.max) {
            return reason::choose_exactly(contest_.max);
        }
        return contest_.min == 0 ? reason::choose_up_to(contest_.max)
                                 : reason::choose_between(contest_.min, contest_.max);
    }

    [[nodiscard]] Message rule_for_points() const {
        if (contest_.min == contest_.max) {
            return reason::give_exactly(contest_.max);
        }
        return contest_.min == 0 ? reason::give_up_to(contest_.max) : reason::give_between(contest_.min, contest_.max);
    }

    const Contest& contest_;
};

} // namespace

std::unique_ptr<const VotingMethod> points_method(const Contest& contest) {
    return std::make_unique<Points>(contest);
}

} // namespace ciphertally
