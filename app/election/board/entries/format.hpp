#pragma once

#include <cstdint>
#include <optional>

namespace ciphertally {

/// The format of a record and of its ballots. The first entry states it, and the election keeps it to the end.
enum class FormatVersion : std::uint8_t { one = 1, two = 2 };

inline constexpr FormatVersion oldest_format = FormatVersion::one;
/// What new elections get.
inline constexpr FormatVersion newest_format = FormatVersion::two;

/// The version with this number, if this program knows it.
[[nodiscard]] constexpr std::optional<FormatVersion> format_numbered(std::uint64_t number) {
    const bool is_known =
        number >= static_cast<std::uint64_t>(oldest_format) && number <= static_cast<std::uint64_t>(newest_format);
    return is_known ? std::optional(static_cast<FormatVersion>(number)) : std::nullopt;
}

} // namespace ciphertally
