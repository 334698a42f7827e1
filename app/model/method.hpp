#pragma once

#include "app/counting/funding.hpp"
#include "app/counting/runoffs.hpp"
#include "app/model/definition.hpp"
#include "app/text/message.hpp"

#include <optional>

namespace ciphertally {

/// A vote as bits. Every pattern of bits that obeys the rules and its method's products is a valid vote, and the
/// ballot's proof shows just that.
struct VoteEncoding {
    struct Term {
        std::size_t bit = 0;
        std::int64_t coefficient = 0;
    };
    /// What a vote adds to one total: at most `top`.
    struct Digit {
        std::vector<Term> terms;
        std::uint64_t top = 0;
    };
    /// The terms must add up to `total`.
    struct Rule {
        std::vector<Term> terms;
        std::uint64_t total = 0;
    };
    struct Form {
        std::vector<Term> terms;
        std::int64_t constant = 0;
    };
    /// left · right = result.
    struct Product {
        Form left;
        Form right;
        Form result;
    };

    std::size_t bits = 0;
    std::vector<Digit> digits;
    std::vector<Rule> rules;
    bool counts_blanks = false; ///< With its last digit.
};

/// What a booth must offer for a contest.
struct MarkingForm {
    enum class Kind {
        ticks,
        points,
        scores, ///< Each option gets up to `most_each`, whatever the others get.
        ranks,  ///< A mark is a rank from 1, or 0 for an option that is left out.
    };

    Kind kind = Kind::ticks;
    std::uint32_t most_each = 1;
    std::uint32_t most_in_all = 1;
    Message instruction;     ///< The rule, for the voter.
    bool allows_ties = true; ///< Between ranks.
};

/// How an outcome came about. Each part is empty where the method has none.
struct Workings {
    PairTable pairs;
    std::vector<std::size_t> places; ///< Of each option, from 1, where the order is not that of the totals.
    std::vector<RunoffRound> rounds;
    std::vector<RunoffBranch> branches;
    std::optional<Funding> funding;
};

struct ContestOutcome {
    std::vector<std::uint64_t> totals; ///< Of each option.
    std::uint64_t whole = 0;           ///< What a total is a percentage of.
    std::vector<Placing> placings;
    std::optional<std::uint64_t> blanks; ///< The weight of the ballots that marked nothing, where the totals tell it.
    Workings workings;
};

/// All that one contest's voting method decides: its marks, bits, constraints, digits and outcome. A contest's marks
/// are one number for each option; no numbers at all stand for zeros.
class VotingMethod {
public:
    using ContestMarks = std::span<const std::uint32_t>;

    virtual ~VotingMethod() = default;

    /// Throws ErrorCode::invalid_input for a rule that no contest can have. The other functions need a valid one.
    virtual void validate() const = 0;

    [[nodiscard]] virtual MarkingForm form() const = 0;

    /// Why these marks break the rule, if they do.
    [[nodiscard]] virtual std::optional<Message> objection_to(ContestMarks marks) const = 0;

    /// Marks without an objection, as a voter reviews them. Marks that make the same vote get the same words.
    [[nodiscard]] virtual Message in_words(ContestMarks marks) const = 0;

    [[nodiscard]] virtual VoteEncoding encoding() const = 0;
    /// What each of its digits counts, in a few words.
    [[nodiscard]] virtual Messages digit_names() const = 0;

    /// They can be many, and depend only on the method and the number of options.
    [[nodiscard]] virtual std::vector<VoteEncoding::Product> products() const { return {}; }

    /// For marks without an objection.
    [[nodiscard]] virtual std::vector<bool> bits_for(ContestMarks marks) const = 0;

    /// The marks of a single vote, from what it adds to each digit.
    [[nodiscard]] virtual std::vector<std::uint32_t> marks_in(std::span<const std::uint64_t> digits) const = 0;

    [[nodiscard]] virtual Message decision_rule() const = 0;

    /// From each digit's total, over ballots of this summed weight.
    [[nodiscard]] virtual ContestOutcome outcome(std::span<const std::uint64_t> digits, std::uint64_t weight) const = 0;
};

/// What an official needs to choose a method.
struct MethodSummary {
    Method method;
    std::string_view name;       ///< As in definitions and records.
    std::string_view title;      ///< "Instant runoff".
    const Reason<0>* purpose;    ///< What it is for.
    const Reason<0>* disclosure; ///< What it publishes beyond each option's total and the outcome. Null if nothing.
    std::string_view totals;     ///< What its totals count: "Votes", "First choices".
    std::size_t most_options;
    bool has_seats;  ///< Whether `seats` may be above 1.
    bool has_limits; ///< Whether `min`, `max`, `mark` and `blank` apply.
};

/// In the order of `Method`.
[[nodiscard]] std::span<const MethodSummary> all_methods();
[[nodiscard]] const MethodSummary& summary_of(Method method);

/// By its name in any case. Throws ErrorCode::invalid_input, saying what would work, if there is none.
[[nodiscard]] Method parse_method(std::string_view typed);

/// The contest under another method, with that method's defaults for the fields of its rule. A budget's voters may
/// approve every project. It keeps its amounts, and those that it lacks are 0 and must be filled in.
[[nodiscard]] Contest with_method(Contest contest, Method method);

/// The options by rank, first first, and those that tie together. Options without a rank share the last place.
[[nodiscard]] std::vector<std::vector<std::size_t>> tiers_of(std::span<const std::uint32_t> ranks, std::size_t options);

/// The contest must outlive its method.
[[nodiscard]] std::unique_ptr<const VotingMethod> method_of(const Contest& contest);

} // namespace ciphertally
