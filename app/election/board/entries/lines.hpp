#pragma once

#include "app/election/board/entries/entries.hpp"

// Entries as the lines of a record.

namespace ciphertally {

/// The one spelling of an entry in an election of this format, after the line whose hash is `prev`.
[[nodiscard]] std::string to_line(const Entry& entry, const Digest& prev, FormatVersion version);

struct ParsedLine {
    Entry entry;
    Digest prev{};
    bool canonical = true; ///< Whether to_line() gives this very line.
};

/// An election's entry is read in the format that it states, and any other in `version`. Throws ErrorCode::malformed
/// with the reason; or ErrorCode::invalid_input for an election of a newer format.
[[nodiscard]] ParsedLine parse_line(std::string_view line, FormatVersion version);

/// The line that ends a trustees' packet, which is no entry.
[[nodiscard]] std::string packet_line(ByteView letters);
/// Throws ErrorCode::malformed.
[[nodiscard]] Bytes letters_on(std::string_view packet_line);

/// Whether a line starts as an entry of this type does. Nothing else is checked.
[[nodiscard]] bool starts_as(std::string_view line, std::string_view type);

} // namespace ciphertally
