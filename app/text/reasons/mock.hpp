#pragma once

#include "app/text/message.hpp"

// What a mock election says.

namespace ciphertally::reason {

inline constexpr Reason<1> mock_ballot_refused = "the ballot box refused a mock voter's ballot: {}";

inline constexpr Reason<0> no_mock_voter = "the ballot is of none of the mock's voters";

inline constexpr Reason<1> mock_options = "a mock election has from 1 to {:option}";
inline constexpr Reason<1> mock_choices = "each voter chooses from 1 to {:option}";
inline constexpr Reason<0> no_method_chosen = "choose at least one method";
inline constexpr Reason<0> not_one_contest = "methods are compared on the same voters in a single contest";
inline constexpr Reason<0> too_many_cast_votes = "the file has more ballots than an election can have voters";

} // namespace ciphertally::reason
