#include "app/import/definitions/definition_file.hpp"
#include "app/import/definitions/values.hpp"
#include "app/input/refusal.hpp"
#include "app/model/limits.hpp"
#include "app/model/method.hpp"
#include "app/text/escaping.hpp"
#include "app/text/names.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <map>
#include <set>

namespace ciphertally {
namespace {

using namespace input;

Share share_in(const JsonValue& value, const std::string& what) {
    if (value.type != JsonValue::Type::string) {
        refuse_value(value, what, R"(a fraction in double quotes, such as "2/3")");
    }
    try {
        return parse_share(value.text);
    } catch (const Refusal& refusal) {
        value.refuse(what + ": " + refusal.what());
    }
}

Motion motion_from(const JsonValue& object, const Contest& contest) {
    const std::string what = "the motion of " + in_quotes(contest.name);
    check_object(object, what, {"for", "against", "at_least", "more_than"});
    const auto side = [&](std::string_view key) -> std::size_t {
        const JsonValue& value = required(object, what, key);
        const auto found = std::ranges::find(contest.options, text_in(value, in_quotes(key) + " of " + what));
        if (found == contest.options.end()) {
            refuse_value(value, in_quotes(key) + " of " + what, "one of its options");
        }
        return found - contest.options.begin();
    };
    const JsonValue* at_least = object.find("at_least");
    const JsonValue* more_than = object.find("more_than");
    if (at_least != nullptr && more_than != nullptr) {
        object.refuse(what + R"( has both "at_least" and "more_than"; keep one)");
    }
    const JsonValue* share = at_least != nullptr ? at_least : more_than;
    return {side("for"), side("against"), share != nullptr ? share_in(*share, what) : Share(), at_least != nullptr};
}

void read_options(const JsonValue& list, const std::string& what, Contest& contest) {
    const std::string option = "an option of " + what;
    for (const JsonValue& value : list_of(list, "the options of " + what)) {
        const bool is_object = value.type == JsonValue::Type::object;
        if (is_object) {
            check_object(value, option, {"name", "description", "cost"});
        }
        contest.options.push_back(text_in(is_object ? required(value, option, "name") : value, option));
        contest.descriptions.push_back(is_object ? optional_text(value, option, "description") : "");
        read_number(value, option, "cost", limits::money, contest.costs.emplace_back());
        check_limit(contest.options.size(), limits::options, "options in all");
    }
    if (std::ranges::all_of(contest.descriptions, &std::string::empty)) {
        contest.descriptions.clear();
    }
    if (std::ranges::all_of(contest.costs, std::logical_not())) {
        contest.costs.clear();
    }
}

Method method_in(const JsonValue& value, const std::string& what) {
    const std::string name = text_in(value, "the method of " + what);
    try {
        return parse_method(name);
    } catch (const Refusal& refusal) {
        value.refuse(what + ": " + refusal.what());
    }
}

/// A ranked or scored contest has no limits to set, but one that only says what its form does anyway is harmless.
void drop_idle_limits(Contest& contest) {
    const Contest plain = with_method(contest, contest.method);
    const MarkingForm form = method_of(plain)->form();
    if (contest.mark == form.most_each) {
        contest.mark = plain.mark;
    }
    if (contest.max >= (form.kind == MarkingForm::Kind::ranks ? contest.options.size() : form.most_in_all)) {
        contest.max = plain.max;
    }
    contest.blank = plain.blank;
}

void read_rule(const JsonValue& object, const std::string& what, Contest& contest) {
    if (const JsonValue* method = object.find("method")) {
        contest.method = method_in(*method, what);
    }
    read_number(object, what, "mark", limits::mark, contest.mark);
    if (contest.method == Method::budget) {
        contest.max = static_cast<std::uint32_t>(
            std::clamp<std::uint64_t>(contest.options.size() * contest.mark, 1, limits::contest_max));
    }
    read_number(object, what, "min", limits::contest_max, contest.min);
    read_number(object, what, "max", limits::contest_max, contest.max);
    read_number(object, what, "seats", limits::options, contest.seats);
    read_number(object, what, "budget", limits::money, contest.budget);
    read_flag(object, what, "blank", contest.blank);
    if (!summary_of(contest.method).has_limits) {
        drop_idle_limits(contest);
    }
}

Contest contest_from(const JsonValue& object, std::size_t number, bool shuffle) {
    std::string what = fmt::format("contest {}", number);
    check_object(object, what,
                 {"name", "options", "min", "max", "mark", "blank", "seats", "description", "shuffle", "motion",
                  "method", "budget"});
    Contest contest{.name = text_in(required(object, what, "name"), "the name of " + what)};
    what = "contest " + in_quotes(contest.name);
    contest.description = optional_text(object, what, "description");
    read_options(required(object, what, "options"), what, contest);
    read_rule(object, what, contest);
    if (const JsonValue* motion = object.find("motion")) {
        contest.motion = motion_from(*motion, contest);
    }
    contest.shuffle = shuffle && !contest.motion;
    read_flag(object, what, "shuffle", contest.shuffle);
    return contest;
}

Style style_from(const JsonValue& member, const std::map<std::string, std::size_t>& contests) {
    Style style{.name = clean_name(member.key)};
    const std::string what = "style " + in_quotes(style.name);
    std::vector<bool> listed(contests.size());
    for (const JsonValue& item : list_of(member, what)) {
        const auto found = contests.find(text_in(item, "a contest of " + what));
        if (found == contests.end()) {
            item.refuse(what + " lists " + in_quotes(item.text) + ", which is not a contest");
        }
        if (listed[found->second]) {
            item.refuse(what + " lists " + in_quotes(item.text) + " twice");
        }
        listed[found->second] = true;
        style.contests.push_back(found->second);
    }
    std::ranges::sort(style.contests);
    return style;
}

/// Gives the action each style, and returns the rest. All styles together may list two million contests.
JsonValue stream_styles(TextSource source, const std::function<void(const JsonValue&)>& action) {
    std::set<std::string> names;
    const auto sink = [&](std::string_view key, const JsonValue& member) {
        if (key != "styles") {
            return false;
        }
        if (!names.insert(at_line(member.line, [&] { return bounded_name(member.key); })).second) {
            member.refuse("two styles are named " + in_quotes(member.key));
        }
        check_limit(names.size(), limits::styles, "styles");
        action(member);
        return true;
    };
    return read_json(source, sink, JsonValue::Type::object);
}

std::vector<Style> styles_from(TextSource source, const std::vector<Contest>& contests) {
    std::map<std::string, std::size_t> index_of;
    for (std::size_t i = 0; i < contests.size(); ++i) {
        index_of.emplace(contests[i].name, i);
    }
    std::vector<Style> styles;
    stream_styles(std::move(source), [&](const JsonValue& member) { styles.push_back(style_from(member, index_of)); });
    return styles;
}

Moment moment_in(const JsonValue& value, const std::string& what) {
    const std::optional<Moment> moment = parse_moment(text_in(value, what));
    if (!moment) {
        refuse_value(value, what, R"(a date and time that exist, such as "2027-03-01T20:00:00+01:00")");
    }
    return *moment;
}

std::optional<TurnoutQuorum> quorum_from(const JsonValue& root) {
    const JsonValue* share = root.find("quorum");
    const JsonValue* measure = root.find("quorum_of");
    if (measure != nullptr && (share == nullptr || (measure->text != "weight" && measure->text != "voters"))) {
        refuse_value(*measure, R"("quorum_of")", R"("weight" or "voters", beside a "quorum")");
    }
    if (share == nullptr) {
        return std::nullopt;
    }
    return TurnoutQuorum{share_in(*share, "the quorum"), measure == nullptr || measure->text == "weight"};
}

Definition definition_from(const std::function<TextSource()>& open) {
    const JsonValue root = stream_styles(open(), [](const JsonValue& /*style*/) {});
    const std::string what = "the definition";
    check_object(root, what,
                 {"title", "revote", "contests", "styles", "description", "contact", "closes", "quorum", "quorum_of",
                  "shuffle"});
    Definition definition{.title = text_in(required(root, what, "title"), "the title"),
                          .description = optional_text(root, what, "description"),
                          .contact = optional_text(root, what, "contact"),
                          .quorum = quorum_from(root)};
    read_flag(root, what, "revote", definition.revote);
    if (const JsonValue* closes = root.find("closes")) {
        definition.closes = moment_in(*closes, R"("closes")");
    }
    bool shuffle = false;
    read_flag(root, what, "shuffle", shuffle);
    for (const JsonValue& contest : list_of(required(root, what, "contests"), R"("contests")")) {
        definition.contests.push_back(contest_from(contest, definition.contests.size() + 1, shuffle));
        check_limit(definition.contests.size(), limits::contests, "contests");
    }
    if (const JsonValue* styles = root.find("styles")) {
        if (styles->type != JsonValue::Type::object) {
            refuse_value(*styles, R"("styles")", "an object in { }");
        }
        validate(definition); // So that two contests of one name are reported as that, and not through a style.
        definition.styles = styles_from(open(), definition.contests);
    }
    validate(definition);
    return definition;
}

} // namespace

Definition read_definition(const std::filesystem::path& file) {
    return in_file(file.string(), [&] { return definition_from([&] { return TextSource(file); }); });
}

Definition parse_definition(std::string_view text, std::string_view source) {
    return in_file(source, [&] { return definition_from([&] { return TextSource::from_bytes(text); }); });
}

} // namespace ciphertally
