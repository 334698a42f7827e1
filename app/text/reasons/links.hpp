#pragma once

#include "app/text/message.hpp"

// What is said of voters' links.

namespace ciphertally::reason {

inline constexpr Reason<2> not_a_booth_url =
    "{:quoted} is not a web address such as https://vote.example.org/agm/, of at most {} characters and without ? or #";

} // namespace ciphertally::reason
