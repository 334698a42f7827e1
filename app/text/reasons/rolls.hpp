#pragma once

#include "app/text/message.hpp"

// What is said of the way in which a voter roll is read.

namespace ciphertally::reason {

inline constexpr Reason<0> roll_without_identity =
    R"(no column is headed "name" or "id"; start the file with a header such as name,weight,style, or choose the column of names)";
inline constexpr Reason<3> rival_columns =
    "both {:quoted} and {:quoted} could be the {}; rename one, or choose one, such as the first";
inline constexpr Reason<3> role_chosen_twice = "columns {} and {} cannot both be the {}; choose one by its number";
inline constexpr Reason<1> may_hold_weights =
    "the column {:quoted} may hold weights, so you must either leave it out or use it as the weights";
inline constexpr Reason<1> unused_numbers = "the column {:quoted} holds numbers and is unused, so every voter has one "
                                            "vote. It could be taken for their weights";
inline constexpr Reason<3> weights_scaled = "every weight is multiplied by {}, since some have decimals, such as {}. "
                                            "All proportions stay exact, and totals are {} times as large";
inline constexpr Reason<1> flag_needs_roll = "{} says how to read a roll, so it needs --roll";
inline constexpr Reason<0> weights_and_none = "a column is chosen for the weights, and also that there are none";
inline constexpr Reason<2> first_row_is_voter =
    "row {:bare}, {:quoted}, is taken for a voter, since it has no known heading. It could be taken for the header";
inline constexpr Reason<2> rows_above_header =
    "row {:bare}, {:quoted}, is taken for the header, so no row above it is a voter; move it to the top if they are";
inline constexpr Reason<2> row_and_text = "row {:bare} ({:quoted})";
inline constexpr Reason<1> further_rows = "{} more";
inline constexpr Reason<1> rows_unlike_names =
    "what looks more like a title or a remark than a name is taken for a voter, and gets a code: {}. Remove from the "
    "file any row that is no voter";
inline constexpr Reason<1> no_list_of_names = "this does not look like a table or a list of names, but every line is "
                                              "taken for a voter, such as {}. Check that it is the right file";
inline constexpr Reason<4> shared_address = "rows {:bare} and {:bare} share the address {:quoted}{}, and each row gets "
                                            "a code; remove one if they are the same person";
inline constexpr Reason<1> further_addresses = " (further rows that repeat one: {})";

} // namespace ciphertally::reason
