#pragma once

#include "app/import/rolls/roll_file.hpp"

// Weights with decimals become whole numbers in the same proportions.

namespace ciphertally::input {

/// Finds the scale from all the cells of a column of weights.
class ScaleFinder {
public:
    /// A workbook's numbers have a point and no final zero, whatever the country.
    explicit ScaleFinder(bool is_workbook) : is_workbook_(is_workbook) {}

    void see(std::string_view cell);
    [[nodiscard]] WeightScale scale() const;

    /// The first cell that shows the need for it.
    [[nodiscard]] const std::string& example() const { return example_; }

private:
    struct Sign {
        bool is_decimal = false; ///< Some cell leaves no doubt of that, as 12.5 does and 12.500 does not.
        std::size_t decimals = 0;
    };

    bool is_workbook_;
    Sign point_;
    Sign comma_;
    bool all_percent_ = true;
    std::string example_;
};

[[nodiscard]] std::uint64_t factor_of(const WeightScale& scale);

/// Refuses what is not a positive number within the limit.
[[nodiscard]] std::uint64_t scaled_weight(std::string_view cell, const WeightScale& scale);

} // namespace ciphertally::input
