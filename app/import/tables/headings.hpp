#pragma once

#include <string>
#include <string_view>

// Recognising headings and labels, however they are spelled.

namespace ciphertally::input {

/// The text without the marks of direction, zero-width spaces and soft hyphens that come along with copied text.
[[nodiscard]] std::string visible_text(std::string_view text);

/// A heading as lower-case words with single spaces between them: "VoterID", "voter_id" and "Voter Id." agree.
[[nodiscard]] std::string heading_words(std::string_view heading);

/// The same without the spaces, so that "VOTERID" agrees too.
[[nodiscard]] std::string heading_key(std::string_view heading);

/// Whether a word is in a list that has a space between its words.
[[nodiscard]] bool is_among(std::string_view word, std::string_view list);

/// Whether a cell is the label that people put before a row of sums.
[[nodiscard]] bool labels_sums(std::string_view cell);

} // namespace ciphertally::input
