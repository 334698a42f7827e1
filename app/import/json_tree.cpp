#include "app/import/json_tree.hpp"

#include "app/import/refusal.hpp"
#include "app/model/limits.hpp"
#include "app/text/escaping.hpp"
#include "app/text/numbers.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace ciphertally::input {
namespace {

using Json = nlohmann::json;
using Type = JsonValue::Type;

[[noreturn]] void refuse_at_line(std::uint64_t line, const std::string& cause) {
    refuse("line " + std::to_string(line) + ": " + cause);
}

struct Position {
    std::uint64_t line = 1;
    std::uint64_t visible_line = 1; ///< Of the last byte that is not a line end, since the parser reads one ahead.
    std::size_t bytes_held = 0;     ///< Read since an element was last handed over.
};

/// Feeds the parser from a TextSource. A default one is the end.
class SourceIterator {
public:
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    SourceIterator() = default;
    SourceIterator(TextSource& source, Position& position)
        : source_(&source), position_(&position), part_(source.peek()) {}

    char operator*() const { return part_[at_]; }
    bool operator==(const SourceIterator& other) const { return part_.empty() == other.part_.empty(); }

    SourceIterator& operator++() {
        if (part_[at_] == '\n') {
            ++position_->line;
        } else {
            position_->visible_line = position_->line;
        }
        if (++at_ == part_.size()) {
            position_->bytes_held += at_;
            check_limit(position_->bytes_held, limits::line_bytes, "bytes in one JSON value");
            source_->take(std::exchange(at_, 0));
            part_ = source_->peek();
        }
        return *this;
    }

private:
    TextSource* source_ = nullptr;
    Position* position_ = nullptr;
    std::string_view part_;
    std::size_t at_ = 0;
};

void refuse_repeated_key(const JsonValue& object) {
    std::vector<std::pair<std::string_view, std::uint64_t>> keys;
    keys.reserve(object.items.size());
    for (const JsonValue& member : object.items) {
        keys.emplace_back(member.key, member.line);
    }
    std::ranges::sort(keys);
    for (std::size_t i = 1; i < keys.size(); ++i) {
        if (keys[i].first == keys[i - 1].first) {
            refuse_at_line(keys[i].second, "the key " + in_quotes(keys[i].first) + " appears twice in one object");
        }
    }
}

/// Receives the parser's events.
class TreeBuilder {
public:
    TreeBuilder(Position& position, const JsonElementSink& sink) : position_(position), sink_(sink) {}

    bool null() { return scalar(Type::null, "null"); }
    bool boolean(bool value) { return scalar(Type::boolean, value ? "true" : "false"); }
    bool number_integer(std::int64_t value) { return scalar(Type::number, std::to_string(value)); }
    bool number_unsigned(std::uint64_t value) { return scalar(Type::number, std::to_string(value)); }
    bool string(const std::string& value) { return scalar(Type::string, value); }
    static bool binary(const Json::binary_t&) { return false; }
    bool start_object(std::size_t) { return open(Type::object); }
    bool start_array(std::size_t) { return open(Type::array); }
    bool end_array() { return close(); }

    bool number_float(double, std::string written) {
        std::ranges::replace(written, ',', '.'); // The parser puts in the decimal sign of the C locale in force.
        return scalar(Type::number, std::move(written));
    }

    bool key(const std::string& name) {
        key_ = name;
        return true;
    }

    bool end_object() {
        refuse_repeated_key(open_.back());
        return close();
    }

    bool parse_error(std::size_t, const std::string&, const Json::exception& error) const {
        // The library's own prefix gives an error number and a position in the decoded text.
        std::string_view detail = error.what();
        const std::size_t dash = detail.find(" - ");
        detail.remove_prefix(dash != std::string_view::npos ? dash + 3 : detail.find(']') + 2);
        detail = detail.substr(0, std::min<std::size_t>(detail.find("; last read"), 120));
        refuse_at_line(position_.visible_line, "this is not valid JSON (" + printable(detail) + ")");
    }

    JsonValue take_root() { return std::move(root_); }

private:
    bool open(Type type) {
        if (open_.size() == 2) {
            held_before_element_ = held_;
        }
        at_place([&] { return "line " + std::to_string(position_.visible_line); },
                 [&] { check_limit(++held_, limits::json_values, "JSON values to hold at once"); });
        if (open_.size() == limits::json_depth) {
            refuse_at_line(position_.visible_line, "the JSON is nested more than " + with_commas(limits::json_depth) +
                                                       " deep, which is the limit");
        }
        open_.push_back({.type = type, .line = position_.visible_line, .key = std::exchange(key_, {})});
        return true;
    }

    bool scalar(Type type, std::string text) {
        open(type);
        open_.back().text = std::move(text);
        return close();
    }

    bool close() {
        JsonValue value = std::move(open_.back());
        open_.pop_back();
        if (open_.empty()) {
            root_ = std::move(value);
        } else if (sink_ && open_.size() == 2 && open_[1].type == Type::array && sink_(open_[1].key, value)) {
            held_ = held_before_element_;
            position_.bytes_held = 0;
        } else {
            open_.back().items.push_back(std::move(value));
        }
        return true;
    }

    Position& position_;
    const JsonElementSink& sink_;
    std::vector<JsonValue> open_;
    std::string key_;
    JsonValue root_;
    std::size_t held_ = 0;
    std::size_t held_before_element_ = 0;
};

} // namespace

const JsonValue* JsonValue::find(std::string_view name) const {
    const auto member = std::ranges::find(items, name, &JsonValue::key);
    return member == items.end() ? nullptr : &*member;
}

void JsonValue::refuse(const std::string& cause) const {
    refuse_at_line(line, cause);
}

JsonValue read_json(TextSource& source, const JsonElementSink& sink) {
    if (source.peek().empty()) {
        refuse("the file is empty");
    }
    Position position;
    TreeBuilder builder(position, sink);
    Json::sax_parse(SourceIterator(source, position), SourceIterator(), &builder, Json::input_format_t::json,
                    /*strict=*/true, /*ignore_comments=*/true);
    return builder.take_root();
}

std::string json_string(std::string_view text) {
    return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace ciphertally::input
