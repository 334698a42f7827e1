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

inline constexpr Reason<3> more_ticks_than_seats =
    "in {:quoted} a voter may choose {} options, but only one is elected. If {} are to be elected, set the seats";
inline constexpr Reason<1> question_without_motion =
    "{:quoted} asks yes or no, but is counted as a race between them. Make it a motion, so that it passes or is "
    "rejected by the majority that it needs";
inline constexpr Reason<3> column_became_weights = "the column {:quoted} is taken for weights, so {:voter} have "
                                                   "{:vote} between them. If each is to have one vote, do not use it";

inline constexpr Reason<3> impossible_share =
    "the fraction {:bare}/{:bare} is impossible: it must be above 0 and at most 1, with a denominator up to {}";
inline constexpr Reason<1> majority_at_least = "at least {} of the votes for and against";
inline constexpr Reason<1> majority_more_than = "more than {} of the votes for and against";
inline constexpr Reason<1> quorum_of_weight = "at least {} of the voters' weight";
inline constexpr Reason<1> quorum_of_voters = "at least {} of the voters";
inline constexpr Reason<1> share_misspelled =
    "{:quoted} is neither a fraction such as 2/3 nor a whole percentage such as 60%";
inline constexpr Reason<0> motion_without_sides = "a motion needs two different options, one for and one against";
inline constexpr Reason<0> more_than_all = "no motion can get more than all the votes";

inline constexpr Reason<3> changed = "{} changed from \"{}\" to \"{}\"";
inline constexpr Reason<3> motion_sides = "option {:bare} for and {:bare} against, needing {}";
inline constexpr Reason<0> the_name = "the name";
inline constexpr Reason<0> the_seats = "the seats";
inline constexpr Reason<0> the_motion = "the motion";
inline constexpr Reason<0> the_budget = "the budget";
inline constexpr Reason<0> the_order = "the options' order";
inline constexpr Reason<1> the_cost_of = "the cost of {:quoted}";
inline constexpr Reason<0> the_closing = "the planned closing";
inline constexpr Reason<0> the_quorum = "the quorum";
inline constexpr Reason<2> change_in_contest = "in contest {:bare}, {}";

inline constexpr Reason<3> quorum_met = "the quorum is met: {} took part, and it takes {} ({})";
inline constexpr Reason<3> quorum_missed = "the quorum is not met: {} took part, and it takes {} ({})";
inline constexpr Reason<1> so_many_voters = "{:voter}";
inline constexpr Reason<1> so_much_weight = "a weight of {}";

inline constexpr Reason<0> the_description = "the description";
inline constexpr Reason<0> descriptions_miscounted = "it does not have a description for each option";
inline constexpr Reason<1> description_of = "the description of {:quoted}";
inline constexpr Reason<0> costs_without_budget = "a budget and costs need the method \"budget\"";
inline constexpr Reason<0> motion_with_several_marks =
    "on a motion each voter chooses one option, so it has no other method, and max, mark and seats of 1";
inline constexpr Reason<0> the_contact = "the contact";

inline constexpr Reason<1> reserve_too_large = "the reserve can hold at most {:new code}";
inline constexpr Reason<0> reserve_without_codes = "a reserve of weight needs at least one code";

inline constexpr Reason<0> nothing_decided = "without quorum: too few took part, so nothing is decided";
inline constexpr Reason<3> motion_passed = "passed: {} for and {} against, where it needed {} in favour";
inline constexpr Reason<3> motion_rejected = "rejected: {} for and {} against, where it needed {} in favour";
inline constexpr Reason<0> nobody_got_a_vote = "no option got a vote";
inline constexpr Reason<1> elected = "elected: {}";
inline constexpr Reason<2> tied = "tied for {:seat}: {}";
inline constexpr Reason<2> two_sentences = "{}. {:start}";
inline constexpr Reason<2> motion_rule = "the motion passes if {:quoted} gets {}; abstentions count for neither side";
inline constexpr Reason<0> most_votes_win = "the option with the most votes is elected";
inline constexpr Reason<1> most_votes_take_seats = "the {} options with the most votes are elected";

} // namespace ciphertally::reason
