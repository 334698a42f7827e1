#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// What one cell of a table of ballots may mean.

namespace ciphertally::input {

/// The value of a tick or its absence, such as x or FALSE.
[[nodiscard]] std::optional<std::uint64_t> tick_in(std::string_view cell);

/// The same, where yes and no will do too, in the commoner languages.
[[nodiscard]] std::optional<std::uint64_t> yes_or_no_in(std::string_view cell);

/// A whole number, also before a label: "5 - best".
[[nodiscard]] std::optional<std::uint64_t> number_in(std::string_view cell);

/// A number, or a place in words: "2nd choice".
[[nodiscard]] std::optional<std::uint64_t> rank_in(std::string_view cell);

/// What a program writes for a question that was passed over, such as N/A.
[[nodiscard]] bool is_no_answer(std::string_view cell);

/// Whether the cell says that its row was never handed in, or was a trial.
[[nodiscard]] bool is_unsubmitted(std::string_view cell);

/// A date with a time to the second, which no ballot offers as an option.
[[nodiscard]] bool is_timestamp(std::string_view cell);

/// The same, where a spreadsheet may have dropped the seconds.
[[nodiscard]] bool is_date_and_time(std::string_view cell);

/// Whether the cell is the word "overvote" or "undervote", which tabulators put in place of a name.
[[nodiscard]] bool spells(std::string_view cell, std::string_view word);

/// A place in a ranking, as a heading names it.
struct Place {
    std::uint32_t number = 0;
    bool is_certain = false; ///< "Rank 2" and "2nd choice" are. "Choice 2" may be no place at all.
    std::string rest;        ///< The heading's other words.
};

[[nodiscard]] std::optional<Place> place_in(std::string_view text);

/// Whether a heading is more like a person than like a question or a motion.
[[nodiscard]] bool could_be_a_name(std::string_view heading);

/// Whether a question asks for an order.
[[nodiscard]] bool speaks_of_ranking(std::string_view heading);

/// The items of a list. They are not parted inside HTML's tags and entities, nor by a comma in brackets or in 50,000.
[[nodiscard]] std::vector<std::string_view> items_in(std::string_view cell, char separator);

} // namespace ciphertally::input
