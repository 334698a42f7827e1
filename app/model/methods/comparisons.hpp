#pragma once

#include "app/model/method.hpp"

namespace ciphertally {

/// The ordered pairs of different options, in the order of their bits and digits.
class OrderedPairs {
public:
    explicit OrderedPairs(std::size_t options) : options_(options) {}

    [[nodiscard]] std::size_t size() const { return options_ * (options_ - 1); }
    [[nodiscard]] std::size_t index(std::size_t i, std::size_t j) const {
        return i * (options_ - 1) + (j > i ? j - 1 : j);
    }

    void for_each(const auto& visit) const {
        for (std::size_t i = 0; i < options_; ++i) {
            for (std::size_t j = 0; j < options_; ++j) {
                if (i != j) {
                    visit(i, j);
                }
            }
        }
    }

    void for_each_triple(const auto& visit) const {
        for_each([&](std::size_t i, std::size_t j) {
            for (std::size_t k = 0; k < options_; ++k) {
                if (k != i && k != j) {
                    visit(i, j, k);
                }
            }
        });
    }

    /// From digits that start with those of the pairs.
    [[nodiscard]] PairTable table_of(std::span<const std::uint64_t> digits) const;

private:
    std::size_t options_;
};

/// Throws ErrorCode::invalid_input unless the contest's options and fields suit a method that compares every pair.
void validate_comparisons(const Contest& contest);

} // namespace ciphertally
