#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Users' text on its way in.

namespace ciphertally {

inline constexpr std::size_t most_name_bytes = 1'000;

[[nodiscard]] bool is_utf8(std::string_view text);

/// The text without spaces at either end, no-break and zero-width ones included.
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// A name as it is stored and compared: composed (NFC), without spaces at either end. Throws
/// ErrorCode::invalid_input if it is not UTF-8.
[[nodiscard]] std::string clean_name(std::string_view text);

/// The name that was typed: exactly, or else the only one that folds alike.
[[nodiscard]] std::optional<std::size_t> find_name(const std::vector<std::string>& names, std::string_view typed);

/// A key under which names match whatever their case, composition, stray spaces and style of quotes and dashes.
[[nodiscard]] std::string folded_name(std::string_view text);

} // namespace ciphertally
