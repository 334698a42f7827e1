#pragma once

#include "app/model/roll.hpp"
#include "crypto/arithmetic/progress.hpp"

#include <filesystem>
#include <optional>

namespace ciphertally {

/// Reads a table with a name or id column, and optional weight and style columns. Throws ErrorCode::invalid_input,
/// naming the file, the row and the cause.
[[nodiscard]] Roll read_roll(const std::filesystem::path& file, const Definition& definition);

// The steps of read_roll, for callers that let the user correct the columns or that cannot hold every voter. Each
// throws ErrorCode::invalid_input for a file that is not a readable table.

/// Where a roll's values are. Columns count from 0, and rows from 1 as in a spreadsheet.
struct RollMapping {
    std::vector<std::size_t> name; ///< The columns that make up a name, such as the first name and the last.
    std::optional<std::size_t> id; ///< If there is one, it decides which rows are the same voter.
    std::optional<std::size_t> weight;
    std::optional<std::size_t> style;
    std::uint64_t header_row = 0; ///< Voters come below it. It is 0 in a list without a header.
    char separator = ',';         ///< A line end, if each line is one cell.
};

struct RollRow {
    std::uint64_t number = 0;
    std::vector<std::string> cells; ///< One for each of RollPreview::columns.
};

struct RollPreview {
    std::vector<std::string> columns; ///< Their headings, or "Column 1" and so on.
    std::vector<RollRow> rows;        ///< The first below the header, up to about 100.
    RollMapping mapping;              ///< The best guess.
    std::string doubt;                ///< Why the guess needs the user's correction. Empty if it does not.
};

/// Reads only the start of the file, however long it is.
[[nodiscard]] RollPreview preview_roll(const std::filesystem::path& file, const Definition& definition);

struct RollError {
    std::uint64_t row = 0;
    std::string cause;
};

struct RollReport {
    static constexpr std::size_t most_errors = 1'000; ///< Checking stops after this many.

    std::uint64_t voters = 0;
    std::uint64_t total_weight = 0;
    std::vector<RollError> errors; ///< By rising row. With any, the roll is unusable and the sums are incomplete.
};

/// Checks every row, and keeps 8 bytes for each voter to find duplicates.
[[nodiscard]] RollReport check_roll(const std::filesystem::path& file, const Definition& definition,
                                    const RollMapping& mapping, Progress& progress = no_progress());

/// Every cell of a roll that read_roll() found to have so many voters.
[[nodiscard]] RollSheet read_sheet(const std::filesystem::path& file, const RollPreview& preview, std::size_t voters,
                                   Progress& progress = no_progress());

/// Throws the preview's doubt, if it has one.
void require_certain(const std::filesystem::path& file, const RollPreview& preview);

/// Checks the roll and reads it. Throws for its first error.
[[nodiscard]] Roll read_roll(const std::filesystem::path& file, const Definition& definition,
                             const RollMapping& mapping, Progress& progress = no_progress());

} // namespace ciphertally
