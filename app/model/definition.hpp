#pragma once

#include "app/model/decision_rules.hpp"
#include "app/text/moments.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace ciphertally {

/// How a contest is voted and counted. method.hpp has what each one does.
enum class Method { points, schulze, borda, irv, star, budget };

/// As in definitions and records.
[[nodiscard]] std::string_view name_of(Method method);
[[nodiscard]] std::optional<Method> method_named(std::string_view name);

/// One question on the ballot. Only its method, and those who write or store a definition, read the fields of its rule.
struct Contest {
    std::string name;
    std::vector<std::string> options;
    std::uint32_t min = 0; ///< The sum of a voter's marks lies from `min` to `max`, unless the voter votes blank.
    std::uint32_t max = 1;
    std::uint32_t mark = 1;  ///< The most that one option may get.
    bool blank = false;      ///< Whether a voter may mark nothing although `min` is above 0. Blanks are counted.
    std::uint32_t seats = 1; ///< How many options win. It changes only how the result is shown.
    Method method = Method::points;
    std::string description;
    std::vector<std::string> descriptions; ///< One for each option, or none if all would be empty.
    bool shuffle = false;                  ///< Whether each voter sees the options in a random order.
    std::optional<Motion> motion;
    std::uint64_t budget = 0; ///< For Method::budget, as is the cost of each option.
    std::vector<std::uint64_t> costs;

    [[nodiscard]] std::string_view description_of(std::size_t option) const {
        return descriptions.empty() ? std::string_view() : descriptions.at(option);
    }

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

    std::string description;
    std::string contact; ///< Whom voters ask, and where they send ballot files.
    std::optional<Moment> closes;
    std::optional<TurnoutQuorum> quorum;

    bool operator==(const Definition&) const = default;
};

/// A voter's marks: for each contest of the definition, a mark for each option. A contest with no marks may be empty.
using Marks = std::vector<std::vector<std::uint32_t>>;

/// At least 1: a definition without styles has the one style 0.
[[nodiscard]] std::size_t style_count(const Definition& definition);
[[nodiscard]] std::vector<std::size_t> contests_of(const Definition& definition, std::size_t style);

/// Throws ErrorCode::invalid_input for a name that is empty, too long or given twice. `kind` is what they name.
void validate_names(const std::vector<std::string>& names, const char* kind);

/// Throws ErrorCode::invalid_input, naming the contest and the cause, for a definition that no election can have.
void validate(const Definition& definition);

} // namespace ciphertally
