#pragma once

#include <cstdint>
#include <vector>

namespace ciphertally::gui {

/// A ranking while a voter builds it. Its ranks run from 1 without a gap, and 0 is for an option that is left out.
class Ranks {
public:
    enum class Side { before, level, after };

    explicit Ranks(std::vector<std::uint32_t> marks) : marks_(std::move(marks)) {}

    [[nodiscard]] const std::vector<std::uint32_t>& marks() const { return marks_; }
    [[nodiscard]] std::uint32_t of(std::size_t option) const { return marks_.at(option); }
    [[nodiscard]] std::uint32_t last() const;
    [[nodiscard]] bool is_tied(std::size_t option) const;

    /// Beside the options that now have this rank.
    void place(std::size_t option, Side side, std::uint32_t rank);
    void append(std::size_t option) { place(option, Side::after, last()); }
    void remove(std::size_t option) { place(option, Side::level, 0); }

    // One step, which first takes an option out of its tie. Below the last rank it is left out.
    void raise(std::size_t option);
    void lower(std::size_t option);
    /// Joins the rank above, or leaves a tie.
    void switch_tie(std::size_t option);

private:
    std::vector<std::uint32_t> marks_;
};

} // namespace ciphertally::gui
