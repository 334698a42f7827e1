#include "app/election/entries.hpp"

#include "app/model/limits.hpp"
#include "app/text/escaping.hpp"
#include "crypto/arithmetic/wire.hpp"
#include "storage/record.hpp"

#include <nlohmann/json.hpp>

namespace ciphertally {
namespace {

using Json = nlohmann::json;
using Ordered = nlohmann::ordered_json;

constexpr std::array<std::string_view, 8> act_names = {"join",  "dealing",   "acceptance", "complaint",
                                                       "share", "rehearsal", "handover",   "opening"};
constexpr std::size_t acts_on_the_board = 5;
constexpr std::size_t most_values = 4'000'000;

// Ballots are nearly all of a record, and their lines are read and written without a JSON parser.
constexpr std::string_view ballot_start = R"({"type":"ballot","prev":")";
constexpr std::string_view ballot_middle = R"(","data":")";
constexpr std::string_view ballot_end = R"("})";

// Writing

Ordered written(const std::vector<Electorate>& by_style) {
    Ordered list = Ordered::array();
    for (const Electorate& part : by_style) {
        list.push_back({{"voters", part.voters}, {"weight", part.weight}});
    }
    return list;
}

void write(Ordered& json, const ElectionEntry& entry) {
    json["version"] = record_version;
    json["nonce"] = to_hex(entry.nonce);
    json["scheme"] = entry.scheme;
    json["security"] = entry.security;
    json["title"] = entry.definition.title;
    json["revote"] = entry.definition.revote;
    json["contests"] = Ordered::array();
    for (const Contest& contest : entry.definition.contests) {
        json["contests"].push_back({{"name", contest.name},
                                    {"options", contest.options},
                                    {"min", contest.min},
                                    {"max", contest.max},
                                    {"mark", contest.mark},
                                    {"blank", contest.blank},
                                    {"seats", contest.seats}});
    }
    json["styles"] = Ordered::array();
    for (const Style& style : entry.definition.styles) {
        json["styles"].push_back({{"name", style.name}, {"contests", style.contests}});
    }
    json["electorate"] = written(entry.by_style);
}

void write(Ordered& json, const VotersEntry& entry) {
    Ordered& list = json["voters"] = Ordered::array();
    for (const ListedVoter& voter : entry.voters) {
        list.push_back(Ordered::array({to_hex(voter.credential), voter.weight, voter.style}));
    }
}

void write(Ordered& json, const CeremonyEntry& entry) {
    json["nonce"] = to_hex(entry.nonce);
    json["threshold"] = entry.quorum.threshold;
    json["trustees"] = entry.quorum.trustees;
    json["parameters"] = to_base64(entry.parameters);
}

void write(Ordered& json, const TrusteeEntry& entry) {
    json["trustee"] = entry.trustee;
    json["data"] = to_base64(entry.data);
    json["signature"] = to_hex(entry.signature);
}

void write(Ordered& json, const SplitEntry& entry) {
    Ordered& list = json["shares"] = Ordered::array();
    for (const Digest& share : entry.shares) {
        list.push_back(to_hex(share));
    }
}

void write(Ordered& json, const KeyEntry& entry) {
    json["data"] = to_base64(entry.key);
    json["proof"] = to_base64(entry.proof);
}

void write(Ordered& json, const OpenEntry& entry) {
    json["election"] = to_hex(entry.election);
}

void write(Ordered& json, const CloseEntry& entry) {
    json["ballots"] = entry.ballots;
    json["turnout"] = written(entry.by_style);
}

void write(Ordered& json, const ResultEntry& entry) {
    json["totals"] = entry.totals.options;
    json["blanks"] = entry.totals.blanks;
}

template <typename OnlyData>
void write(Ordered& json, const OnlyData& entry) {
    json["data"] = to_base64(entry.data);
}

// Reading

/// A value in a line, which complains under its field's name when it is not what is asked for.
class Field {
public:
    Field(const Json& json, std::string_view name) : json_(json), name_(name) {}

    Field operator[](const char* name) const {
        if (!json_.is_object() || !json_.contains(name)) {
            throw Error(ErrorCode::malformed, "the field " + in_quotes(name) + " is missing");
        }
        return {json_[name], name};
    }

    [[nodiscard]] Field item(std::size_t index) const {
        expect(json_.is_array() && index < json_.size(), "a list of the right length");
        return {json_[index], name_};
    }

    template <typename Read>
    [[nodiscard]] auto list(const Read& read) const {
        expect(json_.is_array(), "a list");
        std::vector<std::invoke_result_t<Read, Field>> items;
        for (const Json& item : json_) {
            items.push_back(std::invoke(read, Field(item, name_)));
        }
        return items;
    }

    [[nodiscard]] std::uint64_t number() const {
        expect(json_.is_number_unsigned(), "a whole number");
        return json_.get<std::uint64_t>();
    }

    [[nodiscard]] std::uint32_t small_number() const {
        expect(number() <= UINT32_MAX, "a number below 2^32");
        return number();
    }

    [[nodiscard]] bool flag() const {
        expect(json_.is_boolean(), "true or false");
        return json_.get<bool>();
    }

    [[nodiscard]] std::string text() const {
        expect(json_.is_string(), "text");
        return json_.get<std::string>();
    }

    [[nodiscard]] Digest digest() const { return digest_from_hex(text()); }
    [[nodiscard]] Bytes bytes() const { return from_base64(text()); }

    [[nodiscard]] Signature signature() const {
        expect(text().size() == 2 * sizeof(Signature), "128 hex digits");
        return Reader(from_hex(text())).array<sizeof(Signature)>();
    }

private:
    void expect(bool condition, const char* kind) const {
        if (!condition) {
            throw Error(ErrorCode::malformed, "the field " + in_quotes(name_) + " does not hold " + kind);
        }
    }

    const Json& json_;
    std::string_view name_;
};

Electorate read_electorate(const Field& part) {
    return {part["voters"].number(), part["weight"].number()};
}

ElectionEntry read_election(const Field& line) {
    if (const std::uint64_t version = line["version"].number(); version != record_version) {
        throw Error(version > record_version ? ErrorCode::invalid_input : ErrorCode::malformed,
                    "the record has format version " + std::to_string(version) +
                        ", and this CipherTally reads version " + std::to_string(record_version) + "; use a newer one");
    }
    const auto contest = [](const Field& field) {
        return Contest{field["name"].text(),         field["options"].list(&Field::text), field["min"].small_number(),
                       field["max"].small_number(),  field["mark"].small_number(),        field["blank"].flag(),
                       field["seats"].small_number()};
    };
    const auto style = [](const Field& field) {
        return Style{field["name"].text(),
                     field["contests"].list([](const Field& index) { return std::size_t{index.small_number()}; })};
    };
    ElectionEntry entry;
    entry.nonce = line["nonce"].digest();
    entry.scheme = line["scheme"].text();
    entry.security = line["security"].number();
    entry.definition.title = line["title"].text();
    entry.definition.revote = line["revote"].flag();
    entry.definition.contests = line["contests"].list(contest);
    entry.definition.styles = line["styles"].list(style);
    entry.by_style = line["electorate"].list(read_electorate);
    return entry;
}

Entry read_entry(const Field& line) {
    const std::string type = line["type"].text();
    if (type == "election") {
        return read_election(line);
    }
    if (type == "voters") {
        return VotersEntry{line["voters"].list([](const Field& voter) {
            return ListedVoter{voter.item(0).digest(), voter.item(1).number(), voter.item(2).small_number()};
        })};
    }
    if (type == "ceremony") {
        return CeremonyEntry{line["nonce"].digest(),
                             {line["threshold"].number(), line["trustees"].number()},
                             line["parameters"].bytes()};
    }
    for (std::size_t act = 0; act < acts_on_the_board; ++act) {
        if (type == act_names.at(act)) {
            return TrusteeEntry{static_cast<TrusteeAct>(act), line["trustee"].number(), line["data"].bytes(),
                                line["signature"].signature()};
        }
    }
    if (type == "split") {
        return SplitEntry{line["shares"].list(&Field::digest)};
    }
    if (type == "key") {
        return KeyEntry{line["data"].bytes(), line["proof"].bytes()};
    }
    if (type == "open") {
        return OpenEntry{line["election"].digest()};
    }
    if (type == "ballot") {
        return BallotEntry{line["data"].bytes()};
    }
    if (type == "close") {
        return CloseEntry{line["ballots"].number(), line["turnout"].list(read_electorate)};
    }
    if (type == "tally") {
        return TallyEntry{line["data"].bytes()};
    }
    if (type == "decryption") {
        return DecryptionEntry{line["data"].bytes()};
    }
    require(type == "result", ErrorCode::malformed, "the line's type is not one that a record can hold");
    return ResultEntry{{line["totals"].list(&Field::number), line["blanks"].list(&Field::number)}};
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
            require(++depth <= limits::json_depth, ErrorCode::malformed, "the line is nested too deeply");
            values += 4;
        } else if (symbol == ']' || symbol == '}') {
            depth -= depth > 0 ? 1 : 0;
        } else {
            in_string = symbol == '"';
            values += symbol == ',' || in_string ? 1 : 0;
        }
    }
    require(values <= most_values, ErrorCode::malformed, "the line holds too many values");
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

std::string_view name_of(TrusteeAct act) {
    return act_names.at(static_cast<std::size_t>(act));
}

std::string_view type_of(const Entry& entry) {
    static constexpr std::array<std::string_view, std::variant_size_v<Entry>> types = {
        "election", "voters", "ceremony", "",      "split",      "key",
        "open",     "ballot", "close",    "tally", "decryption", "result"};
    const auto* message = std::get_if<TrusteeEntry>(&entry);
    return message != nullptr ? name_of(message->act) : types.at(entry.index());
}

std::string to_line(const Entry& entry, const Digest& prev) {
    if (const auto* ballot = std::get_if<BallotEntry>(&entry)) {
        std::string line(ballot_start);
        return line.append(to_hex(prev)).append(ballot_middle).append(to_base64(ballot->data)).append(ballot_end);
    }
    Ordered json = {{"type", type_of(entry)}, {"prev", to_hex(prev)}};
    std::visit([&](const auto& fields) { write(json, fields); }, entry);
    return json.dump();
}

ParsedLine parse_line(std::string_view line) {
    require(line.size() <= most_line_bytes, ErrorCode::malformed, "the line is longer than the limit of 32 MiB");
    if (std::optional<ParsedLine> ballot = plain_ballot(line)) {
        return std::move(*ballot);
    }
    require_modest(line);
    const Json json = Json::parse(line, nullptr, false);
    require(json.is_object(), ErrorCode::malformed, "the line is damaged: it is not a JSON object");
    const Field fields(json, "line");
    ParsedLine parsed;
    parsed.entry = read_entry(fields);
    parsed.prev = fields["prev"].digest();
    parsed.canonical = to_line(parsed.entry, parsed.prev) == line;
    return parsed;
}

bool starts_as(std::string_view line, std::string_view type) {
    constexpr std::string_view start = R"({"type":")";
    return line.starts_with(start) && line.substr(start.size()).starts_with(type) &&
           line.substr(start.size() + type.size()).starts_with('"');
}

} // namespace ciphertally
