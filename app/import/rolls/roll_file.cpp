#include "app/import/rolls/roll_file.hpp"

#include "app/import/rolls/voter_reader.hpp"
#include "app/text/names.hpp"
#include "app/text/numbers.hpp"

#include <algorithm>

namespace ciphertally {
namespace {

using namespace input;

RollReport report_on(const VoterReader& reader, RollRows rows) {
    RollReport report;
    RepeatFinder duplicates([&](const Row& row) { return reader.identity(row); });
    rows.scan([&](const Row& row) {
        try {
            report.total_weight += reader.voter(row, rows.header()).weight;
            ++report.voters;
            duplicates.see(row);
        } catch (const Error& error) {
            report.errors.push_back({row.number, error.what()});
        }
        at_row(row.number, [&] {
            check_limit(report.voters, limits::voters, "voters");
            check_limit(report.total_weight, limits::total_weight, "votes in the summed weights");
        });
        return report.errors.size() < RollReport::most_errors;
    });
    if (report.voters == 0 && report.errors.empty()) {
        refuse("there are no voters below the header");
    }
    for (const auto& repeat : std::move(duplicates).find(rows, RollReport::most_errors)) {
        report.errors.push_back({repeat.row, reader.duplicate_cause(repeat)});
    }
    std::ranges::sort(report.errors, {}, &RollError::row);
    report.errors.resize(std::min(report.errors.size(), RollReport::most_errors));
    return report;
}

void refuse_first_error(const std::vector<RollError>& errors) {
    if (errors.empty()) {
        return;
    }
    const std::string count =
        (errors.size() == RollReport::most_errors ? "at least " : "") + with_commas(errors.size());
    refuse(row_name(errors[0].row) + ": " + errors[0].cause +
           (errors.size() > 1 ? " (the first of " + count + " errors)" : ""));
}

} // namespace

RollReport check_roll(const std::filesystem::path& file, const Definition& definition, const RollMapping& mapping,
                      Progress& progress) {
    return in_file(file.string(), [&] { return report_on({definition, mapping}, {file, mapping, progress}); });
}

Roll read_roll(const std::filesystem::path& file, const Definition& definition, const RollMapping& mapping,
               const RollReport& report, Progress& progress) {
    return in_file(file.string(), [&] {
        refuse_first_error(report.errors);
        const VoterReader reader(definition, mapping);
        RollRows rows(file, mapping, progress);
        Roll roll;
        roll.reserve(report.voters);
        rows.scan([&](const Row& row) {
            roll.push_back(at_row(row.number, [&] { return reader.voter(row, rows.header()); }));
            return true;
        });
        if (roll.size() != report.voters) {
            refuse("the file changed while it was being read");
        }
        return roll;
    });
}

RollSheet read_sheet(const std::filesystem::path& file, const RollPreview& preview, std::size_t voters,
                     Progress& progress) {
    const auto line_of = [&](const Row& row) {
        std::string line;
        for (std::size_t column = 0; column < preview.reading.columns.size(); ++column) {
            line += column == 0 ? csv_cell(row.cell(column)) : next_csv_cell(row.cell(column));
        }
        return line;
    };
    return in_file(file.string(), [&] {
        // A mail merge must find only the new codes under "code", and not postcodes or last year's.
        std::vector<std::string> headings(preview.reading.columns.size());
        for (std::size_t i = 0; i < headings.size(); ++i) {
            headings[i] = column_title(preview.reading, i);
            headings[i] += folded_name(headings[i]) == "code" ? " (roll)" : "";
        }
        RollSheet sheet{line_of({0, headings}), headings.size()};
        RollRows(file, preview.mapping, progress).scan([&](const Row& row) {
            sheet.rows.push_back(line_of(row));
            return true;
        });
        if (sheet.rows.size() != voters) {
            refuse("the file changed while it was being read");
        }
        return sheet;
    });
}

Roll read_roll(const std::filesystem::path& file, const Definition& definition, const ReadingChoices& choices) {
    const RollPreview preview = preview_roll(file, definition, choices);
    if (preview.needs_choice) {
        reject(reason::about(file.string(), preview.reading.doubts.front().message));
    }
    return read_roll(file, definition, preview.mapping, check_roll(file, definition, preview.mapping));
}

} // namespace ciphertally
