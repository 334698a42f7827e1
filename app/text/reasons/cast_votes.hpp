#pragma once

#include "app/text/message.hpp"

// Where a table of cast votes can be read in two ways. Each says the reading that was taken, and then the other.

namespace ciphertally::reason {

inline constexpr Reason<1> ranks_or_points =
    "the cells of {} look like ranks and are read so: 1 is best; they could also be points, of which the most is best";
inline constexpr Reason<1> points_or_ranks =
    "the cells of {} are read as points: the highest is best; but they look like ranks, of which 1 is best";
inline constexpr Reason<1> points_or_codes =
    "each of {} is read as an option, with its points; each could also be a question, with numbers for its answers";
inline constexpr Reason<1> codes_or_points =
    "each of {} is read as a question, with numbers for its answers; each could also be an option, with its points";
inline constexpr Reason<1> codes_or_count =
    "the numbers in {} are read as the names of options; they could also say how many voters cast each row";
inline constexpr Reason<1> count_or_not =
    "{} is read as the number of voters who cast each row; it could also be left out, so that each row counts once";
inline constexpr Reason<1> ticks_or_questions =
    "each of {} is read as an option, for which a yes is a vote; each could also be a question of its own";
inline constexpr Reason<1> questions_or_ticks =
    "each of {} is read as a question of its own; each could also be an option, for which a yes is a vote";
inline constexpr Reason<1> contests_or_one =
    "the headings {} are read as a contest's name and an option's; they could also be the options of a single contest";
inline constexpr Reason<1> one_or_contests = "{} are read as the options of a single contest, but every row marks them "
                                             "in separate groups, which could each be a contest";
inline constexpr Reason<1> option_or_not =
    "{} is read as an option, but is unlike the others; it could also be bookkeeping, to be left out";
inline constexpr Reason<1> left_out_or_option =
    "{} is left out, since it is unlike the options beside it; it could also be an option";
inline constexpr Reason<1> contest_or_not =
    "{} is read as a contest, but no two rows agree in it; it could also hold ids or remarks, to be left out";

inline constexpr Reason<2> lists_or_names =
    "the cells of {} look like lists and are split at {:quoted}; each could also be one option's whole name";
inline constexpr Reason<1> names_or_lists =
    "each cell of {} is read as one option's whole name, but some look like lists, which could be split";
inline constexpr Reason<1> full_rankings_or_lists =
    "nearly every row of {} lists every option, as a ranking does, so the first is read as the best; they could also "
    "be choices that count alike";
inline constexpr Reason<1> rankings_or_lists =
    "the lists in {} are read as rankings, with the best first; they could also be choices that count alike";
inline constexpr Reason<1> lists_or_rankings = "the choices in each cell of {} count alike, but their order varies; "
                                               "they could also be rankings, with the best first";
inline constexpr Reason<1> places_or_choices =
    "{} are read as the places of one ranking; they could also be choices that count alike";
inline constexpr Reason<1> places_or_ranks = "{} are read as the places of one ranking, with numbers for its options; "
                                             "each could also be an option, with its rank";
inline constexpr Reason<1> options_or_places = "the numbers in {} are not read as the names of options; if they are, "
                                               "the columns could be the places of one ranking";
inline constexpr Reason<1> contests_or_places =
    "each of {} is read as a contest; they could also be the places of one ranking";
inline constexpr Reason<1> contests_or_choices =
    "each of {} is read as a contest; they could also be the choices of a single one";

inline constexpr Reason<1> unsubmitted_left_out =
    "rows that were not submitted, according to {}, are left out; they could also be counted";
inline constexpr Reason<1> unsubmitted_counted =
    "every row is counted, though {} says that some were not submitted; those could also be left out";
inline constexpr Reason<1> ids_recur = "each row counts as a ballot, though some share their value of {}; if a voter "
                                       "voted twice, or has a row for each choice, first give each voter one row";
inline constexpr Reason<1> no_limit_stated = "the file states no limit on the marks in {}, so every mark counts; with "
                                             "(Vote For=1) after a contest's name, two marks would be an overvote";
inline constexpr Reason<1> heading_or_ballot =
    "the first line, {}, is read as the contest's name; if it is a vote, put a line with the contest's name above it";
inline constexpr Reason<1> voters_as_options = "{} are read as options, but are headed like voters; if each column is "
                                               "a ballot, first turn the table so that each row is one";
inline constexpr Reason<1> sums_counted = "the last row counts as a ballot, but under {} it holds the sums of the rows "
                                          "above; if it is their total, remove it";
inline constexpr Reason<1> may_be_no_table =
    "this may be no table of ballots: each line below {} is read as the name of an option, but they do not look like "
    "names that voters chose from; if it is prose or another notation, save the ballots as CSV";

} // namespace ciphertally::reason
