#pragma once

#include "app/text/message.hpp"

// What each total of a tally counts.

namespace ciphertally::reason {

inline constexpr Reason<0> digit_of_blanks = "blank votes";
inline constexpr Reason<1> digit_of_scores = "score of {}";
inline constexpr Reason<2> digit_of_pair = "{} above {}";
inline constexpr Reason<2> digit_of_first = "{} first among {}";

} // namespace ciphertally::reason
