#pragma once

#include "app/input/json_tree.hpp"
#include "app/lab/decimals.hpp"

#include <nlohmann/json.hpp>

// The laboratory's JSON, for this folder alone.

namespace ciphertally::lab {

inline constexpr std::size_t most_json_bytes = 1U << 20;

/// Throws ErrorCode::invalid_input, with the line.
[[nodiscard]] input::JsonValue parse_json(std::string_view bytes);

/// A string of digits or a bare integer, or a list of those.
[[nodiscard]] Numbers numbers_in(const input::JsonValue& value, const Message& what);

/// One number as a string, and more as a list of them.
[[nodiscard]] nlohmann::ordered_json json_of(const Numbers& numbers);

} // namespace ciphertally::lab
