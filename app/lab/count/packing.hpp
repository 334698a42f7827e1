#pragma once

#include "app/election/board/rules/plan.hpp"

namespace ciphertally::lab {

/// A total, as a digit of the number that one ciphertext of the tally holds.
struct NamedDigit {
    std::size_t contest = 0;
    std::size_t index = 0; ///< Among the digits of that contest.
    Message name;
    std::uint64_t base = 1; ///< One more than the most that it can reach.
    Integer place;
};

struct PackedNumber {
    std::vector<std::uint64_t> digits;
    Integer number;
};

/// One ciphertext's share of an election's layout. The plan must outlive it.
class Packing {
public:
    /// Throws ErrorCode::invalid_input if the tally has no such part, counting from 0.
    Packing(const Plan& plan, std::size_t part);

    /// From the lowest place up.
    [[nodiscard]] const std::vector<NamedDigit>& digits() const { return digits_; }

    /// For valid marks on a ballot of this style.
    [[nodiscard]] PackedNumber of(const Marks& marks, std::size_t style) const;
    [[nodiscard]] PackedNumber of(const Totals& totals) const;

    /// A style of ballot that has some of these digits.
    [[nodiscard]] std::size_t style() const;

    /// Valid marks for a ballot of style(), which touch these digits where they can. Each turn starts an option later.
    [[nodiscard]] Marks made_up_marks(std::size_t turn) const;

private:
    [[nodiscard]] PackedNumber packed(const std::vector<std::vector<std::uint64_t>>& by_contest) const;

    const Layout* layout_;
    std::size_t part_;
    std::vector<NamedDigit> digits_;
};

/// A valid vote that likes this option best, and the following ones next.
[[nodiscard]] std::vector<std::uint32_t> made_up_marks(const Contest& contest, std::size_t favourite);

} // namespace ciphertally::lab
