#include "app/import/definition_file.hpp"

#include "app/input/json_tree.hpp"
#include "app/input/numbers.hpp"
#include "app/input/refusal.hpp"
#include "app/model/limits.hpp"
#include "app/text/names.hpp"
#include "app/text/words.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>

namespace ciphertally {
namespace {

using input::JsonValue;
using Type = JsonValue::Type;

[[noreturn]] void refuse_value(const JsonValue& value, const std::string& what, const std::string& wanted) {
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

/// `what` is a view, since GCC suspects a returned reference of leading into any temporary that was passed by
/// reference.
const std::vector<JsonValue>& list_of(const JsonValue& value, std::string_view what) {
    if (value.type != Type::array) {
        refuse_value(value, std::string(what), "a list in [ ]");
    }
    return value.items;
}

std::string name_of(const JsonValue& value, const std::string& what) {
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

void read_number(const JsonValue& object, const std::string& what, std::string_view key, std::uint32_t limit,
                 std::uint32_t& number) {
    if (const JsonValue* value = object.find(key)) {
        const auto whole = value->type == Type::number ? input::decimal_whole_number(value->text) : std::nullopt;
        if (!whole || *whole > limit) {
            refuse_value(*value, in_quotes(key) + " of " + what, "a whole number up to " + with_commas(limit));
        }
        number = static_cast<std::uint32_t>(*whole);
    }
}

Contest contest_from(const JsonValue& object, std::size_t number) {
    std::string what = fmt::format("contest {}", number);
    check_object(object, what, {"name", "options", "min", "max", "mark", "blank", "seats"});
    Contest contest{.name = name_of(required(object, what, "name"), "the name of " + what)};
    what = "contest " + in_quotes(contest.name);
    for (const JsonValue& option : list_of(required(object, what, "options"), "the options of " + what)) {
        contest.options.push_back(name_of(option, "an option of " + what));
        input::check_limit(contest.options.size(), limits::options, "options in all");
    }
    read_number(object, what, "min", limits::contest_max, contest.min);
    read_number(object, what, "max", limits::contest_max, contest.max);
    read_number(object, what, "mark", limits::mark, contest.mark);
    read_number(object, what, "seats", limits::options, contest.seats);
    read_flag(object, what, "blank", contest.blank);
    return contest;
}

std::vector<Style> styles_from(const JsonValue& object, const std::vector<Contest>& contests) {
    if (object.type != Type::object) {
        refuse_value(object, "\"styles\"", "an object in { }");
    }
    std::map<std::string, std::size_t> index_of;
    for (std::size_t i = 0; i < contests.size(); ++i) {
        index_of.emplace(contests[i].name, i);
    }
    std::vector<Style> styles;
    for (const JsonValue& member : object.items) {
        Style style{.name = clean_name(member.key)};
        const std::string what = "style " + in_quotes(style.name);
        std::vector<bool> listed(contests.size());
        for (const JsonValue& item : list_of(member, what)) {
            const auto found = index_of.find(name_of(item, "a contest of " + what));
            if (found == index_of.end()) {
                item.refuse(what + " lists " + in_quotes(item.text) + ", which is not a contest");
            }
            if (listed[found->second]) {
                item.refuse(what + " lists " + in_quotes(item.text) + " twice");
            }
            listed[found->second] = true;
            style.contests.push_back(found->second);
        }
        std::ranges::sort(style.contests);
        styles.push_back(std::move(style));
        input::check_limit(styles.size(), limits::styles, "styles");
    }
    return styles;
}

Definition definition_from(input::TextSource source) {
    const JsonValue root = input::read_json(source);
    const std::string what = "the definition";
    check_object(root, what, {"title", "revote", "contests", "styles"});
    Definition definition{.title = name_of(required(root, what, "title"), "the title")};
    read_flag(root, what, "revote", definition.revote);
    for (const JsonValue& contest : list_of(required(root, what, "contests"), "\"contests\"")) {
        definition.contests.push_back(contest_from(contest, definition.contests.size() + 1));
        input::check_limit(definition.contests.size(), limits::contests, "contests");
    }
    if (const JsonValue* styles = root.find("styles")) {
        validate(definition); // So that two contests of one name are reported as that, and not through a style.
        definition.styles = styles_from(*styles, definition.contests);
    }
    validate(definition);
    return definition;
}

} // namespace

Definition read_definition(const std::filesystem::path& file) {
    return input::in_file(file.string(), [&] { return definition_from(input::TextSource(file)); });
}

Definition parse_definition(std::string_view text, std::string_view source) {
    return input::in_file(source, [&] { return definition_from(input::TextSource::from_bytes(text)); });
}

std::string definition_to_json(const Definition& definition) {
    using Json = nlohmann::ordered_json;
    Json contests = Json::array();
    for (const Contest& contest : definition.contests) {
        contests.push_back({{"name", contest.name},
                            {"options", contest.options},
                            {"min", contest.min},
                            {"max", contest.max},
                            {"mark", contest.mark},
                            {"blank", contest.blank},
                            {"seats", contest.seats}});
    }
    Json styles = Json::object();
    for (const Style& style : definition.styles) {
        Json& names = styles[style.name] = Json::array();
        for (const std::size_t index : style.contests) {
            require(index < definition.contests.size(), ErrorCode::invalid_input,
                    "a style lists a contest that does not exist");
            names.push_back(definition.contests[index].name);
        }
    }
    const Json json = {
        {"title", definition.title}, {"revote", definition.revote}, {"contests", contests}, {"styles", styles}};
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

} // namespace ciphertally
