#include "app/input/json_tree.hpp"

#include "app/input/refusal.hpp"
#include "app/model/limits.hpp"
#include "app/text/escaping.hpp"
#include "app/text/numbers.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace ciphertally::input {
namespace {

using Json = nlohmann::json;
using Type = JsonValue::Type;

/// How far the parser has read.
class Position {
public:
    explicit Position(TextSource& source) : source_(source), part_(source.peek()) {}

    [[nodiscard]] bool at_end() const { return part_.empty(); }
    [[nodiscard]] char byte() const { return part_[at_]; }

    /// Of the last byte that is not a line end, since the parser reads one ahead.
    [[nodiscard]] std::uint64_t line() const { return visible_line_; }

    void advance() {
        if (part_[at_] == '\n') {
            ++line_;
        } else {
            visible_line_ = line_;
        }
        if (++at_ == part_.size()) {
            check_limit(bytes_held_ += at_, limits::line_bytes, "bytes in one JSON value");
            source_.take(std::exchange(at_, 0));
            part_ = source_.peek();
        }
    }

    /// What has been read so far no longer counts towards the limit on one value.
    void release() { bytes_held_ = 0; }

private:
    TextSource& source_;
    std::string_view part_;
    std::size_t at_ = 0;

    std::size_t bytes_held_ = 0;
    std::uint64_t line_ = 1;
    std::uint64_t visible_line_ = 1;
};

/// Feeds the parser. A default one is the end.
struct SourceIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    Position* position = nullptr;

    [[nodiscard]] bool at_end() const { return position == nullptr || position->at_end(); }
    char operator*() const { return position->byte(); }
    bool operator==(const SourceIterator& other) const { return at_end() == other.at_end(); }

    SourceIterator& operator++() {
        position->advance();
        return *this;
    }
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
    TreeBuilder(Position& position, const JsonElementSink& sink, Type streamed)
        : position_(position), sink_(sink), streamed_(streamed) {}

    bool null() { return scalar(Type::null, "null"); }
    bool boolean(bool value) { return scalar(Type::boolean, value ? "true" : "false"); }
    bool number_integer(std::int64_t value) { return scalar(Type::number, fmt::to_string(value)); }
    bool number_unsigned(std::uint64_t value) { return scalar(Type::number, fmt::to_string(value)); }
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
        // The library tells the cause only within a sentence of its own, between an error number and a position in the
        // decoded text, which would mislead. Nothing is decided by it.
        std::string_view detail = error.what();
        const std::size_t dash = detail.find(" - ");
        detail.remove_prefix(dash != std::string_view::npos ? dash + 3 : detail.find(']') + 2);
        detail = detail.substr(0, std::min<std::size_t>(detail.find("; last read"), 120));
        refuse_at_line(position_.line(), "this is not valid JSON (" + printable(detail) + ")");
    }

    JsonValue take_root() { return std::move(root_); }

private:
    bool open(Type type) {
        if (open_.size() == 2) {
            held_before_element_ = held_;
        }
        at_line(position_.line(), [&] { check_limit(++held_, most_json_values, "JSON values to hold at once"); });
        if (open_.size() == limits::json_depth) {
            refuse_at_line(position_.line(), "the JSON is nested more than " + with_commas(limits::json_depth) +
                                                 " deep, which is the limit");
        }
        open_.push_back({.type = type, .line = position_.line(), .key = std::exchange(key_, {})});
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
        } else if (sink_ && open_.size() == 2 && open_[1].type == streamed_ && sink_(open_[1].key, value)) {
            held_ = held_before_element_;
            position_.release();
        } else {
            open_.back().items.push_back(std::move(value));
        }
        return true;
    }

    Position& position_;
    const JsonElementSink& sink_;
    Type streamed_;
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

JsonValue read_json(TextSource& source, const JsonElementSink& sink, Type streamed) {
    if (source.peek().empty()) {
        refuse("the file is empty");
    }
    Position position(source);
    TreeBuilder builder(position, sink, streamed);
    Json::sax_parse(SourceIterator{&position}, SourceIterator{}, &builder, Json::input_format_t::json,
                    /*strict=*/true, /*ignore_comments=*/true);
    return builder.take_root();
}

} // namespace ciphertally::input
