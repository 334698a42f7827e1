#include "app/import/cast_votes/table/vote_table.hpp"
#include "app/import/tables/headings.hpp"
#include "app/input/numbers.hpp"
#include "app/text/reasons/cast_votes.hpp"

#include <algorithm>
#include <set>

// Columns whose cells name options: one, a list of them, or the one at some place of a ranking.

namespace ciphertally::input {
namespace {

void judge_places(VoteTable& table, const VoteColumns& columns) {
    const auto is_tick = [](std::string_view cell) {
        return number_in(cell) == 0U || number_in(cell) == 1U || tick_in(cell);
    };
    const auto all_hold = [&](const auto& test) {
        return std::ranges::all_of(columns, [&](const VoteColumn* column) { return column->profile.all(test); });
    };
    const bool is_certain =
        std::ranges::all_of(columns, [](const VoteColumn* column) { return column->place->is_certain; });
    const bool are_numbers = all_hold([](std::string_view cell) { return looks_numeric(cell) || is_no_answer(cell); });
    if (columns.size() < 2 || all_hold(is_tick)) {
        return;
    }
    if (are_numbers && !is_certain) {
        const bool may_be = share_names(*columns[0], *columns[1]) && !columns[0]->profile.values.contains("0");
        table.doubt(reason::options_or_places, may_be ? columns : VoteColumns(), Role::preference);
        return;
    }
    if (!is_certain && table.maker != Maker::tabulator && !share_names(*columns[0], *columns[1])) {
        table.doubt(reason::contests_or_places, columns, Role::preference);
        return;
    }
    for (VoteColumn* column : columns) {
        column->propose(Role::preference);
    }
    if (!is_certain) {
        table.doubt(reason::places_or_choices, columns, Role::choice,
                    columns[0]->place->rest.empty() ? "election" : columns[0]->place->rest);
    } else if (are_numbers) {
        table.doubt(reason::places_or_ranks, columns, Role::rank);
    }
}

enum class Evidence {
    none,
    faint,  ///< Some cells have the separator.
    weak,   ///< An item comes in several different cells.
    strong, ///< And in different places.
};

/// A column's values, if they were lists.
struct Lists {
    char separator = ';';
    Evidence evidence = Evidence::none;
    bool are_full = false; ///< Nearly all have every item.
    bool order_varies = false;
    bool any_alone = false; ///< An item of a list also fills a cell.
};

/// Names such as "Lovelace, Ada" have commas too. The items of a list come again in other company, and in other places.
Lists split_at(const VoteColumn& column, char separator) {
    struct Item {
        std::size_t cells = 0;
        bool leads = false;
        bool follows = false;
    };
    std::map<std::string_view, Item> items;
    std::set<std::pair<std::string_view, std::string_view>> neighbours;
    for (const auto& [value, times] : column.profile.values) {
        const std::vector<std::string_view> list = items_in(value, separator);
        for (std::size_t i = 0; i < list.size(); ++i) {
            ++items[list[i]].cells;
            (i == 0 ? items[list[i]].leads : items[list[i]].follows) = true;
            if (i > 0) {
                neighbours.emplace(list[i - 1], list[i]);
            }
        }
    }
    Lists lists{separator};
    const auto recurs = [&](std::string_view item) { return items[item].cells > 1; };
    const auto moves = [&](std::string_view item) { return items[item].leads && items[item].follows; };
    const auto is_short = [](std::string_view item) { return std::ranges::count(item, ' ') < 5; };
    const bool any_whole =
        column.profile.count([&](std::string_view cell) { return items_in(cell, separator).size() == 1; }) > 0;
    for (const auto& [first, second] : neighbours) {
        lists.order_varies = lists.order_varies || neighbours.contains({second, first});
        lists.any_alone =
            lists.any_alone || column.profile.values.contains(first) || column.profile.values.contains(second);
        const bool any_moves = moves(first) || moves(second);
        if (lists.order_varies || (any_moves && (separator == '>' || (recurs(first) && recurs(second))))) {
            lists.evidence = Evidence::strong;
        } else if (separator != ',' || (is_short(first) && is_short(second))) {
            const bool is_faint = separator != ',' || any_whole;
            lists.evidence = std::max(lists.evidence, recurs(first) || recurs(second) ? Evidence::weak
                                                      : is_faint                      ? Evidence::faint
                                                                                      : Evidence::none);
        }
    }
    const auto is_full = [&](std::string_view cell) { return items_in(cell, separator).size() == items.size(); };

    lists.are_full =
        items.size() > (lists.order_varies ? 1U : 2U) && 5 * column.profile.count(is_full) >= 4 * column.profile.kept;
    return lists;
}

Lists lists_in(const VoteColumn& column) {
    const bool asks_for_several =
        speaks_of_ranking(column.heading) || has_word(column.heading, "apply two three up several approve");
    const bool is_list = column.role.has_value();
    Lists best{','};
    for (const char separator : {';', '>', '|', '\n', ',', '/', '+', '&', ' '}) {
        Lists lists = split_at(column, separator);
        const bool is_plain = lists.evidence == Evidence::strong;
        if ((lists.evidence == Evidence::weak && asks_for_several) ||
            (separator == ';' && column.profile.has_semicolon) || (separator == '>' && lists.are_full)) {
            lists.evidence = Evidence::strong;
        }
        // Names and dates have these signs, so they part only what is plainly a ranking.
        if (std::string_view("/+& ").find(separator) != std::string_view::npos &&
            !(lists.order_varies && (is_list || speaks_of_ranking(column.heading)))) {
            lists.evidence = is_plain && lists.any_alone ? Evidence::weak : Evidence::none;
        }
        best = lists.evidence > best.evidence && (separator != ' ' || best.evidence < Evidence::weak) ? lists : best;
    }
    return best;
}

void judge_lists(VoteTable& table, VoteColumn& column, const Lists& lists, std::optional<Method> method) {
    const bool wants_ranks = method && method != Method::points && method != Method::star;
    if (lists.separator == '>') {
        column.propose(Role::ranking);
    } else if ((lists.are_full && column.profile.filled > 1) ||
               (" " + heading_words(column.heading)).find(" rank") != std::string::npos ||
               (lists.order_varies && (wants_ranks || speaks_of_ranking(column.heading)))) {
        column.propose(Role::ranking);
        table.doubt(lists.are_full ? reason::full_rankings_or_lists : reason::rankings_or_lists, {&column}, Role::list);
    } else {
        column.propose(Role::list);
        if (lists.separator != ';') {
            table.doubts.push_back(
                {reason::lists_or_names(headings_of(VoteColumns{&column}), std::string(1, lists.separator)),
                 {choice_for(column.index, column.index, Role::choice)}});
        }
        table.doubt(reason::lists_or_rankings, lists.order_varies ? VoteColumns{&column} : VoteColumns(),
                    Role::ranking);
    }
}

/// Columns of one name a row that may be no contests at all.
void doubt_singles(VoteTable& table, const VoteColumns& columns) {
    VoteColumns yes_or_no;
    for (VoteColumn* column : columns) {
        const ColumnProfile& profile = column->profile;
        if (profile.filled > 3 && profile.all_differ() && table.columns.size() > 1) {
            table.doubt(reason::contest_or_not, {column}, Role::ignore);
        }
        if (could_be_a_name(column->heading) &&
            profile.all([](std::string_view cell) { return yes_or_no_in(cell) || is_no_answer(cell); })) {
            yes_or_no.push_back(column);
        }
    }
    table.doubt(reason::questions_or_ticks, yes_or_no.size() > 1 ? yes_or_no : VoteColumns(), Role::mark);
}

/// Neighbours with the same names may be one contest, whatever the language of their headings.
void doubt_neighbours(VoteTable& table, const VoteColumns& columns) {
    for (auto first = columns.begin(), last = first; first != columns.end(); first = last) {
        for (++last; last != columns.end() && !(*last)->continues_contest && share_names(**(last - 1), **last);) {
            ++last;
        }
        if (const VoteColumns run(first, last); run.size() > 1 && run[0]->heading == run[1]->heading) {
            table.doubt(reason::contests_or_choices, run, Role::choice, run[0]->heading);
        } else if (run.size() > 1) {
            table.doubt(reason::contests_or_places, run, Role::preference);
        }
    }
}

} // namespace

void propose_places(VoteTable& table) {
    std::map<std::string, VoteColumns> rankings;
    const VoteColumn* previous = nullptr;
    VoteColumns placed = table.open_columns();
    std::erase_if(placed, [](const VoteColumn* column) { return !column->place; });
    std::map<std::string, std::size_t> uses;
    for (const VoteColumn* column : placed) {
        ++uses[column->place->rest];
    }
    for (VoteColumn* column : placed) {
        // Words that only one place has, such as "(optional)", name no contest.
        if (previous != nullptr && column->place->number == previous->place->number + 1 &&
            uses[column->place->rest] <= 1) {
            column->place->rest = previous->place->rest;
        }
        rankings[column->place->rest].push_back(column);
        previous = column;
    }
    for (const auto& [contest, columns] : rankings) {
        judge_places(table, columns);
    }
}

void propose_choices(VoteTable& table, std::optional<Method> method) {
    VoteColumns singles;
    for (VoteColumn& column : table.columns) {
        const bool is_list = column.role == Role::list || column.role == Role::ranking;
        if (column.role && !is_list) {
            continue;
        }
        const Lists lists = lists_in(column);
        column.separator = lists.separator;
        if (is_list) {
            continue;
        }
        if (column.profile.filled == 0) {
            column.propose(Role::ignore, "empty");
        } else if (lists.evidence == Evidence::strong) {
            judge_lists(table, column, lists, method);
        } else if (column.profile.identifies_rows() && table.columns.size() > 1) {
            column.propose(Role::ignore, "no two rows agree");
        } else {
            column.propose(Role::choice);
            column.continues_contest = column.heading.empty() && column.index > 0 &&
                                       table.columns[column.index - 1].role == Role::choice &&
                                       share_names(table.columns[column.index - 1], column);
            table.doubt(reason::names_or_lists, lists.evidence > Evidence::none ? VoteColumns{&column} : VoteColumns(),
                        lists.separator == '>' ? Role::ranking : Role::list);
            singles.push_back(&column);
        }
    }
    doubt_singles(table, singles);
    doubt_neighbours(table, singles);
}

} // namespace ciphertally::input
