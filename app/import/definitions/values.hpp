#pragma once

#include "app/input/json_tree.hpp"

// The values of a definition file. Each refusal names the line, and calls the value `what`.

namespace ciphertally::input {

[[noreturn]] void refuse_value(const JsonValue& value, const std::string& what, const std::string& wanted);

/// Refuses anything but an object with only these keys.
void check_object(const JsonValue& object, const std::string& what, std::initializer_list<std::string_view> keys);
[[nodiscard]] const JsonValue& required(const JsonValue& object, const std::string& what, std::string_view key);
/// `what` is a view, since GCC suspects a returned reference of leading into any temporary that was passed by
/// reference.
[[nodiscard]] const std::vector<JsonValue>& list_of(const JsonValue& value, std::string_view what);
/// As a clean name.
[[nodiscard]] std::string text_in(const JsonValue& value, const std::string& what);
[[nodiscard]] std::string optional_text(const JsonValue& object, const std::string& what, std::string_view key);

// Where the key is missing, these leave their last argument as it is.
void read_flag(const JsonValue& object, const std::string& what, std::string_view key, bool& flag);
void read_number(const JsonValue& object, const std::string& what, std::string_view key, std::uint64_t limit,
                 std::uint64_t& number);
void read_number(const JsonValue& object, const std::string& what, std::string_view key, std::uint32_t limit,
                 std::uint32_t& number);

} // namespace ciphertally::input
