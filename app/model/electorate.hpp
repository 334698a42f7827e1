#pragma once

#include "app/model/roll.hpp"

#include <span>

namespace ciphertally {

/// Some voters, and their summed weight.
struct Electorate {
    std::uint64_t voters = 0;
    std::uint64_t weight = 0;

    Electorate& operator+=(const Electorate& other) {
        voters += other.voters;
        weight += other.weight;
        return *this;
    }
    bool operator==(const Electorate&) const = default;
};

[[nodiscard]] Electorate sum_of(std::span<const Electorate> parts);

/// For each contest, the sum over the styles that include it.
[[nodiscard]] std::vector<Electorate> by_contest(const Definition& definition, std::span<const Electorate> by_style);

/// Throws ErrorCode::invalid_input unless an election can have these voters in its styles.
void validate(const Definition& definition, std::span<const Electorate> by_style);

/// By style.
[[nodiscard]] std::vector<Electorate> electorate_of(const Definition& definition, const Roll& roll);

/// For `count` voters of weight 1 without a roll. All get the first style that has every contest; throws if there are
/// styles and none has.
[[nodiscard]] std::vector<Electorate> electorate_of(const Definition& definition, std::uint64_t count);

/// Those voters, named by their numbers.
[[nodiscard]] Roll numbered_roll(const Definition& definition, std::uint64_t count);

} // namespace ciphertally
