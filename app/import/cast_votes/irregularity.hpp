#pragma once

// What a reader leaves out or takes a liberty with. Each is a plural, which a warning puts before the count.

namespace ciphertally::input::irregular {

inline constexpr auto aggregated_row = "Aggregated rows left out, since they hold sums and not ballots";
inline constexpr auto style_beyond_limit =
    "Ballots given every contest because the file has more styles than the limit";
inline constexpr auto empty_card = "Ballots left out because they hold no contest that is counted";
inline constexpr auto later_categories = "Ballots whose later categories are left out, since only the first is counted";
inline constexpr auto later_choices = "Ballots whose later choices are left out, since only first choices are counted";
inline constexpr auto tie_for_first = "Ballots with a tie for first place, which count for nobody";
inline constexpr auto ranking_cut = "Ballots cut at their first tie, since a runoff must know where a ballot goes next";
inline constexpr auto overvoted_rank = "Ballots cut at an overvoted rank";
inline constexpr auto repeated_rank = "Ballots that rank an option twice, counted with its better rank";
inline constexpr auto withdrawn_choice = "Ballots whose choices of withdrawn candidates are passed over";
inline constexpr auto undecided_mark = "Marks left out because the file leaves them undecided";
inline constexpr auto unallocable_mark = "Marks left out because the file says that they are not allocable";
inline constexpr auto invalidated_mark = "Marks left out because the file says that its rules invalidated them";
inline constexpr auto overvote = "Overvoted contests, which count for nobody";
inline constexpr auto redacted_contest = "Redacted contests on ballots, left out";
inline constexpr auto repeated_approval = "Repeated approvals of a project, counted as in Pabulib's own totals";
inline constexpr auto repeated_option = "Repeats of one option on one ballot, left out";
inline constexpr auto no_answer = "Cells such as N/A or No opinion, read as empty";
inline constexpr auto unsubmitted_row = "Rows left out because they were not submitted";
inline constexpr auto title_row = "Rows above the header left out";
inline constexpr auto totals_row = "Rows of totals, ruled lines and repeated headers left out";
inline constexpr auto respelled_option =
    "Votes counted for an option that differs from them in case, spacing or typography only";

} // namespace ciphertally::input::irregular
