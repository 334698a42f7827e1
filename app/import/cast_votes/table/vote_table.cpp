#include "app/import/cast_votes/table/vote_table.hpp"

#include "app/import/tables/headings.hpp"
#include "app/input/numbers.hpp"

#include <algorithm>

namespace ciphertally::input {

std::uint64_t ColumnProfile::count(const std::function<bool(std::string_view)>& test) const {
    std::uint64_t cells = 0;
    for (const auto& [value, times] : values) {
        cells += test(value) ? times : 0;
    }
    return cells;
}

void VoteColumn::propose(Role proposed, std::string_view reason) {
    if (!role) {
        role = proposed;
        why = reason;
    }
}

void VoteTable::set_header(std::span<const Row> header_rows) {
    header.assign(header_rows.begin(), header_rows.end());
    for (const Row& row : header) {
        while (columns.size() < row.cells.size()) {
            // A column without a heading comes back from pandas as "Unnamed: 4", and from R as "...5".
            const std::string_view heading = header.front().cell(columns.size());
            columns.push_back({columns.size(), std::string(heading.starts_with("Unnamed: ") ||
                                                                   heading == "..." + std::to_string(columns.size() + 1)
                                                               ? ""
                                                               : heading)});
        }
    }
}

VoteColumns VoteTable::open_columns() {
    VoteColumns open;
    for (VoteColumn& column : columns) {
        if (!column.role) {
            open.push_back(&column);
        }
    }
    return open;
}

bool VoteTable::is_summary(const Row& row) const {
    if (maker == Maker::tabulator && looks_numeric(row.cell(0))) {
        return false;
    }
    const auto is_left_out = [](const VoteColumn& column) { return column.role == Role::ignore; };
    const auto shows_sums = [&](const VoteColumn& column) {
        const std::string_view cell = row.cell(column.index);
        if (maker != Maker::tabulator) {
            return is_left_out(column) && labels_sums(cell);
        }
        return is_left_out(column) ? labels_sums(cell) || folded_name(cell).find("aggregat") != std::string::npos
                                   : column.role == Role::mark && decimal_whole_number(cell) > 1U;
    };

    return std::ranges::any_of(columns, shows_sums) || is_rule(row) ||
           (row.cells == header.back().cells && std::ranges::any_of(columns, is_left_out));
}

void VoteTable::doubt(const Reason<1>& reason, const VoteColumns& about, std::optional<Role> other,
                      std::string_view contest) {
    if (about.empty()) {
        return;
    }
    Doubt& doubt = doubts.emplace_back(Doubt{reason(headings_of(about))});
    for (std::size_t first = 0, last = 0; other && first < about.size(); first = ++last) {
        while (last + 1 < about.size() && about[last + 1]->index == about[last]->index + 1) {
            ++last;
        }
        doubt.other_reading.emplace_back(choice_for(about[first]->index, about[last]->index, *other)).contest = contest;
    }
}

std::vector<std::string> headings_of(std::span<const VoteColumn* const> columns) {
    constexpr std::size_t most_named = 4;
    std::vector<std::string> headings;
    for (const VoteColumn* column : columns.first(std::min(columns.size(), most_named))) {
        headings.push_back(column->heading.empty() ? "#" + std::to_string(column->index + 1)
                                                   : in_quotes(column->heading));
    }
    if (columns.size() > most_named) {
        headings.push_back(with_commas(columns.size() - most_named) + " more");
    }
    return headings;
}

bool share_names(const VoteColumn& left, const VoteColumn& right) {
    const auto is_shared = [&](std::string_view cell) {
        return left.profile.values.contains(cell) && !is_no_answer(cell) && !yes_or_no_in(cell);
    };
    return left.index + 1 == right.index && right.profile.count(is_shared) > 0 &&
           5 * right.profile.same_as_left <= right.profile.filled;
}

std::optional<std::uint64_t> number_after(std::string_view key, std::string_view text) {
    const std::string keys = heading_key(text);
    const std::size_t at = keys.rfind(key);
    const std::string_view rest = at == std::string::npos ? "" : std::string_view(keys).substr(at + key.size());
    return decimal_whole_number(rest.substr(0, rest.find_first_not_of("0123456789")));
}

} // namespace ciphertally::input
