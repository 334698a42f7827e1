#include "app/import/rolls/roll_columns.hpp"
#include "app/import/rolls/stray_rows.hpp"
#include "app/import/tables/headings.hpp"
#include "app/import/tables/origin.hpp"
#include "app/text/reasons/rolls.hpp"

#include <algorithm>

namespace ciphertally {
namespace {

using namespace input;

std::vector<Row> opening_rows(const UserFile& file, RollMapping& mapping) {
    TableReader table(file);
    std::vector<Row> rows = table.first_rows();

    if (is_among(rows[0].cell(0).substr(0, 2), "{ [ {\" [\" [{")) {
        refuse("this is JSON; save the roll as CSV, with a column headed \"name\" or \"id\"");
    }
    mapping.separator = table.separator() == ',' && commas_are_in_names(rows) ? one_column : table.separator();
    return mapping.separator == table.separator() ? rows : TableReader(file, one_column).first_rows();
}

void lay_out(RollPreview& preview, std::span<const Row> rows, std::optional<std::size_t> header) {
    Reading& reading = preview.reading;
    for (const Row& row : rows.subspan(header.value_or(0))) {
        reading.columns.resize(std::max(reading.columns.size(), row.cells.size()));
    }
    if (header) {
        reading.header_rows = {preview.mapping.header_row = rows[*header].number};
        for (std::size_t i = 0; i < reading.columns.size(); ++i) {
            reading.columns[i].heading = clean_name(visible_text(rows[*header].cell(i)));
        }
    }
    show_rows(reading, rows);
    reading.format = header || reading.columns.size() > 1 ? "a roll in CSV" : "a list of names, without a header";
}

/// A header that is taken for a voter gets a code, and a voter above what is taken for the header gets none.
void doubt_header(RollPreview& preview, std::span<const Row> rows, std::optional<std::size_t> header) {
    const RollMapping& mapping = preview.mapping;
    const std::size_t column = mapping.name.empty() ? mapping.id.value_or(0) : mapping.name[0];
    const Row& top = rows[header.value_or(0)];
    const std::string text = visible_text(top.cell(column));
    const auto may_be_voter = [&](const Row& row) {
        const std::string_view cell = row.cell(column);
        return row.filled() >= top.filled() && !heading_of(cell) && !StrayRows::is_unlike_name(cell);
    };

    if (header && std::ranges::any_of(rows.first(*header), may_be_voter)) {
        preview.reading.doubts.push_back({reason::rows_above_header(top.number, text)});
    } else if (!header && std::ranges::none_of(top.cells, holds_data) && !text.empty() &&
               (top.filled() > 1 || first_row_differs(rows) || heads_serial_numbers(text))) {
        preview.reading.doubts.push_back(
            {reason::first_row_is_voter(top.number, text), {{text, preview.reading.columns[column].role}}});
    }
}

RollPreview preview_of(const WatchedFile& file, const Definition& definition, const ReadingChoices& choices) {
    RollPreview preview{.mapping = {.encoding = file.encoding, .sheet = file.sheet}};
    const std::vector<Row> rows = opening_rows(file, preview.mapping);
    const auto header = find_header(rows, choices);
    lay_out(preview, rows, header);
    note_origin(preview.reading, file);

    ColumnFinder columns(preview, choices);
    columns.assign_roles(definition.styles.size() > 1);
    if (!preview.needs_choice) {
        doubt_header(preview, rows, header);
    }
    if (survey_roll(preview, file, columns.possible_weights())) {
        columns.replace_addresses();
    }
    return preview;
}

} // namespace

RollPreview preview_roll(const std::filesystem::path& file, const Definition& definition, const ReadingChoices& choices,
                         Progress& progress) {
    return in_file(file.string(),
                   [&] { return preview_of({user_file(file, choices), progress}, definition, choices); });
}

} // namespace ciphertally
