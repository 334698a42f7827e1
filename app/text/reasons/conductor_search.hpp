#pragma once

#include "app/text/message.hpp"

// What the search for the best conductor says.

namespace ciphertally::reason {

inline constexpr Reason<0> nothing_to_search =
    "the search is among cl-basic, cl-variant, cl-basic-plus and cl-variant-plus, and none of them is being measured";
inline constexpr Reason<1> search_of_ballots =
    "the search is for a message size, which the operation {} does not have; plan --compare searches for an election";
inline constexpr Reason<3> search_winner = "at level {:bare}, for messages of {:bit}, the fastest is {}";
inline constexpr Reason<2> search_extent = "{}, of {:variant} measured";
inline constexpr Reason<2> search_ties = "{}; the noise does not tell it from {}";

} // namespace ciphertally::reason
