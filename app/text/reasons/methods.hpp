#pragma once

#include "app/text/message.hpp"

// What is said of the voting methods: their purposes, rules, marks and outcomes.

namespace ciphertally::reason {

inline constexpr Reason<0> points_purpose =
    "for choosing one option or several, or sharing out points: the highest totals win";
inline constexpr Reason<0> schulze_purpose =
    "for finding the option that a majority prefers to each of the others, or a full order, from rankings";
inline constexpr Reason<0> borda_purpose =
    "for finding the options with the broadest support, where every place in a ranking counts";
inline constexpr Reason<0> irv_purpose = "for filling one seat without a second vote: the last option goes out and its "
                                         "ballots pass to their next choice, until one has a majority";
inline constexpr Reason<0> star_purpose =
    "for filling one seat when voters should say how much they like each option: the two best scores meet in a runoff";
inline constexpr Reason<0> budget_purpose =
    "for spending a fixed sum: projects are funded in order of votes while the money lasts";

inline constexpr Reason<0> pairs_published = "for every two options, the record shows how many ballots put each above "
                                             "the other. With few voters, that can give a ballot away";
inline constexpr Reason<0> first_choices_published =
    "the record shows the first choices within every set of options, and not only in the rounds that are held. With "
    "three options that tells how often each ranking was cast, and with few voters a ballot can stand out";

inline constexpr Reason<2> more_is_published = "more than the outcome of {:quoted} is published: {}";
inline constexpr Reason<5> totals_of_method =
    "{:quoted} has the method {:quoted}, which takes {:total} for {:option}: {}. No ballot is opened";
inline constexpr Reason<0> pairs_and_blanks = "one for each option above each other, and one for blank ballots";
inline constexpr Reason<0> choices_in_every_set =
    "the first choices within every set of options that could be left, and one for blank ballots";
inline constexpr Reason<0> scores_and_pairs = "a score for each, and one for each option above each other";

inline constexpr Reason<1> nothing_to_compare = "the method {:quoted} compares options, so it needs at least two";
inline constexpr Reason<4> too_many_for_method = "the method {:quoted} takes at most {} options, not {}; {}";
inline constexpr Reason<1> try_schulze = "\"schulze\" and \"borda\" rank up to {}";
inline constexpr Reason<1> try_points = "approval or scores, with the method \"points\", take up to {}";
inline constexpr Reason<1> limits_unused = "under the method {:quoted} a voter marks any of the options or none, so "
                                           "leave out min, max, mark and blank; the method \"points\" has such limits";
inline constexpr Reason<2> one_seat_only = "the method {:quoted} fills one seat, not {}; \"schulze\" and \"borda\" "
                                           "fill several from rankings, though not in proportion";
inline constexpr Reason<0> budget_with_seats = "a budget funds as many projects as fit, so leave out seats";
inline constexpr Reason<1> budget_needed = "it needs a budget: the sum to spend, as a whole number from 1 to {}";
inline constexpr Reason<2> cost_needed =
    "the project {:quoted} needs a cost: a whole number from 1 to {}, in the budget's units";
inline constexpr Reason<0> spare_costs = "it has more costs than projects";
inline constexpr Reason<0> no_transferable_vote =
    "the single transferable vote cannot be counted from totals: its transfers need every ballot opened, and none ever "
    "is here. \"irv\" is the same rule for one seat; \"schulze\" and \"borda\" fill several seats from rankings, "
    "though not in proportion";
inline constexpr Reason<2> unknown_method = "there is no method {:quoted}; the methods are {:quoted}";

inline constexpr Reason<0> rank_with_ties =
    "rank as many as you like, 1 for the best. Options may share a rank, and those left out come last";
inline constexpr Reason<0> rank_without_ties =
    "rank as many as you like, 1 for the best. No two may share a rank, and those left out come last";
inline constexpr Reason<1> score_each = "score each from 0, the worst, to {}, the best";
inline constexpr Reason<4> rank_out_of_range =
    "in {:quoted}, {:quoted} cannot have the rank {}: ranks run from 1, the best, to {}, and an option may be left out";
inline constexpr Reason<3> tie_not_allowed = "in {:quoted}, {:quoted} share the rank {}, but a runoff must know where "
                                             "the ballot goes next: give each a rank of its own, or leave them out";
inline constexpr Reason<3> rank_needed =
    "in {:quoted}, {:quoted} needs a rank from 1, the best, to {}: write OPTION=RANK, or leave the option out";
inline constexpr Reason<3> score_needed = "in {:quoted}, {:quoted} needs a score from 0 to {}: write OPTION=SCORE";

inline constexpr Reason<0> left_blank = "(blank)";
inline constexpr Reason<2> with_mark = "{} ({})";
inline constexpr Reason<3> with_score = "{} ({} of {})";
inline constexpr Reason<1> ranked_first = "first {}";
inline constexpr Reason<2> ranked_next = "{}; then {}";
inline constexpr Reason<2> ranked_last = "{}; last {}";
inline constexpr Reason<1> ranked_equally = "{}, equally";
inline constexpr Reason<0> all_the_others = "all the others";

inline constexpr Reason<0> first_is_elected = "the first is elected";
inline constexpr Reason<1> first_are_elected = "the first {} are elected";
inline constexpr Reason<1> schulze_rule = "the options are ordered by their wins head to head, a cycle is settled by "
                                          "the strongest chain of wins (Schulze), and {}";
inline constexpr Reason<1> borda_rule =
    "a ballot gives an option a point for each option that it ranks lower (Borda), and by points {}";
inline constexpr Reason<0> irv_rule = "the option with the fewest votes goes out and its ballots pass to their next "
                                      "choice, until one has more than half of the votes still counting";
inline constexpr Reason<0> star_rule =
    "of the two options with the highest scores, the one that more ballots score higher is elected";
inline constexpr Reason<1> budget_rule =
    "projects are funded from {} in order of votes, passing over any that no longer fits";

inline constexpr Reason<3> funded = "funded: {}. That spends {} and leaves {}";
inline constexpr Reason<0> too_many_ties = "so many projects have equal votes that not every order was followed. From "
                                           "there on, each that might still fit counts as tied";
inline constexpr Reason<1> tied_for_money = "tied for the money left: {}";
inline constexpr Reason<0> nothing_fits = "nothing is funded: every project that got a vote costs more than the budget";

inline constexpr Reason<2> part_of_whole = "{} of {}";
inline constexpr Reason<0> rounds_caption =
    "in each round a share is of the votes still counting. A ballot is exhausted once all its choices are out";
inline constexpr Reason<2> branch_won = "if {} goes out, {} wins";
inline constexpr Reason<2> branch_tied = "if {} goes out, a later tie decides between {}";
inline constexpr Reason<0> final_caption =
    "in the runoff a ballot counts for the finalist that it scores higher. A tie there goes to the higher score";
inline constexpr Reason<1> finals_caption =
    "equal scores leave {} possible runoffs. An option is elected only if it wins them all";
inline constexpr Reason<1> pairs_caption =
    "head to head, each cell has the votes that put its row above its column. {}";
inline constexpr Reason<1> beats_all = "{} beats every other option";
inline constexpr Reason<0> none_beats_all = "No option beats every other";

} // namespace ciphertally::reason
