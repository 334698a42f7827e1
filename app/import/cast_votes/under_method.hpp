#pragma once

#include "app/import/cast_votes/cast_votes.hpp"

namespace ciphertally::input {

/// Makes a reader's votes those of a contest with this method, and warns of each liberty taken. Refuses votes that do
/// not say what the method needs, with the methods that would work.
[[nodiscard]] CastVotes under_method(CastVotes votes, Method method);

} // namespace ciphertally::input
