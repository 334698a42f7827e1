#pragma once

#include <string_view>

namespace ciphertally::input {

/// What a reader leaves out or takes a liberty with, and counts for a warning. Warnings come in this order.
enum class Irregularity {
    aggregated_row,
    style_beyond_limit,
    empty_card,
    later_categories,
    later_choices,
    tie_for_first,
    ranking_cut,
    overvoted_rank,
    repeated_rank,
    withdrawn_choice,
    undecided_mark,
    unallocable_mark,
    invalidated_mark,
    overvote,
    redacted_contest,
    repeated_approval,
    repeated_option,
    no_answer,
    unsubmitted_row,
    title_row,
    totals_row,
    respelled_option,
};

/// A plural, to go before the count: "Rows above the header left out".
[[nodiscard]] std::string_view wording_of(Irregularity irregularity);

} // namespace ciphertally::input
