#include "app/import/cast_votes/table/vote_table.hpp"
#include "app/import/tables/headings.hpp"
#include "app/input/numbers.hpp"

#include <algorithm>
#include <set>

namespace ciphertally::input {
namespace {

bool is_import_id(std::string_view cell) {
    return cell.starts_with('{') && cell.find("ImportId") != std::string_view::npos;
}

bool is_qualtrics_own(std::string_view heading) {
    return is_among(heading_key(heading), "startdate enddate status responsetype progress finished recordeddate "
                                          "responseid durationinseconds distributionchannel");
}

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
    // An index column may come without a heading, and a question may span many columns.
    const auto is_header = [&](const Row& row) {
        return 2 * row.filled() > widest || (row.cell(0).empty() && row.filled() + 1 == widest) ||
               (row.filled() > 1 && heading_key(row.cell(0)) == "respondentid");
    };
    return static_cast<std::size_t>(std::ranges::find_if(rows, is_header) - rows.begin());
}

/// Whether the first row names several contests, each above the options in the second, which are above marks.
bool spans_options(std::span<const Row> rows) {
    std::size_t spans = 0;
    for (std::size_t i = 0; rows.size() > 2 && i + 1 < rows[1].cells.size(); ++i) {
        const auto is_mark = [](std::string_view cell) {
            return cell.empty() || looks_numeric(cell) || yes_or_no_in(cell);
        };
        const auto is_option = [&](std::size_t at) {
            return !looks_numeric(rows[1].cell(at)) && !rows[1].cell(at).empty() && !tick_in(rows[1].cell(at)) &&
                   is_mark(rows[2].cell(at));
        };
        const std::string_view name = rows[0].cell(i);
        const bool opens = !name.empty() && (i == 0 || name != rows[0].cell(i - 1));
        spans +=
            opens && (rows[0].cell(i + 1).empty() || rows[0].cell(i + 1) == name) && is_option(i) && is_option(i + 1)
                ? 1
                : 0;
    }
    return spans > 1;
}

/// SurveyMonkey's second row has a question's options, or the word Response, and nothing below the respondent's id.
bool has_answers_row(std::span<const Row> rows) {
    return rows.size() > 1 && rows[1].cell(0).empty() &&
           (std::ranges::count(rows[0].cells, "collectorid", heading_key) > 0 ||
            std::ranges::count(rows[1].cells, "Response") > 0);
}

/// Qualtrics has a row of codes, and the questions below it. In any language, they stand as words above ids or times.
bool has_labels_row(std::span<const Row> rows) {
    const auto is_vote = [&](const std::string& cell) {
        const auto has_it = [&](const Row& row) { return std::ranges::count(row.cells, cell) > 0; };
        return cell.empty() || looks_numeric(cell) || is_no_answer(cell) ||
               std::ranges::any_of(rows.subspan(2), has_it);
    };
    const auto is_bookkeeping = [](std::string_view cell) {
        return is_among(heading_key(cell), "startdate enddate responseid recordeddate");
    };
    return (rows.size() > 2 && std::ranges::any_of(rows[2].cells, is_import_id)) ||
           (rows.size() > 1 && rows[0].filled() > 1 && std::ranges::any_of(rows[1].cells, is_bookkeeping)) ||
           (rows.size() > 4 && rows[0].filled() > 1 && rows[1].cells.size() <= 200 &&
            std::ranges::any_of(rows[0].cells, holds_data) && heads_data(rows.subspan(1), 0) &&
            std::ranges::none_of(rows[1].cells, is_vote));
}

void join_options_row(VoteTable& table) {
    std::string question;
    for (VoteColumn& column : table.columns) {
        const std::string below(table.header[1].cell(column.index));
        question = column.heading.empty() && !below.empty() ? question : column.heading;
        if (question.empty()) {
            column.heading = below;
        } else if (!below.empty() && below != "Response") {
            column.contest = question;
            column.option = below;
            column.heading = question + " [" + below + "]";
        }
    }
}

void split_heading(VoteColumn& column, std::size_t at, std::size_t sign_size, bool is_closed) {
    const std::string_view heading = column.heading;
    column.option = trimmed(heading.substr(at + sign_size, heading.size() - at - sign_size - (is_closed ? 1 : 0)));
    column.contest = column.option.empty() ? "" : trimmed(heading.substr(0, at));
}

/// "Chair [Ada]" and "Chair!!Ada". Where no two start alike, as in "Ada [Green]", they are whole names.
void split_marked_headings(VoteTable& table) {
    VoteColumns columns = table.open_columns();
    std::erase_if(columns, [](const VoteColumn* column) { return !column->option.empty(); });
    std::set<std::string> contests;
    bool any_shared = false;
    for (VoteColumn* column : columns) {
        if (const std::size_t at = column->heading.rfind('[');
            at != std::string::npos && column->heading.ends_with(']')) {
            split_heading(*column, at, 1, true);
        } else if (const std::size_t sign = column->heading.rfind("!!"); sign != std::string::npos) {
            split_heading(*column, sign, 2, false);
        }
        any_shared = (!column->option.empty() && !contests.insert(column->contest).second) || any_shared;
    }
    for (VoteColumn* column : any_shared ? VoteColumns() : columns) {
        column->contest = column->option = "";
    }
}

} // namespace

VoteTable headed_table(std::span<const Row> first_rows) {
    const std::size_t found = find_header(first_rows);
    const std::size_t top = found > 0 && spans_options(first_rows.subspan(found - 1)) ? found - 1 : found;
    const std::span<const Row> rows = first_rows.subspan(top);
    const bool has_options = spans_options(rows) || has_answers_row(rows);
    const bool has_labels = !has_options && has_labels_row(rows);
    std::size_t depth = has_options || has_labels ? 2 : 1;
    const bool has_import_ids = rows.size() > depth && std::ranges::any_of(rows[depth].cells, is_import_id);

    VoteTable table{.title_rows = top};
    table.set_header(rows.first(has_import_ids ? ++depth : depth));
    if (has_options) {
        join_options_row(table);
    }
    for (VoteColumn& column : table.columns) {
        // The codes of the tool's own columns are the same in every language, and their labels are not.
        const bool is_coded = is_qualtrics_own(column.heading) ||
                              (column.index == 0 && !holds_data(column.heading) && rows[0].filled() > 1);
        if (has_labels && (!is_coded || is_qualtrics_own(rows[1].cell(column.index))) &&
            !rows[1].cell(column.index).empty()) {
            column.heading = rows[1].cell(column.index);
        }
        if (const std::size_t at = column.heading.find(" - Selected Choice"); at != std::string::npos) {
            column.heading.erase(at, std::string_view(" - Selected Choice").size());
        }
        const std::string_view id = table.header.back().cell(column.index);
        if (is_import_id(id) && id.find("QID") == std::string_view::npos &&
            !is_among(heading_key(column.heading), "finished distributionchannel responsetype status")) {
            column.propose(Role::ignore, "the survey tool's bookkeeping");
        }
    }
    split_marked_headings(table);
    for (VoteColumn& column : table.columns) {
        column.place = place_in(column.option.empty() ? column.heading : column.option);
        if (column.place && !column.option.empty()) {
            column.place->rest = column.contest;
        }
    }
    return table;
}

void split_alike_headings(VoteColumns columns) {
    std::ranges::sort(columns, {}, &VoteColumn::heading);
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const std::string& heading = columns[i]->heading;
        std::size_t shared = 0;
        for (const std::size_t other : {i - 1, i + 1}) {
            if (other < columns.size()) {
                shared = std::max<std::size_t>(shared, std::ranges::mismatch(heading, columns[other]->heading).in1 -
                                                           heading.begin());
            }
        }
        for (const std::string_view sign : {" - ", " – ", ":", "|", "/", "_", " (", "."}) {
            const std::size_t at = std::string_view(heading).substr(0, shared).rfind(sign);
            if (at != std::string_view::npos && at > 0 && columns[i]->option.empty()) {
                split_heading(*columns[i], at, sign.size(), sign == " (" && heading.ends_with(')'));
            }
        }
    }
}

} // namespace ciphertally::input
