#pragma once

#include "app/input/text_source.hpp"

#include <functional>
#include <vector>

namespace ciphertally::input {

/// Held at once, at about 100 bytes each. What a sink takes does not count.
inline constexpr std::size_t most_json_values = 500'000;

/// A JSON value that remembers its line, and the order of its members.
struct JsonValue {
    enum class Type : std::uint8_t { null, boolean, number, string, array, object };

    Type type = Type::null;
    std::uint64_t line = 0;
    std::string key;              ///< Its name, as the member of an object.
    std::string text;             ///< A string's contents, or anything else but an array or object as it was written.
    std::vector<JsonValue> items; ///< An array's elements, or an object's members.

    /// The member of that name, or null.
    [[nodiscard]] const JsonValue* find(std::string_view name) const;

    [[noreturn]] void refuse(const std::string& cause) const;
};

/// Sees each finished item of an array or object that is a member of the outermost object, with that member's key. If
/// it returns true the item is not kept, so that a file of any length can pass through.
using JsonElementSink = std::function<bool(std::string_view key, const JsonValue& element)>;

/// Refuses bad syntax, a repeated key, and what passes the limits on depth and size, naming the line. The sink sees the
/// items of the members of one type.
[[nodiscard]] JsonValue read_json(TextSource& source, const JsonElementSink& sink = {},
                                  JsonValue::Type streamed = JsonValue::Type::array);

} // namespace ciphertally::input
