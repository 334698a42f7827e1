#pragma once

#include "app/election/board/ballots/codes.hpp"
#include "app/election/board/rules/plan.hpp"
#include "app/model/roll.hpp"

namespace ciphertally {

/// A file that gets the voters' codes, which are in the order of the roll and exist nowhere else.
struct CodeFile {
    Path path;
    std::function<void(NewFile& file, std::span<const VoterCode> codes)> write;
};

/// A table of `voter` and `code`. The roll must outlive it.
[[nodiscard]] CodeFile code_table(const Path& file, const Roll& roll);
/// Every column of the roll and then `code`, for a mail merge. The roll and its sheet must outlive it.
[[nodiscard]] CodeFile letters_table(const Path& file, const Roll& roll, const RollSheet& sheet);
/// Whether it is either of those.
[[nodiscard]] bool is_code_table(const Path& file);

/// Throws unless these files may be written. It first removes the codes that a killed run made for this same election
/// file, which never came to be.
void make_room_for_election(const Path& file, std::span<const Path> code_files, Overwrite overwrite,
                            Progress& progress);

/// Makes an election file with its definition and roll, and returns the codes. It keeps the sheet, for reminders. The
/// file appears only after the code files, and only their owner can read any of them; if it throws, none does.
std::vector<VoterCode> create_election(const Path& file, const Plan& plan, const Roll& roll, const RollSheet& sheet,
                                       std::span<const CodeFile> code_files, Overwrite overwrite, Progress& progress);

} // namespace ciphertally
