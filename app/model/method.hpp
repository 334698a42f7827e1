#pragma once

#include "app/counting/seats.hpp"
#include "app/model/definition.hpp"
#include "app/text/message.hpp"

#include <optional>

namespace ciphertally {

/// A vote as bits. Every pattern of bits that obeys the rules is a valid vote, and the ballot's proof shows just that.
struct VoteEncoding {
    struct Term {
        std::size_t bit = 0;
        std::uint64_t coefficient = 0;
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

struct ContestOutcome {
    std::vector<std::uint64_t> totals; ///< Of each option.
    std::uint64_t whole = 0;           ///< What a total is a percentage of.
    std::vector<Placing> placings;
    std::optional<std::uint64_t> blanks; ///< The weight of the ballots that marked nothing, where the totals tell it.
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

    [[nodiscard]] virtual VoteEncoding encoding() const = 0;

    /// For marks without an objection.
    [[nodiscard]] virtual std::vector<bool> bits_for(ContestMarks marks) const = 0;

    /// The marks of a single vote, from what it adds to each digit.
    [[nodiscard]] virtual std::vector<std::uint32_t> marks_in(std::span<const std::uint64_t> digits) const = 0;

    /// From each digit's total, over ballots of this summed weight.
    [[nodiscard]] virtual ContestOutcome outcome(std::span<const std::uint64_t> digits, std::uint64_t weight) const = 0;
};

/// The contest must outlive its method.
[[nodiscard]] std::unique_ptr<const VotingMethod> method_of(const Contest& contest);

} // namespace ciphertally
