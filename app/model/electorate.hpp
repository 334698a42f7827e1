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

/// What an election keeps back for voters who come late, lose their code or send a proxy.
struct Reserve {
    std::uint64_t codes = 0;  ///< The most new codes that may ever be issued.
    std::uint64_t weight = 0; ///< The most that late voters may add.

    bool operator==(const Reserve&) const = default;
};

/// Throws ErrorCode::invalid_input unless these voters can have this reserve.
void validate(const Reserve& reserve, const Electorate& voters);
/// A code for every tenth voter, and at least three, each of the mean weight.
[[nodiscard]] Reserve proposed_reserve(const Electorate& voters);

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
