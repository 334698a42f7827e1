#pragma once

#include "app/text/message.hpp"

// What is said of the way in which a file is read.

namespace ciphertally::reason {

inline constexpr Reason<3> not_a_column_choice =
    "{:quoted} is not COLUMN=ROLE; a roll's roles are {}, and those of cast votes are {}";
inline constexpr Reason<2> role_of_other_kind = "no column of this kind of file has the role {}; its roles are {}";
inline constexpr Reason<1> rows_numbered = "{:row}";
inline constexpr Reason<2> no_such_column =
    "no column has the heading or the number {:quoted}; the table has {:column}";

} // namespace ciphertally::reason
