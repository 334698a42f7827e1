#include "app/import/cast_votes/table/vote_table.hpp"
#include "app/import/tables/headings.hpp"
#include "app/input/numbers.hpp"
#include "app/text/reasons/cast_votes.hpp"

#include <algorithm>
#include <numeric>
#include <set>

// Columns that each stand for an option, and hold its ticks, points or ranks.

namespace ciphertally::input {
namespace {

/// Half is enough, so that a slip among marks is refused and does not turn them into names.
bool holds_marks(const VoteColumn& column) {
    const bool is_item = !column.option.empty();
    const auto is_mark = [&](std::string_view cell) {
        const bool is_list = std::ranges::count(cell, ',') > 1 && cell.find(",00") == std::string_view::npos;
        if (is_item ? yes_or_no_in(cell) || rank_in(cell)
                    : tick_in(cell) || (rank_in(cell) && place_in(cell) && place_in(cell)->is_certain)) {
            return true;
        }
        return (looks_numeric(cell) && !is_list) || decimal_whole_number(cell) || is_no_answer(cell) ||
               (column.profile.values.size() == 1 && cell == (is_item ? column.option : column.heading));
    };
    return !column.heading.empty() && 2 * column.profile.count(is_mark) >= column.profile.kept();
}

std::uint64_t largest_in(const VoteColumn& column) {
    std::uint64_t largest = 0;
    for (const auto& [value, times] : column.profile.values) {
        largest = std::max(largest, rank_in(value).value_or(0));
    }
    return largest;
}

bool has_zeros(const VoteColumn* column) {
    return column->profile.count([](std::string_view cell) { return number_in(cell) == 0U; }) > 0;
}

/// Of the rows that mark anything.
struct RankShares {
    double loose = 0;  ///< Count up from 1 with ties, as 1, 2, 2, 4 does, or have the rest in last place.
    double strict = 0; ///< Are 1, 2, 3 and so on.
    bool sums_agree = false;
};

RankShares rank_shares(const VoteTable& table, const VoteColumns& columns) {
    RankShares shares;
    std::set<std::uint64_t> sums;
    double marked = 0;
    for (const Row& row : table.sample) {
        std::vector<std::uint64_t> ranks;
        for (const VoteColumn* column : columns) {
            if (const auto rank = rank_in(row.cell(column->index)); rank > 0U) {
                ranks.push_back(*rank);
            }
        }
        if (ranks.empty()) {
            continue;
        }
        std::ranges::sort(ranks);
        bool loose = ranks[0] == 1;
        bool strict = true;
        for (std::size_t i = 0; i < ranks.size(); ++i) {
            loose = loose && (ranks[i] <= i + 1 || ranks[i] == columns.size());
            strict = strict && ranks[i] == i + 1;
        }
        ++marked;
        shares.loose += loose ? 1 : 0;
        shares.strict += strict ? 1 : 0;
        sums.insert(std::reduce(ranks.begin(), ranks.end()));
    }
    return {shares.loose / std::max(marked, 1.0), shares.strict / std::max(marked, 1.0),
            sums.size() == 1 && marked > 1};
}

/// The user's word on one option of a contest holds for the others.
std::optional<Role> chosen_role(const VoteTable& table, std::string_view contest) {
    const auto found = std::ranges::find_if(table.columns, [&](const VoteColumn& column) {
        return column.choice != nullptr && column.choice->contest.empty() && column.is_option() &&
               column.contest == contest;
    });
    return found == table.columns.end() ? std::nullopt : found->role;
}

/// A column of numbers beside the options may be a district or a serial number. Its heading or its size gives it away.
void set_apart_strangers(VoteTable& table, VoteColumns& columns) {
    std::vector<std::uint64_t> sizes(columns.size());
    std::ranges::transform(columns, sizes.begin(), [](const VoteColumn* column) { return largest_in(*column); });
    std::ranges::sort(sizes);
    const std::uint64_t usual = sizes[(sizes.size() - 1) / 2];
    const std::uint64_t scale = usual <= 1    ? 1
                                : usual <= 5  ? std::max<std::uint64_t>(5, columns.size())
                                : usual <= 10 ? 10
                                              : std::max<std::uint64_t>(100, 10 * usual);
    const RankShares shares = rank_shares(table, columns);
    if (shares.sums_agree || (shares.strict >= 0.9 && sizes.back() > 1)) {
        return;
    }
    for (VoteColumn* column : columns) {
        const ColumnProfile& profile = column->profile;
        const std::string words = heading_words(column->heading);
        const bool named =
            std::ranges::any_of(list_items(words, ' '),
                                [](std::string_view word) {
                                    return is_among(
                                        word, "ward district precinct county region zone area station booth table "
                                              "group batch box page round seed age year zip postcode code number "
                                              "serial duration total sum score bezirk wahlkreis distrito mesa");
                                }) &&
            std::ranges::count(words, ' ') <= 1;
        const bool never_zero = profile.filled == table.rows && !has_zeros(column);
        const bool is_larger = columns.size() > 2 && never_zero && largest_in(*column) > scale;
        const bool all_larger =
            is_larger && profile.all([&](std::string_view cell) { return number_in(cell) > usual; });
        const bool is_serial =
            column == columns[0] && profile.counts_up && profile.filled > 3 && largest_in(*column) > usual;
        if (is_serial || is_among(words, "total sum") ||
            (named && never_zero && (is_larger || words.find(' ') == std::string::npos)) ||
            (all_larger && (table.rows >= 10 || largest_in(*column) > 100))) {
            column->propose(Role::ignore, "numbers unlike the options' marks");
            table.doubt(reason::left_out_or_option, {column}, Role::mark);
        } else if (is_larger || (named && words.find(' ') == std::string::npos)) {
            table.doubt(reason::option_or_not, {column}, Role::ignore);
        }
    }
    std::erase_if(columns, [](const VoteColumn* column) { return column->role.has_value(); });
}

/// Headings that start alike name contests only if there are several.
void split_if_contests(VoteTable& table, const VoteColumns& columns) {
    split_alike_headings(columns);
    std::set<std::string> contests;
    for (const VoteColumn* column : columns) {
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

void read_numbers_as_names(VoteTable& table, const VoteColumns& columns) {
    for (VoteColumn* column : columns) {
        column->propose(Role::choice, "its numbers are the names of options");
    }
    if (columns.size() > 1) {
        table.doubt(reason::codes_or_points, columns, Role::mark);
    } else if (columns.size() == 1 && table.maker == Maker::anyone && table.columns.size() > 1 &&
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
    if ((is_announced || count_up) && method != Method::star) {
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

} // namespace

void propose_options(VoteTable& table, std::optional<Method> method) {
    const auto is_empty = [](const VoteColumn* column) { return column->profile.filled == 0; };
    VoteColumns loose =
        table.open_columns([](const VoteColumn& column) { return column.option.empty() && holds_marks(column); });
    const std::size_t of_names =
        table.open_columns([](const VoteColumn& column) { return !holds_marks(column); }).size();
    const auto of_marks = static_cast<std::size_t>(std::ranges::count_if(loose, std::not_fn(is_empty)));
    const bool are_ticks =
        of_marks > 1 && std::ranges::all_of(loose, [](const VoteColumn* column) { return largest_in(*column) <= 1; });
    const bool may_be_options = table.maker == Maker::anyone && loose.size() > 1 && of_marks > 0;
    if (may_be_options &&
        (of_marks > of_names || are_ticks || rank_shares(table, loose).strict >= 0.9 || chosen_role(table, ""))) {
        set_apart_strangers(table, loose);
        split_if_contests(table, loose);
    } else if (of_marks != 1 || !chosen_role(table, "")) {
        std::erase_if(loose, is_empty);
        read_numbers_as_names(table, loose);
        loose.clear();
    }
    std::map<std::string, VoteColumns> contests;
    for (VoteColumn* column : table.open_columns(
             [&](const VoteColumn& open) { return holds_marks(open) && (!open.option.empty() || (!loose.empty())); })) {
        contests[column->contest].push_back(column);
    }
    for (const auto& [contest, columns] : contests) {
        // A question whose other columns hold names is a grid of questions, or a ranking with empty places.
        const bool has_names = !table
                                    .open_columns([&, name = contest](const VoteColumn& open) {
                                        return !open.option.empty() && open.contest == name && !holds_marks(open);
                                    })
                                    .empty();
        if (!has_names && (chosen_role(table, contest) || !std::ranges::all_of(columns, is_empty))) {
            judge_options(table, columns, method);
        }
    }
}

} // namespace ciphertally::input
