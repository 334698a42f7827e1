#pragma once

#include "crypto/arithmetic/digits.hpp"
#include "crypto/arithmetic/packed.hpp"

// The small tables of the window methods.

namespace ciphertally {

/// How exponents are cut into digits, and so which small powers of a base are needed.
struct Windows {
    std::size_t width;
    bool is_signed;
    bool sliding;

    [[nodiscard]] std::size_t entries() const;
    /// Products for one base, squarings apart.
    [[nodiscard]] double cost(std::size_t bits) const;
    [[nodiscard]] std::vector<Digit> digits(const Integer& exponent) const;
};

[[nodiscard]] Windows best_windows(const Group& group, std::size_t bits, bool sliding);

/// Each base to the power of every digit: 1, 2, 3, ..., or 1, 3, 5, ... for sliding windows. The table doubles with
/// each batch, so that it fills the lanes even for one base.
class DigitPowers {
public:
    struct Row {
        const Group::Word* base;
        Windows windows;
    };

    DigitPowers(const Group& group, std::span<const Row> rows, const Progress& progress = no_progress());

    [[nodiscard]] Factor factor(std::size_t row, std::int32_t digit) const;

private:
    void fill(const Group& group, std::size_t first, std::size_t end);

    std::vector<Row> rows_;
    std::vector<std::size_t> starts_; ///< Of each row in the table, and then its end.
    PackedElements table_;
};

} // namespace ciphertally
