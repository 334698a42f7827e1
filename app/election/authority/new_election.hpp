#pragma once

#include "app/election/board/ballots/codes.hpp"
#include "app/model/roll.hpp"

namespace ciphertally {

/// A file that gets the voters' codes, which are in the order of the roll and exist nowhere else.
struct CodeFile {
    Path path;
    std::function<void(NewFile& file, std::span<const VoterCode> codes)> write;
};

/// A table of `voter` and `code`. The roll must outlive it.
[[nodiscard]] CodeFile code_table(const Path& file, const Roll& roll);
[[nodiscard]] bool is_code_table(const Path& file);

/// Throws unless these files may be written. It first removes the codes that a killed run made for this same election
/// file, which never came to be.
void make_room_for_election(const Path& file, std::span<const Path> code_files, Overwrite overwrite,
                            Progress& progress);

/// Makes an election file with its definition and roll, and returns the codes. The file appears only after the code
/// files, which only their owner can read; if it throws, neither does.
std::vector<VoterCode> create_election(const Path& file, const Definition& definition, const Roll& roll,
                                       const Choice& choice, std::span<const CodeFile> code_files, Overwrite overwrite,
                                       Progress& progress);

} // namespace ciphertally
