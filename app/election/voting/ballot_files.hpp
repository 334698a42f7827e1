#pragma once

#include "app/election/voting/ballot_box.hpp"

namespace ciphertally {

/// The files that are named, and those in or below the folders that are named, in order of name. Hidden files in a
/// folder are passed over.
[[nodiscard]] std::vector<Path> ballot_files(std::span<const Path> files_and_folders);

/// Casts the files in batches, and reports each once its batch is on disk. A file that cannot be read is refused.
void cast_files(ElectionFile& election, std::span<const Path> files,
                const std::function<void(const Path&, const Admission&)>& report, Progress& progress);

} // namespace ciphertally
