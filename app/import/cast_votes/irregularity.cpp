#include "app/import/cast_votes/irregularity.hpp"

namespace ciphertally::input {

std::string_view wording_of(Irregularity irregularity) {
    switch (irregularity) {
    case Irregularity::aggregated_row:
        return "Aggregated rows left out, since they hold sums and not ballots";
    case Irregularity::style_beyond_limit:
        return "Ballots given every contest because the file has more styles than the limit";
    case Irregularity::empty_card:
        return "Ballots left out because they hold no contest that is counted";
    case Irregularity::later_categories:
        return "Ballots whose later categories are left out, since only the first is counted";
    case Irregularity::later_choices:
        return "Ballots whose later choices are left out, since only first choices are counted";
    case Irregularity::tie_for_first:
        return "Ballots with a tie for first place, which count for nobody";
    case Irregularity::ranking_cut:
        return "Ballots cut at their first tie, since a runoff must know where a ballot goes next";
    case Irregularity::overvoted_rank:
        return "Ballots cut at an overvoted rank";
    case Irregularity::repeated_rank:
        return "Ballots that rank an option twice, counted with its better rank";
    case Irregularity::withdrawn_choice:
        return "Ballots whose choices of withdrawn candidates are passed over";
    case Irregularity::undecided_mark:
        return "Marks left out because the file leaves them undecided";
    case Irregularity::unallocable_mark:
        return "Marks left out because the file says that they are not allocable";
    case Irregularity::invalidated_mark:
        return "Marks left out because the file says that its rules invalidated them";
    case Irregularity::overvote:
        return "Overvoted contests, which count for nobody";
    case Irregularity::redacted_contest:
        return "Redacted contests on ballots, left out";
    case Irregularity::repeated_approval:
        return "Repeated approvals of a project, counted as in Pabulib's own totals";
    case Irregularity::repeated_option:
        return "Repeats of one option on one ballot, left out";
    case Irregularity::no_answer:
        return "Cells such as N/A or No opinion, read as empty";
    case Irregularity::unsubmitted_row:
        return "Rows left out because they were not submitted";
    case Irregularity::title_row:
        return "Rows above the header left out";
    case Irregularity::totals_row:
        return "Rows of totals and repeated headers left out";
    case Irregularity::respelled_option:
        return "Votes counted for an option that differs from them in case, spacing or typography only";
    }
    return {};
}

} // namespace ciphertally::input
