#pragma once

#include "app/import/reading/reading.hpp"
#include "app/input/user_file.hpp"

namespace ciphertally::input {

[[nodiscard]] inline UserFile user_file(const std::filesystem::path& path, const ReadingChoices& choices) {
    return {path, choices.encoding, choices.sheet};
}

/// Puts into a reading the file's encoding or its sheets, with a doubt for whichever was assumed. For a workbook, a
/// format that ends in CSV ends in xlsx or ods instead. Text is read up to its first accents, which may be at its end.
void note_origin(Reading& reading, const WatchedFile& file);

/// What is left to choose from in a file that cannot be read: its sheets, or none if it is text or is damaged.
[[nodiscard]] std::vector<std::string> sheets_to_try(const WatchedFile& file);

} // namespace ciphertally::input
