#pragma once

#include "app/model/methods/comparisons.hpp"

namespace ciphertally {

/// A ballot that ranks options: a bit a_ij for each ordered pair, which says that i is above j, and a bit for a ballot
/// with no preference. A method may put bits of its own between the two.
class Ranking : public VotingMethod {
public:
    explicit Ranking(const Contest& contest) : contest_(contest), pairs_(contest.options.size()) {}

    void validate() const override { validate_comparisons(contest_); }
    [[nodiscard]] MarkingForm form() const override;
    [[nodiscard]] std::optional<Message> objection_to(ContestMarks marks) const override;
    [[nodiscard]] Message in_words(ContestMarks marks) const override;
    [[nodiscard]] VoteEncoding encoding() const override;
    [[nodiscard]] Messages digit_names() const override;
    [[nodiscard]] std::vector<VoteEncoding::Product> products() const override;
    [[nodiscard]] std::vector<bool> bits_for(ContestMarks marks) const override;

    /// The ranks have no gaps, and the last place has none: it is the same vote as leaving those options out.
    [[nodiscard]] std::vector<std::uint32_t> marks_in(std::span<const std::uint64_t> digits) const override;

protected:
    [[nodiscard]] virtual std::size_t own_bits() const { return 0; }
    /// After the bits of the pairs.
    virtual void append_own_bits(std::vector<bool>& /*bits*/) const {}
    virtual void append_own_names(Messages& /*names*/) const {}

    /// With Borda's points for totals, and no placings.
    [[nodiscard]] ContestOutcome counted_pairs(std::span<const std::uint64_t> digits, std::uint64_t weight) const;

    [[nodiscard]] const Contest& contest() const { return contest_; }
    [[nodiscard]] std::size_t options() const { return contest_.options.size(); }
    [[nodiscard]] const OrderedPairs& pairs() const { return pairs_; }
    [[nodiscard]] std::vector<std::string> names_of(std::span<const std::size_t> tier) const;
    [[nodiscard]] VoteEncoding::Term a(std::size_t i, std::size_t j, std::int64_t coefficient = 1) const {
        return {pairs_.index(i, j), coefficient};
    }

private:
    const Contest& contest_;
    OrderedPairs pairs_;
};

} // namespace ciphertally
