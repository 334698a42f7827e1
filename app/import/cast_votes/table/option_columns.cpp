#include "app/import/cast_votes/table/numbers.hpp"
#include "app/import/tables/headings.hpp"
#include "app/input/numbers.hpp"
#include "app/text/reasons/cast_votes.hpp"

#include <algorithm>
#include <set>

// Columns that each stand for an option, and hold its ticks, points or ranks.

namespace ciphertally::input {
namespace {

/// A tick or a rank in words. Yes and no are ticks below a name, and answers below a question.
bool is_worded_mark(const VoteColumn& column, std::string_view cell, Maker maker) {
    if (column.profile.values.size() == 1 && cell == (column.option.empty() ? column.heading : column.option)) {
        return true;
    }
    if (column.option.empty()) {
        const std::optional<Place> place = place_in(cell);
        return place && place->is_certain && place->rest.empty();
    }
    return rank_in(cell) || (yes_or_no_in(cell) && (maker == Maker::survey_tool || could_be_a_name(column.option)));
}

/// Of numbers, half is enough, so that a slip among marks is refused and does not turn them into names.
bool holds_marks(const VoteColumn& column, Maker maker) {
    const ColumnProfile& profile = column.profile;
    const auto is_figure = [](std::string_view cell) {
        return looks_numeric(cell) || decimal_whole_number(cell) || tick_in(cell);
    };
    const auto is_other = [&](std::string_view cell) {
        return !is_figure(cell) && !is_no_answer(cell) && !is_worded_mark(column, cell, maker);
    };
    const auto lists_numbers = [](std::string_view cell) {
        return looks_numeric(cell) && items_in(cell, ',').size() > 2;
    };
    return !column.heading.empty() && profile.count(is_figure) >= profile.count(is_other) &&
           profile.count(lists_numbers) == 0;
}

/// The user's word on one option of a contest holds for the others.
std::optional<Role> chosen_role(const VoteTable& table, std::string_view contest) {
    const auto found = std::ranges::find_if(table.columns, [&](const VoteColumn& column) {
        return column.choice != nullptr && column.choice->contest.empty() && column.is_option() &&
               column.contest == contest;
    });
    return found == table.columns.end() ? std::nullopt : found->role;
}

/// Headings that start alike name contests only if there are several.
void split_if_contests(VoteTable& table, const VoteColumns& columns) {
    split_alike_headings(columns);
    const auto split = std::ranges::find_if(columns, [](const VoteColumn* column) { return !column->contest.empty(); });
    const bool has_dashes = split != columns.end() && (*split)->heading.find(" - ") == (*split)->contest.size();
    std::set<std::string> contests;
    for (VoteColumn* column : columns) {
        // A contest of one option has no other heading to start like.
        if (const std::size_t at = column->heading.find(" - ");
            has_dashes && column->contest.empty() && at != std::string::npos) {
            column->contest = column->heading.substr(0, at);
            column->option = column->heading.substr(at + 3);
        }
        contests.insert(column->contest);
    }
    if (contests.size() > 1 && !contests.contains("")) {
        table.doubt(reason::contests_or_one, columns, Role::mark, "election");
        return;
    }
    for (VoteColumn* column : columns) {
        column->contest = column->option = "";
    }
}

void read_numbers_as_names(VoteTable& table, const VoteColumns& columns, bool has_names) {
    for (VoteColumn* column : columns) {
        column->propose(Role::choice, "its numbers are the names of options");
    }
    if (columns.size() > 1) {
        table.doubt(reason::codes_or_points, columns, Role::mark);
    } else if (columns.size() == 1 && table.maker == Maker::anyone && has_names &&
               columns[0]->profile.all(looks_numeric)) {
        table.doubt(reason::codes_or_count, columns, Role::count);
    }
}

/// Numbers do not say whether they are ranks or points, so wherever they could be ranks there is a doubt.
Role ranks_or_points(VoteTable& table, const VoteColumns& columns, std::optional<Method> method) {
    std::uint64_t largest = 0;
    std::uint64_t in_words = 0;
    std::uint64_t without_opinion = 0;
    for (const VoteColumn* column : columns) {
        largest = std::max(largest, largest_in(*column));
        in_words += column->profile.count([](std::string_view cell) { return rank_in(cell) && !number_in(cell); });
        without_opinion +=
            column->profile.count([](std::string_view cell) { return heading_key(cell) == "noopinion"; });
    }
    if (in_words > 0 || largest <= 1) {
        return in_words > 0 ? Role::rank : Role::mark;
    }
    const RankShares shares = rank_shares(table, columns);
    const bool any_zero = std::ranges::any_of(columns, has_zeros);
    const bool fit = largest <= columns.size();
    const bool is_announced = fit && (without_opinion > 0 || speaks_of_ranking(columns[0]->contest));
    const bool wants_ranks = method && method != Method::points;
    const bool count_up =
        (shares.loose >= 0.9 || shares.strict >= 0.66) && (!any_zero || largest == columns.size() || wants_ranks);
    const bool have_gaps = fit && !any_zero && columns.size() > 2 && shares.untied >= 0.8;
    if ((is_announced || count_up || have_gaps) && method != Method::star) {
        table.doubt(reason::ranks_or_points, columns, Role::mark);
        return Role::rank;
    }
    if (shares.loose >= 0.5 || (fit && !any_zero)) {
        table.doubt(reason::points_or_ranks, columns, Role::rank);
    }
    return Role::mark;
}

void judge_options(VoteTable& table, const VoteColumns& columns, std::optional<Method> method) {
    const std::optional<Role> chosen = chosen_role(table, columns[0]->contest);
    const Role role = chosen ? *chosen : ranks_or_points(table, columns, method);
    const auto has_place = [](const VoteColumn* column) {
        return column->place && column->place->is_certain && !column->place->rest.empty() && largest_in(*column) <= 1;
    };
    const bool are_ovals = std::ranges::all_of(columns, has_place);
    for (VoteColumn* column : columns) {
        column->propose(role);
        if (are_ovals) {
            column->is_oval = true;
            column->option = column->place->rest;
            column->contest = "";
        }
    }
    const auto says_no = [](const VoteColumn* column) {
        return column->profile.count([](std::string_view cell) { return yes_or_no_in(cell) == 0U && !tick_in(cell); }) >
               0;
    };
    if (!chosen && std::ranges::any_of(columns, says_no)) {
        table.doubt(reason::ticks_or_questions, columns, Role::choice);
    } else if (!chosen &&
               std::ranges::all_of(columns, [](const VoteColumn* column) { return column->heading.ends_with('?'); })) {
        table.doubt(reason::points_or_codes, columns, Role::choice);
    }
}

bool is_unfilled(const VoteColumn* column) {
    return column->profile.filled == 0;
}

/// Whether columns of marks, whose headings name no contest, are the options of one.
bool are_options(const VoteTable& table, const VoteColumns& columns, std::size_t columns_of_names) {
    const auto filled = static_cast<std::size_t>(std::ranges::count_if(columns, std::not_fn(is_unfilled)));
    const bool are_ticks =
        filled > 1 && std::ranges::all_of(columns, [](const VoteColumn* column) { return largest_in(*column) <= 1; });
    return chosen_role(table, "") ||
           (table.maker == Maker::anyone && columns.size() > 1 && filled > 0 &&
            (filled > columns_of_names || are_ticks || rank_shares(table, columns).strict >= 0.9));
}

} // namespace

void propose_options(VoteTable& table, std::optional<Method> method) {
    VoteColumns loose;
    VoteColumns options;
    std::set<std::string> grids; // Questions with a column of names: each of their columns is a question itself.
    std::size_t columns_of_names = 0;
    for (VoteColumn* column : table.open_columns()) {
        if (holds_marks(*column, table.maker)) {
            (column->option.empty() ? loose : options).push_back(column);
        } else if (++columns_of_names; !column->option.empty()) {
            grids.insert(column->contest);
        }
    }
    std::erase_if(options, [&](const VoteColumn* column) { return grids.contains(column->contest); });
    if (!loose.empty() && are_options(table, loose, columns_of_names)) {
        set_apart_strangers(table, loose);
        split_if_contests(table, loose);
        options.insert(options.end(), loose.begin(), loose.end());
    } else {
        std::erase_if(loose, [](const VoteColumn* column) {
            const auto is_list = [](std::string_view cell) {
                return holds_data(cell) && !number_in(cell) && cell.find_first_of(",;|/+ ") != std::string_view::npos;
            };
            return is_unfilled(column) || column->profile.identifies_rows() || column->profile.count(is_list) > 0;
        });
        read_numbers_as_names(table, loose, columns_of_names > 0);
    }
    std::map<std::string, VoteColumns> contests;
    for (VoteColumn* column : options) {
        contests[column->contest].push_back(column);
    }
    for (const auto& [contest, columns] : contests) {
        if (!std::ranges::all_of(columns, is_unfilled) || chosen_role(table, contest)) {
            judge_options(table, columns, method);
            doubt_layout(table, columns);
        }
    }
}

} // namespace ciphertally::input
