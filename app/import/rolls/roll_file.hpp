#pragma once

#include "app/import/reading/reading.hpp"
#include "app/model/roll.hpp"
#include "crypto/arithmetic/progress.hpp"

#include <filesystem>
#include <optional>

namespace ciphertally {

/// Reads a table with a name or id column, and optional weight and style columns. Throws ErrorCode::invalid_input,
/// naming the file, the row and the cause.
[[nodiscard]] Roll read_roll(const std::filesystem::path& file, const Definition& definition,
                             const ReadingChoices& choices = {});

// The steps of read_roll, for callers that let the user correct the columns or that cannot hold every voter. Each
// throws ErrorCode::invalid_input for a file that is not a readable table.

/// How the cells of a column of weights become whole numbers.
struct WeightScale {
    std::size_t decimals = 0; ///< Each is multiplied by ten to this power.
    char decimal_sign = 0;    ///< If the column shows which it uses.
    bool in_percent = false;
};

/// Where a roll's values are. Columns count from 0, and rows from 1 as in a spreadsheet.
struct RollMapping {
    std::vector<std::size_t> name; ///< The columns that make up a name, such as the first name and the last.
    std::optional<std::size_t> id; ///< If there is one, it decides which rows are the same voter.
    std::optional<std::size_t> weight;
    std::optional<std::size_t> style;
    std::uint64_t header_row = 0; ///< Voters come below it. It is 0 in a list without a header.
    char separator = ',';         ///< A line end, if each line is one cell.
    std::string encoding;
    std::string sheet;
    WeightScale scale;
};

struct RollPreview {
    Reading reading;
    RollMapping mapping;
    bool needs_choice = false; ///< The reading's first doubt must be settled before the roll is used.
};

/// Passes once over the file, and keeps its first rows.
[[nodiscard]] RollPreview preview_roll(const std::filesystem::path& file, const Definition& definition,
                                       const ReadingChoices& choices = {}, Progress& progress = no_progress());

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

/// Reads the roll that was checked. Throws for the first error of the report.
[[nodiscard]] Roll read_roll(const std::filesystem::path& file, const Definition& definition,
                             const RollMapping& mapping, const RollReport& report, Progress& progress = no_progress());

} // namespace ciphertally
