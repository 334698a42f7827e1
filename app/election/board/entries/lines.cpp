#include "app/election/board/entries/lines.hpp"

#include "app/election/board/entries/fields.hpp"
#include "app/model/limits.hpp"
#include "storage/record.hpp"

namespace ciphertally {
namespace {

constexpr std::size_t most_values = 4'000'000;

// Ballots are nearly all of a record, and their lines are read and written without a JSON parser.
constexpr std::string_view ballot_start = R"({"type":"ballot","prev":")";
constexpr std::string_view ballot_middle = R"(","data":")";
constexpr std::string_view ballot_end = R"("})";

const EntryFields& fields_of(FormatVersion version) {
    switch (version) {
    case FormatVersion::one:
        return fields_of_format_1;
    case FormatVersion::two:
        return fields_of_format_2;
    }
    throw std::logic_error("an election has a format without fields");
}

FormatVersion stated_version(const Field& election) {
    const std::uint64_t number = election["version"].number();
    if (const auto version = format_numbered(number)) {
        return *version;
    }
    throw Refusal(number == 0 ? ErrorCode::malformed : ErrorCode::invalid_input,
                  reason::newer_record(number, static_cast<std::uint64_t>(newest_format)));
}

/// Bounds what the parser would allocate, before it does.
void require_modest(std::string_view line) {
    std::size_t depth = 0;
    std::size_t values = 0;
    bool in_string = false;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const char symbol = line[i];
        if (in_string) {
            i += symbol == '\\' ? 1 : 0;
            in_string = symbol != '"';
        } else if (symbol == '[' || symbol == '{') {
            require(++depth <= limits::json_depth, ErrorCode::malformed, reason::line_too_deep);
            values += 4;
        } else if (symbol == ']' || symbol == '}') {
            depth -= depth > 0 ? 1 : 0;
        } else {
            in_string = symbol == '"';
            values += symbol == ',' || in_string ? 1 : 0;
        }
    }
    require(values <= most_values, ErrorCode::malformed, reason::line_too_crowded);
}

nlohmann::json object_on(std::string_view line) {
    require_modest(line);
    nlohmann::json json = nlohmann::json::parse(line, nullptr, false);
    require(json.is_object(), ErrorCode::malformed, reason::line_not_json);
    return json;
}

std::optional<ParsedLine> plain_ballot(std::string_view line) {
    const std::size_t data = ballot_start.size() + 2 * sizeof(Digest) + ballot_middle.size();
    if (line.size() < data + ballot_end.size() || !line.starts_with(ballot_start) || !line.ends_with(ballot_end) ||
        !line.substr(0, data).ends_with(ballot_middle)) {
        return std::nullopt;
    }
    const std::string_view encoded = line.substr(data, line.size() - data - ballot_end.size());
    if (encoded.find('"') != std::string_view::npos || line.find('\\') != std::string_view::npos) {
        return std::nullopt;
    }
    Bytes bytes = from_base64(encoded);
    return ParsedLine{BallotEntry{std::move(bytes)},
                      digest_from_hex(line.substr(ballot_start.size(), 2 * sizeof(Digest)))};
}

} // namespace

std::string to_line(const Entry& entry, const Digest& prev, FormatVersion version) {
    if (const auto* ballot = std::get_if<BallotEntry>(&entry)) {
        std::string line(ballot_start);
        return line.append(to_hex(prev)).append(ballot_middle).append(to_base64(ballot->data)).append(ballot_end);
    }
    nlohmann::ordered_json json = {{"type", type_of(entry)}, {"prev", to_hex(prev)}};
    fields_of(version).write(json, entry);
    return json.dump();
}

ParsedLine parse_line(std::string_view line, FormatVersion version) {
    require(line.size() <= most_line_bytes, ErrorCode::malformed, reason::line_too_long);
    if (std::optional<ParsedLine> ballot = plain_ballot(line)) {
        return std::move(*ballot);
    }
    const nlohmann::json json = object_on(line);
    const Field fields(json, "line");
    if (fields["type"].text() == "election") {
        version = stated_version(fields);
    }
    ParsedLine parsed;
    parsed.entry = fields_of(version).read(fields);
    parsed.prev = fields["prev"].digest();
    parsed.canonical = to_line(parsed.entry, parsed.prev, version) == line;
    return parsed;
}

std::string packet_line(ByteView letters) {
    return nlohmann::ordered_json{{"type", "packet"}, {"data", to_base64(letters)}}.dump();
}

Bytes letters_on(std::string_view packet_line) {
    return Field(object_on(packet_line), "line")["data"].bytes();
}

bool starts_as(std::string_view line, std::string_view type) {
    constexpr std::string_view start = R"({"type":")";
    return line.starts_with(start) && line.substr(start.size()).starts_with(type) &&
           line.substr(start.size() + type.size()).starts_with('"');
}

} // namespace ciphertally
