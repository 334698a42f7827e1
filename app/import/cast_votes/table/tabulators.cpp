#include "app/import/cast_votes/table/vote_table.hpp"
#include "app/import/tables/headings.hpp"
#include "app/input/numbers.hpp"

#include <algorithm>

namespace ciphertally::input {
namespace {

constexpr std::string_view dominion_format = "Dominion CSV";
constexpr std::string_view of_the_scanner = "the tabulator's bookkeeping";

void make_oval(VoteColumn& column, std::optional<std::uint64_t> place) {
    if (place > 0U && place <= limits::options) {
        column.is_oval = true;
        column.place = Place{static_cast<std::uint32_t>(*place), true};
    }
}

bool ends_dominion_header(std::span<const Row> rows) {
    for (std::size_t column = 0; column < rows[2].cells.size(); ++column) {
        if (rows[0].cell(column).empty() && rows[1].cell(column).empty() &&
            is_among(heading_key(rows[2].cell(column)),
                     "cvrnumber tabulatornum imprintedid recordid ballottype precinctportion")) {
            return true;
        }
    }
    return false;
}

/// The rows name the contests, the options, and the parties. A ranked contest has an option such as "Ada(2)" for each
/// oval.
void read_dominion_header(VoteTable& table, std::span<const Row> rows) {
    table.format = dominion_format;
    table.set_header(rows);
    std::string contest;
    for (VoteColumn& column : table.columns) {
        column.option = rows[1].cell(column.index);
        if (column.heading.empty() && column.option.empty()) {
            column.heading = rows[2].cell(column.index);
            column.propose(Role::ignore, of_the_scanner);
            continue;
        }
        // Merged cells, once saved, leave a contest's name above its first option only.
        column.opens_contest = !column.heading.empty() && clean_name(column.heading) != contest;
        column.contest = contest = column.opens_contest ? clean_name(column.heading) : contest;
        if (contest.empty() || column.option.empty()) {
            refuse(row_name(rows[0].number) + ": column " + std::to_string(column.index + 1) +
                   (contest.empty() ? " has an option but no contest" : " has a contest but no option"));
        }
        column.heading = contest + ": " + column.option;
        column.votes_allowed = number_after("votefor", contest);
        column.seats = number_after("numberofpositions", contest).value_or(column.votes_allowed.value_or(1));
        const bool is_ranked = number_after("numberofranks", contest).has_value();
        if (const std::size_t bracket = column.option.rfind('('); is_ranked && bracket != std::string::npos) {
            make_oval(column, decimal_whole_number(heading_key(column.option.substr(bracket))));
            column.option.resize(column.is_oval ? bracket : column.option.size());
        }
        column.propose(is_ranked && !column.is_oval ? Role::rank : Role::mark);
    }
}

bool is_clear_ballot_choice(std::string_view heading) {
    return folded_name(heading.substr(0, 6)) == "choice" && heading.find_first_of("_ ") == 6 &&
           heading.find_first_of("0123456789") == 7 && std::ranges::count(heading, ':') >= 3;
}

/// "Choice_7_1:Mayor:Vote For 1:Ada:Party", or with a rank, "Choice_7_1:Mayor:2:Number of Winners 1:Ada:Party".
void read_clear_ballot_heading(VoteColumn& column) {
    const std::vector<std::string_view> parts = list_items(column.heading, ':');
    if (!is_clear_ballot_choice(column.heading) || parts.size() < 4) {
        column.propose(Role::ignore, of_the_scanner);
        return;
    }
    const auto states_rule = [](std::string_view part) {
        return number_after("votefor", part) || number_after("numberofwinners", part);
    };
    // Names may hold colons too, so the parts are counted from the rule.
    const std::size_t stated =
        std::find_if(parts.rbegin() + 1, parts.rend() - 2, states_rule).base() - parts.begin() - 1;
    const std::size_t rule = std::max<std::size_t>(stated, 2);
    const auto place = decimal_whole_number(parts[stated < 2 ? 2 : rule - 1]);
    const std::size_t last_of_contest = place && rule > 2 ? rule - 2 : rule - 1;
    const std::size_t last_of_option =
        parts.size() > rule + 2 && !column.heading.ends_with(':') ? parts.size() - 2 : parts.size() - 1;
    column.contest.assign(parts[1].begin(), parts[last_of_contest].end());
    column.option.assign(parts[rule + 1].begin(), parts[last_of_option].end());
    make_oval(column, stated == 2 ? std::nullopt : place);
    column.votes_allowed = number_after("votefor", parts[rule]);
    column.seats = number_after("numberofwinners", parts[rule]).value_or(column.votes_allowed.value_or(1));
    column.propose(Role::mark);
}

/// The contests follow the ballot style. One with several votes has a column for each, of which only the first is
/// headed.
void read_ess_headings(std::span<VoteColumn> columns) {
    const auto style =
        std::ranges::find(columns, "ballotstyle", [](const VoteColumn& column) { return heading_key(column.heading); });
    const VoteColumn* first = nullptr;
    for (VoteColumn& column : columns) {
        column.place = place_in(column.heading);
        // pandas tells equal headings apart as "Council" and "Council.1".
        const std::string_view stem = std::string_view(column.heading).substr(0, column.heading.rfind('.'));
        column.continues_contest =
            first != nullptr && (column.heading.empty() || column.heading == first->heading ||
                                 (stem == first->heading && looks_numeric(column.heading.substr(stem.size()))));
        first = column.continues_contest ? first : &column;
        if (style != columns.end() && heading_key(columns[0].heading) == "castvoterecord" &&
            column.index <= style->index) {
            column.propose(Role::ignore, of_the_scanner);
        }
    }
}

/// In a primary, each party's contest has the same name. No card has both.
void part_namesakes(VoteTable& table) {
    const bool has_zeros = std::ranges::any_of(table.columns, [](const VoteColumn& column) {
        return column.role == Role::mark && column.profile.values.contains("0");
    });
    // To the left of its first column, an export has been rearranged, and an empty heading may belong to either side.
    const auto start = std::ranges::find(table.columns, "castvoterecord",
                                         [](const VoteColumn& column) { return heading_key(column.heading); });
    for (std::size_t i = 1; i < table.columns.size(); ++i) {
        const VoteColumn& left = table.columns[i - 1];
        VoteColumn& column = table.columns[i];
        const bool are_apart = column.profile.filled_with_left == 0 && column.profile.filled + left.profile.filled > 0;
        column.opens_contest = column.opens_contest ||
                               (has_zeros && are_apart && column.role == Role::mark && column.contest == left.contest);
        const bool is_astray = start != table.columns.end() && i < start->index && !share_names(left, column);
        column.continues_contest = column.continues_contest &&
                                   (column.profile.filled == 0 || (column.heading.empty() ? !is_astray : !are_apart));
    }
}

} // namespace

std::optional<VoteTable> tabulator_table(std::span<const Row> first_rows) {
    for (std::size_t i = 0; i < std::min<std::size_t>(first_rows.size(), 20); ++i) {
        VoteTable table{.maker = Maker::tabulator, .title_rows = i};
        const std::vector<std::string>& cells = first_rows[i].cells;
        if (i >= 2 && ends_dominion_header(first_rows.subspan(i - 2, 3))) {
            table.title = i > 2 ? first_rows[i - 3].cell(0) : "";
            table.title_rows = 0;
            read_dominion_header(table, first_rows.subspan(i - 2, 3));
        } else if (std::ranges::any_of(cells, is_clear_ballot_choice)) {
            table.format = "Clear Ballot CSV";
            table.set_header(first_rows.subspan(i, 1));
            std::ranges::for_each(table.columns, read_clear_ballot_heading);
        } else if (cells.size() > 1 && std::ranges::count(cells, "castvoterecord", heading_key) > 0) {
            table.format = "ES&S CSV";
            table.set_header(first_rows.subspan(i, 1));
            read_ess_headings(table.columns);
        } else {
            continue;
        }
        return table;
    }
    return std::nullopt;
}

void settle_cards(VoteTable& table, std::optional<Method> method) {
    for (VoteColumn* column : table.open_columns()) {
        column->propose(Role::choice);
    }
    part_namesakes(table);
    const auto is_unranked = [](const VoteColumn& column) { return column.holds_votes() && !column.is_ranked(); };
    const bool leaves_rankings =
        !method && table.format == dominion_format && std::ranges::any_of(table.columns, is_unranked);
    for (VoteColumn& column : table.columns) {
        if (leaves_rankings && column.is_ranked() && column.choice == nullptr) {
            column.role = Role::ignore;
            column.why = "ranked, and no method is chosen";
        }
    }
}

} // namespace ciphertally::input
