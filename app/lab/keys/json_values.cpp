#include "app/lab/keys/json_values.hpp"

#include "app/text/reasons/lab.hpp"

namespace ciphertally::lab {
namespace {

/// Python writes integers of any length bare, and the JSON parser refuses those that overflow a double.
std::string with_long_integers_quoted(std::string_view line) {
    constexpr std::size_t longest_bare = 18;
    std::string quoted;
    for (bool in_string = false; !line.empty();) {
        const std::size_t number = in_string ? 0 : std::min(line.find_first_not_of("-0123456789"), line.size());
        const std::string piece(line.substr(0, line.front() == '\\' ? 2 : std::max<std::size_t>(number, 1)));
        in_string = in_string != (piece == "\"");
        quoted += number > longest_bare ? '"' + piece + '"' : piece;
        line.remove_prefix(piece.size());
    }
    return quoted;
}

} // namespace

input::JsonValue parse_json(std::string_view bytes) {
    if (bytes.size() > most_json_bytes) {
        reject(reason::lab_json_too_long(most_json_bytes));
    }
    input::TextSource decoded = input::TextSource::from_bytes(bytes);
    std::string text;
    for (std::string line; decoded.read_line(line);) {
        text += with_long_integers_quoted(line) + '\n';
    }
    input::TextSource source = input::TextSource::from_text(text);
    return input::read_json(source);
}

Numbers numbers_in(const input::JsonValue& value, const Message& what) {
    const auto items = value.type == input::JsonValue::Type::array ? std::span(value.items) : std::span(&value, 1);
    Numbers numbers;
    numbers.reserve(items.size());
    for (const input::JsonValue& item : items) {
        numbers.push_back(parse_integer(item.text, reason::lab_on_line(item.line, what)));
    }
    return numbers;
}

nlohmann::ordered_json json_of(const Numbers& numbers) {
    nlohmann::ordered_json list = nlohmann::ordered_json::array();
    for (const Integer& number : numbers) {
        list.push_back(number.get_str());
    }
    return numbers.size() == 1 ? list.front() : list;
}

} // namespace ciphertally::lab
