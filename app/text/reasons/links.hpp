#pragma once

#include "app/text/message.hpp"

// What is said of voters' links.

namespace ciphertally::reason {

inline constexpr Reason<2> not_a_booth_url =
    "{:quoted} is not a web address such as https://vote.example.org/agm/, of at most {} characters and without ? or #";
inline constexpr Reason<0> no_column_of_codes =
    "has no column \"code\"; give the table of codes or the mail-merge file that was made with the election";
inline constexpr Reason<0> code_of_other_election = "this code is not on the roll; the file may be another election's";
inline constexpr Reason<0> code_listed_twice = "this code is in the file twice";
inline constexpr Reason<0> no_live_code = "has no code that can still vote";
inline constexpr Reason<1> withdrawn_codes_left_out =
    "the file has {:code} that a new one has replaced, and that got no link";
inline constexpr Reason<1> voters_without_links = "the file has no code for {:voter} of the roll, who got no link";
inline constexpr Reason<0> links_without_fingerprint =
    "voting is not open, so there is no fingerprint for a link to carry, and a phone cannot check that it has the "
    "right election. Links that are made after opening are safer";
inline constexpr Reason<1> links_to_this_machine = "no phone can reach {}";
inline constexpr Reason<1> booth_has_moved = "the address was {} before, and links that name it do not lead here";

} // namespace ciphertally::reason
