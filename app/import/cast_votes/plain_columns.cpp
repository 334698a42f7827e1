#include "app/import/cast_votes/plain_columns.hpp"

#include "app/import/tables/headings.hpp"
#include "app/input/numbers.hpp"
#include "app/text/names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

namespace ciphertally::input {
namespace {

/// A column is taken for ids once this many of its values, and all so far, differ.
constexpr std::size_t enough_to_be_ids = 30;
constexpr std::size_t values_compared = 200;

bool names_an_aside(std::string_view heading) {
    const std::string key = heading_key(heading);
    if (is_among(key, "# no nr number row index name firstname lastname fullname voter votername voternumber ballot "
                      "ballotnumber ballotno ballot# respondent username email emailaddress ipaddress castvoterecord "
                      "cvrnumber uuid voterid ballotid respondentid responseid pollid userid recordid votetime "
                      "remark remarks comment comments note notes")) {
        return true;
    }
    const std::string text = heading_words(heading);
    const auto words = list_items(std::string_view(text).substr(0, 200), ' ');
    if (words.empty() || words.size() > 4) {
        return false;
    }
    const auto is_time = [](std::string_view word) {
        return is_among(word, "time date timestamp datetime submitted created modified updated started completed "
                              "received voted zeitstempel horodateur");
    };
    const auto qualifies_time = [&](std::string_view word) {
        return is_time(word) || is_among(word, "start end completion submit submission vote voting cast ballot last "
                                               "response recorded stamp at on of and utc");
    };
    return (words.back() == "id" && words.size() <= 3 && !heading.ends_with('?')) ||
           (std::ranges::any_of(words, is_time) && std::ranges::all_of(words, qualifies_time));
}

/// A date with a time to the second, which no ballot offers as an option.
bool is_timestamp(std::string_view cell) {
    return cell.size() >= 14 && std::ranges::count(cell, ':') >= 2 &&
           cell.find_first_not_of("0123456789-/.:+, TZAPMUCG") == std::string_view::npos;
}

struct ColumnCensus {
    std::uint64_t values = 0;
    std::uint64_t marks = 0;
    std::uint64_t timestamps = 0;
    std::uint64_t like_heading = 0;
    bool counts_up = true;
    bool all_differ = true;
    std::uint64_t last_number = 0;
    std::unordered_set<std::size_t> hashes;

    void add(std::string_view cell, std::string_view heading) {
        marks += looks_numeric(cell) || tick_value(cell) || decimal_whole_number(cell) ? 1 : 0;
        timestamps += is_timestamp(cell) ? 1 : 0;
        like_heading += cell == heading ? 1 : 0;
        if (counts_up) {
            const auto number = decimal_whole_number(cell);
            counts_up = number && (values == 0 || *number == last_number + 1);
            last_number = number.value_or(0);
        }
        if (all_differ && values < values_compared) {
            all_differ = hashes.insert(std::hash<std::string_view>{}(cell)).second;
        }
        ++values;
    }

    /// Half is enough, so that a slip among marks is refused and does not turn them into names.
    [[nodiscard]] bool holds_marks() const { return 2 * marks >= values; }

    [[nodiscard]] bool identifies_rows() const {
        return timestamps == values || (values >= enough_to_be_ids && (counts_up || (all_differ && !holds_marks())));
    }
};

std::size_t find_header(std::span<const Row> rows) {
    std::size_t widest = 0;
    for (const Row& row : rows) {
        widest = std::max(widest, row.filled());
    }
    if (widest == 1 && rows.size() > 2 && rows[1].number > rows[0].number + 1) {
        // In a single column only the empty row below it sets a title apart, and that no ballot repeats the heading.
        const auto repeats = [&](const Row& row) { return row.cells == rows[1].cells; };
        return std::ranges::any_of(rows.subspan(2), repeats) ? 0 : 1;
    }
    // An index column may come without a heading.
    const auto is_header = [&](const Row& row) {
        return 2 * row.filled() > widest || (row.cell(0).empty() && row.filled() + 1 == widest);
    };
    return static_cast<std::size_t>(std::ranges::find_if(rows, is_header) - rows.begin());
}

/// A heading that its own column repeats is a vote, unless the column holds nothing else, as for a check box.
void check_is_header(const Row& header, std::span<const ColumnCensus> columns) {
    bool all_numbers_recur = true;
    bool word_recurs = false;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const bool recurs = columns[i].like_heading > 0;
        const bool numeric = looks_numeric(header.cell(i));
        word_recurs = word_recurs || (recurs && !numeric && columns[i].like_heading < columns[i].values);
        all_numbers_recur = all_numbers_recur && (header.cell(i).empty() || (numeric && (recurs || i == 0)));
    }
    if (word_recurs || all_numbers_recur) {
        refuse(row_name(header.number) +
               ": this looks like a ballot, not a header; put a row above it that names the contests or the options");
    }
}

void settle_roles(PlainLayout& layout, std::span<const ColumnCensus> columns) {
    auto& roles = layout.roles;
    for (std::size_t i = 0; i < roles.size(); ++i) {
        if (roles[i] != ColumnRole::contest) {
            continue;
        }
        if (columns[i].values == 0) {
            roles[i] = ColumnRole::empty;
        } else if (columns[i].identifies_rows()) {
            roles[i] = ColumnRole::aside;
        } else if (layout.header.cell(i).empty()) {
            refuse(row_name(layout.header.number) +
                   fmt::format(": column {} has values but no heading; name it, or remove it", i + 1));
        } else if (columns[i].holds_marks()) {
            roles[i] = ColumnRole::option;
        }
    }
    const auto is_unmarked_option = [&](std::size_t i) {
        return roles[i] == ColumnRole::empty && !layout.header.cell(i).empty();
    };
    const auto options = std::ranges::count(roles, ColumnRole::option);
    const auto contests = std::ranges::count(roles, ColumnRole::contest);
    if (options + contests == 0) {
        refuse("no column holds votes; give a column for each contest with the options' names, or a column for each "
               "option with its marks");
    }
    bool several_options = options > 1;
    for (std::size_t i = 0; i < roles.size(); ++i) {
        several_options = several_options || is_unmarked_option(i);
    }
    const bool has_marks = several_options && options > contests;
    for (std::size_t i = 0; i < roles.size(); ++i) {
        if (has_marks && is_unmarked_option(i)) {
            roles[i] = ColumnRole::option;
        } else if (!has_marks && roles[i] == ColumnRole::option) {
            roles[i] = ColumnRole::contest;
            layout.numbers_as_names.emplace_back(layout.header.cell(i));
        }
    }
}

} // namespace

bool PlainLayout::is_summary(const Row& row) const {
    for (std::size_t i = 0; i < roles.size(); ++i) {
        if (roles[i] == ColumnRole::aside && labels_sums(row.cell(i))) {
            return true;
        }
    }
    const auto is_aside = [](ColumnRole role) { return role == ColumnRole::aside; };
    return row.cells == header.cells && std::ranges::any_of(roles, is_aside);
}

std::optional<std::uint64_t> tick_value(std::string_view cell) {
    if (cell.size() > 5 || looks_numeric(cell)) {
        return std::nullopt;
    }
    const std::string word = folded_name(cell);
    if (is_among(word, "x true ✓ ✔")) {
        return 1;
    }
    return is_among(word, "false -") ? std::optional<std::uint64_t>(0) : std::nullopt;
}

PlainLayout find_plain_layout(const WatchedFile& file, char separator, std::span<const Row> first_rows) {
    const std::size_t header = find_header(first_rows);
    if (header + 1 == first_rows.size()) {
        refuse("there are no ballots below the header");
    }
    PlainLayout layout{.header = first_rows[header], .title_rows = header};
    const auto& headings = layout.header.cells;
    // Beside "Yes", "No" is an option and not short for "number".
    const bool has_yes = std::ranges::find(headings, "yes", heading_key) != headings.end();
    for (const std::string& heading : headings) {
        const std::string key = heading_key(heading);
        const bool aside =
            heading.empty() ? layout.roles.empty() : names_an_aside(heading) && !(has_yes && key == "no");
        const bool count = is_among(key, "count weight ballots multiplicity");
        layout.roles.push_back(aside ? ColumnRole::aside : count ? ColumnRole::count : ColumnRole::contest);
    }
    if (std::ranges::count(layout.roles, ColumnRole::count) > 1) {
        refuse("two columns could say how many voters cast each row; remove one");
    }
    std::vector<ColumnCensus> columns(headings.size());
    std::uint64_t rows = 0;
    TableReader(file, separator).for_each_row(layout.header.number, [&](const Row& row) {
        check_limit(++rows, limits::voters, "ballots");
        row.check_width(columns.size());
        for (std::size_t i = layout.is_summary(row) ? columns.size() : 0; i < columns.size(); ++i) {
            if (layout.roles[i] == ColumnRole::contest && !row.cell(i).empty()) {
                columns[i].add(row.cell(i), headings[i]);
            }
        }
    });
    check_is_header(layout.header, columns);
    settle_roles(layout, columns);
    return layout;
}

} // namespace ciphertally::input
