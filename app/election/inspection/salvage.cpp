#include "app/election/inspection/fields.hpp"
#include "app/text/reasons/inspection.hpp"
#include "app/text/words.hpp"

#include <nlohmann/json.hpp>

namespace ciphertally {
namespace {

constexpr std::size_t most_members = 100;

struct Member {
    std::string_view name;
    std::string_view value; ///< As it is spelled.
    bool is_whole = true;
};

struct Members {
    std::vector<Member> list;
    std::string_view rest; ///< From where no member starts.
};

/// Up to the comma or brace that ends a value, or npos. A JSON parser would give nothing of a value that it rejects.
std::size_t value_length(std::string_view text) {
    std::size_t depth = 0;
    bool in_string = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char symbol = text[i];
        if (in_string) {
            i += symbol == '\\' ? 1 : 0;
            in_string = symbol != '"';
        } else if (depth == 0 && (symbol == ',' || symbol == '}')) {
            return i;
        } else {
            in_string = symbol == '"';
            depth += symbol == '[' || symbol == '{' ? 1 : 0;
            depth -= depth > 0 && (symbol == ']' || symbol == '}') ? 1 : 0;
        }
    }
    return std::string_view::npos;
}

Members members_on(std::string_view line) {
    Members members{{}, line};
    std::string_view& rest = members.rest;
    while (members.list.size() < most_members && rest.starts_with(members.list.empty() ? "{\"" : ",\"")) {
        const std::size_t name_end = rest.find('"', 2);
        if (name_end == std::string_view::npos || !rest.substr(name_end).starts_with("\":")) {
            break;
        }
        const std::string_view after = rest.substr(name_end + 2);
        const std::size_t length = value_length(after);
        members.list.push_back(
            {rest.substr(2, name_end - 2), after.substr(0, length), length != std::string_view::npos});
        rest = after.substr(members.list.back().value.size());
    }
    if (rest == "}" && !members.list.empty()) {
        rest = {};
    }
    return members;
}

/// The bytes of a string's text, as far as that is base64. The field is told if that is not to its closing quote.
Bytes base64_start(std::string_view text, EntryField& field) {
    Bytes bytes;
    if (!fault_of([&] { bytes = from_base64(text.substr(0, text.size() - (text.ends_with('"') ? 1 : 0))); })) {
        return bytes;
    }
    const std::size_t length = std::min(
        text.size(), text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"));
    field.fault = reason::base64_stops_at(length + 1);
    return from_base64(text.substr(0, length - length % 4));
}

} // namespace

void add_salvage(InspectedEntry& out, std::string_view line, const Backdrop& backdrop) {
    const Members members = members_on(line);
    std::optional<Bytes> data;
    out.begin("What can be made out");
    for (const Member& member : members.list) {
        EntryField& field = out.add(std::string(member.name), std::string(member.value));
        if (member.name == "data" && member.value.starts_with('"')) {
            field.value = counted(data.emplace(base64_start(member.value.substr(1), field)).size(), "byte");
        } else if (member.is_whole && !nlohmann::json::accept(member.value)) {
            field.fault = reason::value_not_json();
        }
        if (!member.is_whole) {
            field.fault = reason::value_unended();
        }
    }
    if (!members.rest.empty()) {
        out.add("The rest", std::string(members.rest)).fault =
            reason::line_stops_at(line.size() - members.rest.size() + 1);
    }
    if (!data) {
        return;
    }
    if (out.kind == "ballot") {
        out.begin("Ballot");
        dissect_ballot(out, *data, backdrop);
    } else if (out.kind == "tally") {
        add_fields(out, TallyEntry{*data}, backdrop);
    } else if (out.kind == "decryption") {
        add_fields(out, DecryptionEntry{*data}, backdrop);
    } else {
        out.add("data, as hex", to_hex(*data));
    }
}

} // namespace ciphertally
