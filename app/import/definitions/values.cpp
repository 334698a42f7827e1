#include "app/import/definitions/values.hpp"

#include "app/input/numbers.hpp"
#include "app/text/escaping.hpp"
#include "app/text/names.hpp"
#include "app/text/numbers.hpp"

#include <algorithm>

namespace ciphertally::input {

using Type = JsonValue::Type;

void refuse_value(const JsonValue& value, const std::string& what, const std::string& wanted) {
    const std::string found = value.type == Type::array    ? "a list"
                              : value.type == Type::object ? "an object"
                              : value.type == Type::string ? "the text " + in_quotes(value.text)
                                                           : value.text.substr(0, 40);
    value.refuse(what + " must be " + wanted + ", not " + found);
}

void check_object(const JsonValue& object, const std::string& what, std::initializer_list<std::string_view> keys) {
    if (object.type != Type::object) {
        refuse_value(object, what, "an object in { }");
    }
    for (const JsonValue& member : object.items) {
        if (std::ranges::find(keys, member.key) == keys.end()) {
            std::string known;
            for (const std::string_view key : keys) {
                known.append(known.empty() ? "" : ", ").append(key);
            }
            member.refuse(what + " has the unknown key " + in_quotes(member.key) + "; the keys are " + known);
        }
    }
}

const JsonValue& required(const JsonValue& object, const std::string& what, std::string_view key) {
    const JsonValue* member = object.find(key);
    if (member == nullptr) {
        object.refuse(what + " has no " + in_quotes(key));
    }
    return *member;
}

const std::vector<JsonValue>& list_of(const JsonValue& value, std::string_view what) {
    if (value.type != Type::array) {
        refuse_value(value, std::string(what), "a list in [ ]");
    }
    return value.items;
}

std::string text_in(const JsonValue& value, const std::string& what) {
    if (value.type != Type::string) {
        refuse_value(value, what, "text in double quotes");
    }
    return clean_name(value.text);
}

void read_flag(const JsonValue& object, const std::string& what, std::string_view key, bool& flag) {
    if (const JsonValue* value = object.find(key)) {
        if (value->type != Type::boolean) {
            refuse_value(*value, in_quotes(key) + " of " + what, "true or false");
        }
        flag = value->text == "true";
    }
}

void read_number(const JsonValue& object, const std::string& what, std::string_view key, std::uint64_t limit,
                 std::uint64_t& number) {
    if (const JsonValue* value = object.find(key)) {
        const auto whole = value->type == Type::number ? input::decimal_whole_number(value->text) : std::nullopt;
        if (!whole || *whole > limit) {
            refuse_value(*value, in_quotes(key) + " of " + what, "a whole number up to " + with_commas(limit));
        }
        number = *whole;
    }
}

std::string optional_text(const JsonValue& object, const std::string& what, std::string_view key) {
    const JsonValue* value = object.find(key);
    return value != nullptr ? text_in(*value, in_quotes(key) + " of " + what) : std::string();
}

void read_number(const JsonValue& object, const std::string& what, std::string_view key, std::uint32_t limit,
                 std::uint32_t& number) {
    std::uint64_t wide = number;
    read_number(object, what, key, std::uint64_t{limit}, wide);
    number = static_cast<std::uint32_t>(wide);
}

} // namespace ciphertally::input
