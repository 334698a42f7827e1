#include "app/import/cast_votes/nist_values.hpp"

#include "app/import/tables/headings.hpp"
#include "app/input/numbers.hpp"
#include "app/text/escaping.hpp"
#include "app/text/names.hpp"

#include <algorithm>

namespace ciphertally::input::nist {
namespace {

using Type = JsonValue::Type;

enum class Answer { absent, yes, no, unknown };

Answer answer_at(const JsonValue& object, std::string_view key) {
    const std::string text = folded_name(text_at(object, key));
    if (!text.empty() && !is_among(text, "yes no unknown true false")) {
        object.refuse(std::string(key) + " must be yes, no or unknown, not " + in_quotes(text));
    }
    return text.empty()                 ? Answer::absent
           : text == "unknown"          ? Answer::unknown
           : is_among(text, "yes true") ? Answer::yes
                                        : Answer::no;
}

} // namespace

std::span<const JsonValue> list_at(const JsonValue& object, std::string_view key) {
    const JsonValue* member = object.find(key);
    if (member == nullptr || member->type == Type::null) {
        return {};
    }
    return member->type == Type::array ? std::span(member->items) : std::span(member, 1);
}

std::string_view text_at(const JsonValue& object, std::string_view key) {
    const JsonValue* member = object.find(key);
    return member == nullptr || member->type == Type::null ? std::string_view() : trimmed(member->text);
}

std::optional<std::uint64_t> number_at(const JsonValue& object, std::string_view key) {
    const JsonValue* member = object.find(key);
    if (member == nullptr || member->type == Type::null) {
        return std::nullopt;
    }
    const auto number = decimal_whole_number(trimmed(member->text));
    if (!number) {
        member->refuse(std::string(key) + " must be a whole number, not " + in_quotes(member->text));
    }
    return number;
}

bool has_status(const JsonValue& object, std::string_view status) {
    return std::ranges::any_of(list_at(object, "Status"),
                               [&](const JsonValue& value) { return folded_name(value.text) == status; });
}

const JsonValue& current_snapshot(const JsonValue& record) {
    const auto snapshots = list_at(record, "CVRSnapshot");
    const std::string_view id = text_at(record, "CurrentSnapshotId");
    for (const JsonValue& snapshot : snapshots) {
        if (id.empty() ? snapshots.size() == 1 : text_at(snapshot, "@id") == id) {
            return snapshot;
        }
    }
    record.refuse("the record has no snapshot with its CurrentSnapshotId, " + in_quotes(id));
}

Standing standing_of(const JsonValue& position, bool is_invalidated, bool is_ranked) {
    if (!text_at(position, "FractionalVotes").empty()) {
        position.refuse("FractionalVotes cannot be counted, since marks are whole numbers");
    }
    const Answer marked = answer_at(position, "HasIndication");
    const Answer allocable = answer_at(position, "IsAllocable");
    if (allocable == Answer::yes || marked == Answer::no) {
        return allocable == Answer::yes ? Standing::counted : Standing::unmarked;
    }
    if (allocable == Answer::no) {
        return Standing::rejected;
    }
    if (is_invalidated || has_status(position, "invalidated-rules")) {
        return Standing::invalidated;
    }
    return marked == Answer::unknown || (allocable == Answer::unknown && !is_ranked) ? Standing::undecided
                                                                                     : Standing::counted;
}

} // namespace ciphertally::input::nist
