#pragma once

#include "app/input/json_tree.hpp"

#include <optional>
#include <span>

// The values of a NIST SP 1500-103 report.

namespace ciphertally::input::nist {

/// A member's elements. Converters from XML write a list of one as the bare element.
[[nodiscard]] std::span<const JsonValue> list_at(const JsonValue& object, std::string_view key);
[[nodiscard]] std::string_view text_at(const JsonValue& object, std::string_view key);
[[nodiscard]] std::optional<std::uint64_t> number_at(const JsonValue& object, std::string_view key);
[[nodiscard]] bool has_status(const JsonValue& object, std::string_view status);
[[nodiscard]] const JsonValue& current_snapshot(const JsonValue& record);

/// Whether a position on the ballot is a vote, and if not, why.
enum class Standing { unmarked, counted, rejected, undecided, invalidated };

/// `is_invalidated` is the word of its selection or its contest. In a ranking, no mark is allocated before the count.
[[nodiscard]] Standing standing_of(const JsonValue& position, bool is_invalidated, bool is_ranked);

} // namespace ciphertally::input::nist
