#pragma once

#include "app/import/cast_votes/cast_votes.hpp"

namespace ciphertally::input {

/// The contest of that name alone, with the ballots that have it. Refuses a name that the file lacks.
[[nodiscard]] CastVotes only_contest(CastVotes votes, std::string_view name);

/// Gives the method to the contests that hold what it needs, and warns of each liberty taken. The others are counted as
/// before. Refuses a file without such a contest, with the methods that would work.
[[nodiscard]] CastVotes under_method(CastVotes votes, Method method);

} // namespace ciphertally::input
