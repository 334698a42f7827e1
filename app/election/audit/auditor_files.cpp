#include "app/election/audit/auditor_files.hpp"

#include "app/election/board/rules/checks.hpp"
#include "app/import/tables/headings.hpp"
#include "app/import/tables/table.hpp"
#include "app/input/numbers.hpp"
#include "app/text/reasons/audit.hpp"

#include <set>

namespace ciphertally {
namespace {

constexpr std::size_t most_published_totals = 100'000;

std::size_t column_headed(const input::Row& header, std::string_view heading) {
    const auto found = std::ranges::find(header.cells, heading, input::heading_key);
    if (found == header.cells.end()) {
        reject(reason::results_lack_column(heading));
    }
    return found - header.cells.begin();
}

std::optional<std::size_t> column_of_codes(const input::Row& row) {
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        if (Findings(Findings::Mode::note).attempt(Check::find, {}, [&] {
                (void)parse_tracking_code(row.cell(column));
            })) {
            return column;
        }
    }
    return std::nullopt;
}

/// A mistyped code is no heading, and must not be passed over as one.
bool is_heading(const input::Row& row) {
    return std::ranges::none_of(
        row.cells, [](const std::string& cell) { return cell.find_first_of("0123456789") != std::string::npos; });
}

std::set<Path> receipts_below(const Path& folder) {
    std::set<Path> files;
    std::error_code failure;
    for (std::filesystem::recursive_directory_iterator next(folder, failure), end; next != end;
         next.increment(failure)) {
        if (next->path().extension() == ".receipt" && !next->path().filename().string().starts_with('.')) {
            files.insert(next->path());
        }
    }
    if (failure || files.empty()) {
        reject(reason::about(folder.string(),
                             failure ? reason::verbatim(failure.message()) : reason::no_receipts_in_folder()));
    }
    return files;
}

} // namespace

std::vector<PublishedTotal> read_published_totals(const Path& file) {
    return input::in_file(file.string(), [&] {
        input::TableReader table(file);
        input::Row header;
        table.next(header);
        const std::size_t contest = column_headed(header, "contest");
        const std::size_t option = column_headed(header, "option");
        const std::size_t total = column_headed(header, "total");
        std::vector<PublishedTotal> totals;
        table.for_each_row(0, [&](const input::Row& row) {
            row.check_width(header.cells.size());
            input::check_limit(totals.size() + 1, most_published_totals, "totals");
            const auto number = input::cell_whole_number(row.cell(total));
            if (!number) {
                reject(reason::total_not_a_number(row.cell(total)));
            }
            totals.push_back(
                {row.number, input::bounded_name(row.cell(contest)), input::bounded_name(row.cell(option)), *number});
        });
        return totals;
    });
}

std::vector<TrackingCode> read_tracking_codes(const Path& file) {
    return input::in_file(file.string(), [&] {
        std::vector<TrackingCode> codes;
        std::optional<std::size_t> column;
        bool is_first = true;
        input::TableReader(file).for_each_row(0, [&](const input::Row& row) {
            column = column ? column : column_of_codes(row);
            if (!std::exchange(is_first, false) || column || !is_heading(row)) {
                input::check_limit(codes.size() + 1, limits::voters, "tracking codes");
                codes.push_back(parse_tracking_code(row.cell(column.value_or(0))));
            }
        });
        require(!codes.empty(), ErrorCode::invalid_input, reason::no_tracking_codes);
        return codes;
    });
}

std::vector<Path> receipts_in(std::span<const Path> files_and_folders) {
    std::vector<Path> files;
    for (const Path& given : files_and_folders) {
        std::error_code unknown;
        const std::set<Path> found =
            std::filesystem::is_directory(given, unknown) ? receipts_below(given) : std::set{given};
        files.insert(files.end(), found.begin(), found.end());
    }
    return files;
}

} // namespace ciphertally
