#include "app/import/cast_votes/ballot_pile.hpp"
#include "app/import/cast_votes/table/vote_table.hpp"
#include "app/import/tables/headings.hpp"
#include "app/input/numbers.hpp"
#include "app/text/reasons/cast_votes.hpp"

#include <algorithm>

// From the roles of a table's columns to its contests.

namespace ciphertally::input {
namespace {

constexpr std::string_view contest_words =
    "vote votes choice candidate option answer response selection election chair president mayor secretary treasurer "
    "board council motion wahl stimme kandidat candidat voto";

void name_contest(VoteColumn& column, const VoteColumn* previous) {
    column.continues_contest = column.continues_contest && previous != nullptr;
    if (column.choice != nullptr && !column.choice->contest.empty()) {
        column.option =
            column.choice->contest == "election" && !column.contest.empty() ? column.heading : column.option;
        column.contest = column.choice->contest;
        column.opens_contest = false;
        if (const auto allowed = number_after("votefor", column.contest)) {
            column.votes_allowed = column.seats = *allowed;
        }
    } else if (column.continues_contest) {
        column.contest = previous->contest;
    } else if (column.role == Role::preference) {
        column.contest = column.place ? column.place->rest : column.contest;
    } else if (!column.is_option()) {
        column.contest = column.heading;
        column.opens_contest = true;
    }
    column.contest = column.contest.empty() ? "election" : column.contest;
    column.option = !column.is_option() ? "" : column.option.empty() ? column.heading : column.option;
    if (column.is_option() && column.option.empty()) {
        column.option = "column " + std::to_string(column.index + 1);
    }
}

bool repeats_place(const VoteColumn& column, const VoteColumns& contest) {
    return column.role == Role::preference && column.place &&
           std::ranges::any_of(contest, [&](const VoteColumn* other) {
               return other->place && other->place->number == column.place->number;
           });
}

/// A contest in which nobody is ever named would have no options.
bool leave_out_if_unused(const VoteColumns& columns) {
    const auto names_nobody = [](const VoteColumn* column) {
        return !column->is_option() && column->profile.all([](std::string_view cell) {
            return spells(cell, "undervote") || spells(cell, "overvote");
        });
    };
    if (!std::ranges::all_of(columns, names_nobody)) {
        return false;
    }
    for (VoteColumn* column : columns) {
        column->role = Role::ignore;
        column->why = "it names no option";
    }
    return true;
}

void settle_contest(const VoteColumns& columns, const std::string& name) {
    const bool all_placed =
        std::ranges::all_of(columns, [](const VoteColumn* column) { return column->place.has_value(); });
    std::uint32_t place = 0;
    for (VoteColumn* column : columns) {
        column->contest = name;
        if (column->role == Role::preference && !all_placed) {
            column->place = Place{++place};
        }
    }
}

void doubt_limit(VoteTable& table, const VoteColumns& columns, std::size_t ordinal) {
    constexpr std::size_t most_named = 10;
    if (ordinal <= most_named) {
        const std::string& contest = columns[0]->contest;
        table.doubt(reason::no_limit_stated, columns, Role::mark, contest + " (Vote For=1)");
        table.doubts.back().message = reason::no_limit_stated(
            in_quotes(contest) + (ordinal == most_named ? " and perhaps in later contests" : ""));
    }
}

/// What follows the number in "12: Ada > Bo" or "12 * Ada".
char count_sign(std::string_view cell) {
    const std::size_t at = cell.find_first_not_of("0123456789 ");
    return at > 0 && at < cell.size() && (cell[at] == ':' || cell[at] == '*') ? cell[at] : '\0';
}

/// A line of another notation, of settings or of prose.
bool is_unlike_a_name(std::string_view cell) {
    return (count_sign(cell) == ':' && cell.find('>') != std::string_view::npos) || cell.starts_with('=') ||
           cell.find(" = ") != std::string_view::npos || cell.find_first_of("*#") != std::string_view::npos ||
           is_markup(cell) || std::ranges::count(cell, ' ') > 7;
}

/// Any text can be read as a table of one column.
void doubt_table(VoteTable& table) {
    VoteColumn& first = table.columns[0];
    const ColumnProfile& profile = first.profile;
    const bool is_ragged =
        std::ranges::any_of(table.sample, [&](const Row& row) { return row.cells.size() < table.columns.size(); });
    const bool is_odd =
        4 * profile.count(is_unlike_a_name) >= profile.kept || (first.role == Role::choice && profile.all_differ());
    if (first.holds_votes() && first.choice == nullptr && (table.columns.size() == 1 || is_ragged) && is_odd) {
        table.doubt(reason::may_be_no_table, {&first}, std::nullopt);
    } else if (table.columns.size() == 1 && table.header.size() == 1 && first.role == Role::choice &&
               first.choice == nullptr && could_be_a_name(first.heading) && !has_word(first.heading, contest_words)) {
        table.doubt(reason::heading_or_ballot, {&first}, std::nullopt);
    }
}

/// A heading that its own column repeats is a vote, unless the column holds nothing else, as for a check box.
void check_is_header(const VoteTable& table) {
    bool all_numbers_recur = true;
    bool all_are_names = table.columns.size() > 1;
    bool word_recurs = false;
    for (const VoteColumn& column : table.columns) {
        const auto& values = column.profile.values;
        const bool recurs = column.role != Role::ignore && values.contains(column.heading);
        const bool numeric = looks_numeric(column.heading);
        word_recurs = word_recurs || (recurs && !numeric && values.size() > 1 && !column.is_option());
        all_numbers_recur = all_numbers_recur && (column.heading.empty() || (numeric && (recurs || column.index == 0)));
        all_are_names = all_are_names && !numeric && std::ranges::any_of(table.columns, [&](const VoteColumn& other) {
                            return &other != &column && other.profile.values.contains(column.heading);
                        });
    }
    const VoteColumn& first = table.columns[0];
    const bool is_counted = first.profile.filled > 0 && count_sign(first.heading) != 0 &&
                            !first.heading.ends_with(':') && first.profile.all(count_sign);
    if (is_counted || (first.role == Role::ranking && items_in(first.heading, '>').size() > 1)) {
        refuse("this looks like a ballot in a notation that is not read, and not like a header; save the ballots as a "
               "table with a header, as BLT or as PrefLib");
    }
    if (word_recurs || all_numbers_recur || all_are_names) {
        refuse("this looks like a ballot, not a header; put a row above it that names the contests or the options");
    }
}

} // namespace

std::vector<VoteColumns> gather_contests(VoteTable& table) {
    std::vector<VoteColumns> contests;
    std::map<std::pair<std::string, bool>, std::size_t> latest;
    const VoteColumn* previous = nullptr;
    for (VoteColumn& column : table.columns) {
        if (column.holds_votes()) {
            name_contest(column, previous);
            const auto [entry, is_new] =
                latest.try_emplace({folded_name(column.contest), column.is_ranked()}, contests.size());
            if (is_new || column.opens_contest || repeats_place(column, contests[entry->second])) {
                entry->second = contests.size();
                contests.emplace_back();
            }
            contests[entry->second].push_back(&column);
        }
        previous = column.holds_votes() ? &column : nullptr;
    }
    std::erase_if(contests, leave_out_if_unused);
    TakenNames names;
    std::size_t unlimited = 0;
    for (const VoteColumns& columns : contests) {
        settle_contest(columns, distinct_name(names, columns[0]->contest));
        if (table.maker == Maker::tabulator && columns.size() > 1 && columns[0]->role == Role::mark &&
            !columns[0]->is_oval && !columns[0]->votes_allowed) {
            doubt_limit(table, columns, ++unlimited);
        }
    }
    doubt_table(table);
    return contests;
}

void check_countable(const VoteTable& table) {
    if (table.maker != Maker::tabulator) {
        at_row(table.header[0].number, [&] { check_is_header(table); });
    }
    if (table.rows == 0 && table.maker != Maker::tabulator) {
        refuse("there are no ballots below the header");
    }
    for (const VoteColumn& column : table.columns) {
        if (column.holds_votes() && column.heading.empty() && !column.continues_contest && column.choice == nullptr) {
            refuse(row_name(table.header[0].number) + ": column " + std::to_string(column.index + 1) +
                   " has values but no heading; name it, or leave it out");
        }
    }
    if (std::ranges::count(table.columns, Role::count, &VoteColumn::role) > 1) {
        refuse("two columns could say how many voters cast each row; leave one out");
    }
    if (std::ranges::none_of(table.columns, &VoteColumn::holds_votes)) {
        refuse("no column holds votes; give a column for each contest with the options' names, or a column for each "
               "option with its marks");
    }
}

} // namespace ciphertally::input
