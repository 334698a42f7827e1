#pragma once

#include "app/text/message.hpp"

// What is said of a definition, of marks and of results.

namespace ciphertally::reason {

inline constexpr Reason<1> too_many_voters = "an election can have at most {:voter}";
inline constexpr Reason<1> too_much_weight = "the voters' weights may sum to at most {}";
inline constexpr Reason<0> weightless_voter = "every voter's weight is at least 1";
inline constexpr Reason<0> roll_needed =
    "no ballot style has every contest, so this election needs a roll that gives each voter's style";
inline constexpr Reason<0> voters_not_by_style = "the voters are not counted for each ballot style";
inline constexpr Reason<0> no_voters = "an election needs at least one voter";
inline constexpr Reason<0> unknown_style = "a voter has a style that is not defined";

inline constexpr Reason<3> outside_limit = "{} is {}, but must be from 1 to {}, the limit";
inline constexpr Reason<3> more_than_options = "{} is {}, but must be from 1 to {}, the number of options";
inline constexpr Reason<2> min_above_max = "min ({}) is above max ({})";
inline constexpr Reason<2> min_unreachable =
    "min ({}) is above the {} that a voter gives by marking every option in full";
inline constexpr Reason<2> points_rule = "{} in all, and at most {} to one option";
inline constexpr Reason<1> may_leave_blank = "{}. You may leave it blank";
inline constexpr Reason<2> marks_miscounted = "{:quoted} has {:option}";
inline constexpr Reason<4> mark_too_high = "in {:quoted}, {:quoted} may get at most {}, not {}";
inline constexpr Reason<1> choices = "{:choice}";
inline constexpr Reason<1> points = "{:point}";
inline constexpr Reason<3> too_many_marks = "{:quoted} allows at most {}, not {}";
inline constexpr Reason<3> too_few_marks = "{:quoted} needs at least {}, not {}";
inline constexpr Reason<1> or_blank = "{} or a blank vote";
inline constexpr Reason<0> choose_one = "choose one";
inline constexpr Reason<1> choose_exactly = "choose exactly {}";
inline constexpr Reason<1> choose_up_to = "choose up to {}";
inline constexpr Reason<2> choose_between = "choose from {} to {}";
inline constexpr Reason<1> give_exactly = "give exactly {} points";
inline constexpr Reason<1> give_up_to = "give up to {} points";
inline constexpr Reason<2> give_between = "give from {} to {} points";

inline constexpr Reason<2> past_limit = "there are more than {} {}, which is the limit";
inline constexpr Reason<1> empty_name = "{} is empty";
inline constexpr Reason<2> long_name = "{} is longer than {} bytes, which is the limit";
inline constexpr Reason<1> name_not_utf8 = "{} is not valid UTF-8";
inline constexpr Reason<2> the_name_of = "the name of {} {:bare}";
inline constexpr Reason<2> same_name = "two {}s are named {:quoted}";
inline constexpr Reason<1> empty_style = "style {:quoted} has no contests";
inline constexpr Reason<1> disordered_style = "style {:quoted} lists a contest twice or out of order";
inline constexpr Reason<1> style_with_unknown_contest = "style {:quoted} lists a contest that does not exist";
inline constexpr Reason<1> contest_in_no_style = "contest {:quoted} is in no style, so nobody could vote on it";
inline constexpr Reason<0> the_title = "the title";
inline constexpr Reason<0> no_contests = "there are no contests";
inline constexpr Reason<0> no_options = "it has no options";
inline constexpr Reason<2> in_contest = "contest {:quoted}: {}";

inline constexpr Reason<1> one_leads = "{} leads.";
inline constexpr Reason<1> several_lead = "{} lead.";
inline constexpr Reason<0> no_votes = "No option got a vote.";
inline constexpr Reason<3> lead_and_tie = "{} {} are tied for {:remaining seat}.";
inline constexpr Reason<1> tied_for_lead = "{} are tied for the lead.";
inline constexpr Reason<2> tied_for_seats = "{} are tied for {:seat}.";

} // namespace ciphertally::reason
