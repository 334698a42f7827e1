#include "app/import/rolls/roll_file.hpp"

#include "app/import/rolls/voter_reader.hpp"
#include "app/text/names.hpp"
#include "app/text/numbers.hpp"

#include <algorithm>
#include <deque>
#include <functional>
#include <map>

namespace ciphertally {
namespace {

using namespace input;

std::size_t identity_hash(const std::string& folded_identity) {
    return std::hash<std::string>{}(folded_identity);
}

/// Compares the identities behind equal hashes, a bounded number of hashes for each pass over the file.
void find_duplicates(VoterReader& reader, std::deque<std::size_t> hashes, Progress& progress,
                     std::vector<RollError>& errors) {
    constexpr std::size_t suspects_per_pass = 100'000;
    std::ranges::sort(hashes);
    std::size_t found = 0;
    for (auto next = hashes.begin(); found < RollReport::most_errors;) {
        std::vector<std::size_t> suspects;
        while (suspects.size() < suspects_per_pass && (next = std::adjacent_find(next, hashes.end())) != hashes.end()) {
            suspects.push_back(*next);
            next = std::upper_bound(next, hashes.end(), *next);
        }
        if (suspects.empty()) {
            return;
        }
        std::map<std::string, std::uint64_t> first_rows;
        reader.scan(progress, [&](const Row& row) {
            const std::string identity = folded_name(reader.identity(row));
            if (std::ranges::binary_search(suspects, identity_hash(identity))) {
                if (const auto [first, is_new] = first_rows.emplace(identity, row.number); !is_new) {
                    errors.push_back({row.number, reader.duplicate_cause(row, first->second)});
                    ++found;
                }
            }
            return found < RollReport::most_errors;
        });
    }
}

RollReport report_on(VoterReader reader, Progress& progress) {
    progress.begin("Checking the roll", 0);
    RollReport report;
    std::deque<std::size_t> hashes; // Unlike a vector, it grows without a second copy.
    reader.scan(progress, [&](const Row& row) {
        try {
            report.total_weight += reader.voter(row).weight;
            ++report.voters;
            hashes.push_back(identity_hash(folded_name(reader.identity(row))));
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
    find_duplicates(reader, std::move(hashes), progress, report.errors);
    std::ranges::sort(report.errors, {}, &RollError::row);
    report.errors.resize(std::min(report.errors.size(), RollReport::most_errors));
    return report;
}

void stream_voters(VoterReader reader, Progress& progress, const std::function<void(Voter)>& take) {
    reader.scan(progress, [&](const Row& row) {
        take(at_row(row.number, [&] { return reader.voter(row); }));
        return true;
    });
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
    return in_file(file.string(), [&] { return report_on({file, definition, mapping}, progress); });
}

Roll read_roll(const std::filesystem::path& file, const Definition& definition, const RollMapping& mapping,
               Progress& progress) {
    const RollReport report = check_roll(file, definition, mapping, progress);
    return in_file(file.string(), [&] {
        refuse_first_error(report.errors);
        progress.begin("Reading the roll", report.voters);
        Roll roll;
        roll.reserve(report.voters);
        stream_voters({file, definition, mapping}, progress, [&](Voter voter) { roll.push_back(std::move(voter)); });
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
        for (std::size_t column = 0; column < preview.columns.size(); ++column) {
            line.append(column == 0 ? "" : ",").append(csv_cell(row.cell(column)));
        }
        return line;
    };
    return in_file(file.string(), [&] {
        // A mail merge must find only the new codes under "code", and not postcodes or last year's.
        std::vector<std::string> headings = preview.columns;
        for (std::string& heading : headings) {
            heading += folded_name(heading) == "code" ? " (roll)" : "";
        }
        RollSheet sheet{line_of({0, headings}), headings.size()};
        TableReader(file, preview.mapping.separator).for_each_row(preview.mapping.header_row, [&](const Row& row) {
            progress.check();
            sheet.rows.push_back(line_of(row));
        });
        if (sheet.rows.size() != voters) {
            refuse("the file changed while it was being read");
        }
        return sheet;
    });
}

void require_certain(const std::filesystem::path& file, const RollPreview& preview) {
    if (!preview.doubt.empty()) {
        in_file(file.string(), [&] { refuse(preview.doubt); });
    }
}

Roll read_roll(const std::filesystem::path& file, const Definition& definition) {
    const RollPreview preview = preview_roll(file, definition);
    require_certain(file, preview);
    return read_roll(file, definition, preview.mapping);
}

} // namespace ciphertally
