#pragma once

#include "app/text/message.hpp"

// What a booth and the ballot box say.

namespace ciphertally::reason {

inline constexpr Reason<1> ballot_file_missing = "it {}";
inline constexpr Reason<1> ballot_file_unreadable = "it {}";

inline constexpr Reason<0> to_check_a_challenge = "check a challenge";
inline constexpr Reason<0> not_a_challenge = "is not a challenge file";
inline constexpr Reason<0> challenge_breaks_rules = "the booth's marks break the contest's rules";
inline constexpr Reason<0> challenge_is_false =
    "the ballot does not encrypt the marks that the booth claims; do not vote on that machine";
inline constexpr Reason<0> challenged_ballot_cast =
    "the challenged ballot is on the board, where an honest booth never puts one";

inline constexpr Reason<0> anothers_ballot =
    "that ballot is another voter's, so the booth that showed it to you cheated";

inline constexpr Reason<1> repeat_of_replaced =
    "it is a replay: this ballot is already in the box, as {}, and its voter's later ballot has replaced it";
inline constexpr Reason<1> repeat = "it is a repeat: this ballot is already in the box, as {}";
inline constexpr Reason<1> clock_advice =
    "{}. A voter's ballots are ranked by the clocks of the machines that made them, so one clock may have been wrong. "
    "If this is the voter's last word, make the ballot again from the election file or a newly exported record";

inline constexpr Reason<0> to_vote = "vote";
inline constexpr Reason<0> code_not_on_roll = "this code is not on the roll of this election";

inline constexpr Reason<2> mark_not_a_number = "the mark for {:quoted} must be a whole number from 0 to {}";
inline constexpr Reason<3> unknown_option = "{:quoted} names no option of {:quoted}, which has {}";
inline constexpr Reason<2> unknown_contest =
    "{:quoted} is not CONTEST=OPTION for a contest of this election, which has {}";
inline constexpr Reason<1> chosen_twice = "{:quoted} is chosen twice";

inline constexpr Reason<0> code_withdrawn = "this code was withdrawn, and a new one issued in its place. If you did "
                                            "not ask for that, tell the election's officer and a trustee or auditor";

} // namespace ciphertally::reason
