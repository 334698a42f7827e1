#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace ciphertally {

/// One question on the ballot. The sum of a voter's marks lies from `min` to `max`, unless the voter votes blank.
struct Contest {
    std::string name;
    std::vector<std::string> options;
    std::uint32_t min = 0;
    std::uint32_t max = 1;
    std::uint32_t mark = 1;  ///< The most that one option may get.
    bool blank = false;      ///< Whether a voter may mark nothing although `min` is above 0. Blanks are counted.
    std::uint32_t seats = 1; ///< How many options win. It changes only how the result is shown.

    bool operator==(const Contest&) const = default;
};

/// The contests that one kind of voter gets.
struct Style {
    std::string name;
    std::vector<std::size_t> contests; ///< Indices into Definition::contests, rising.

    bool operator==(const Style&) const = default;
};

struct Definition {
    std::string title;
    bool revote = false;
    std::vector<Contest> contests;
    std::vector<Style> styles; ///< None means that every voter gets every contest, as style 0.

    bool operator==(const Definition&) const = default;
};

/// A voter's marks: for each contest of the definition, a mark for each option. A contest with no marks may be empty.
using Marks = std::vector<std::vector<std::uint32_t>>;

/// Throws ErrorCode::invalid_input, naming the contest and the cause, for a definition that no election can have.
void validate(const Definition& definition);

} // namespace ciphertally
