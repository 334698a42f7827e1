#pragma once

#include "app/import/cast_votes/cast_votes.hpp"
#include "app/import/rolls/roll_file.hpp"

namespace ciphertally {

/// A file's reading, and what it would give.
struct DryRun {
    Reading reading;
    std::optional<CastVotes> votes;
    std::optional<RollReport> roll; ///< Its styles are not checked, as that takes a definition.
    std::string refusal;            ///< Why the file cannot be used as it is read. Empty if it can.
};

/// Without a kind, it goes by the choices and then by the columns. Throws ErrorCode::invalid_input for a file that has
/// no reading at all.
[[nodiscard]] DryRun dry_run_of(const std::filesystem::path& file, std::optional<FileKind> kind,
                                const ReadingChoices& choices, std::optional<Method> method, Progress& progress);

} // namespace ciphertally
