#pragma once

#include "app/text/message.hpp"

// What the figures and tables of a comparison say beneath them.

namespace ciphertally::reason {

inline constexpr Reason<2> doubtful = "doubtful (?), {}: {}";
inline constexpr Reason<1> few_samples = "fewer than {} samples";
inline constexpr Reason<0> unspaced_samples =
    "sampled back to back, in one round or within a second, so tight whiskers prove nothing";
inline constexpr Reason<1> drifting_rounds = "the slowest round took over {}% longer than the fastest";
inline constexpr Reason<1> scattered_samples = "the quartiles lie over {}% of the median apart";
inline constexpr Reason<1> reversed_levels = "a lower level came out over {}% slower than a higher one";

inline constexpr Reason<6> run_origin = "{}: {} ({}), {:thread}, CipherTally {}, {}";
inline constexpr Reason<1> measured_under = "conditions: {}";
inline constexpr Reason<0> medians = "medians of measured times, without building tables";
inline constexpr Reason<0> whiskers = "whiskers cover the quartiles and the median of every round";
inline constexpr Reason<0> spread_meaning = "the spread is the distance between the quartiles";
inline constexpr Reason<3> published_origin = "published: \"{}\" ({}), on other hardware: {:clause}";
inline constexpr Reason<0> ratio_meaning =
    "the ratio (×) is the published time over ours, so it compares machines as well as code";
inline constexpr Reason<0> unfit_marked = "a scheme with † is for comparison only, and not for elections";
inline constexpr Reason<3> ballots_of = "{}: a ballot has {:option}, in an election of {:voter}";

inline constexpr Reason<5> crossover = "crossover {}: {} overtakes {} between {} and {}";
inline constexpr Reason<1> uncertain_crossover = "{}, but within the uncertainty";
inline constexpr Reason<1> unmarked_crossovers = "not marked: {:further crossover}";

inline constexpr Reason<0> nothing_measured = "nothing has been measured yet";
inline constexpr Reason<1> operation_unmeasured = "the operation {} has not been measured";
inline constexpr Reason<0> needs_two_levels = "measure at two or more security levels to see curves";
inline constexpr Reason<0> needs_two_sizes = "measure two or more message sizes to see curves";

inline constexpr Reason<2> election_of_options = "level {}; one contest of {:option}, of which every voter picks one";
inline constexpr Reason<2> election_of_voters = "level {}; one contest in which each of {:voter} picks one option";
inline constexpr Reason<3> election_of_file = "level {}; the election of {}, with {:voter}";
inline constexpr Reason<3> election_of_size = "level {}; one contest of {:option}, in which each of {:voter} picks one";
inline constexpr Reason<0> exact_sizes = "sizes follow from each election's plan, and are exact";
inline constexpr Reason<0> key_as_published =
    "a key is counted as it is published: with its proof of form, and without what derives from the election";
inline constexpr Reason<0> nearly_exact_record =
    "the record's roll and ballots are counted exactly, and its few other lines are estimated";
inline constexpr Reason<3> estimated_times =
    "times are estimates, not measurements, good to a factor of about two: for {}, {:thread}, CipherTally {}";
inline constexpr Reason<0> election_time =
    "an election's time is making the key, collecting the ballots, decrypting and one audit";
inline constexpr Reason<3> cannot_hold = "no election of {} under {}: {:clause}";
inline constexpr Reason<0> picture_too_large = "the figure is too large for a PNG; export it as PDF or SVG";
inline constexpr Reason<0> no_scheme_chosen = "choose at least one scheme";
inline constexpr Reason<1> swept_options = "a ballot has from 1 to {:option}";
inline constexpr Reason<1> swept_voters = "an election has from 1 to {:voter}";

} // namespace ciphertally::reason
