#include "app/election/board/entries/fields.hpp"

namespace ciphertally {
namespace {

using Ordered = nlohmann::ordered_json;

// Writing

Ordered written(const std::vector<Electorate>& by_style) {
    Ordered list = Ordered::array();
    for (const Electorate& part : by_style) {
        list.push_back({{"voters", part.voters}, {"weight", part.weight}});
    }
    return list;
}

void write(Ordered& json, const ElectionEntry& entry) {
    json["version"] = static_cast<std::uint64_t>(entry.version);
    json["nonce"] = to_hex(entry.nonce);
    json["scheme"] = entry.scheme;
    json["security"] = entry.security;
    write_definition(json, entry.definition);
    json["electorate"] = written(entry.by_style);
}

void write(Ordered& json, const VotersEntry& entry) {
    Ordered& list = json["voters"] = Ordered::array();
    for (const ListedVoter& voter : entry.voters) {
        list.push_back(written_voter(voter));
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
    json["totals"] = entry.totals.votes;
    json["blanks"] = entry.totals.blanks;
}

// They have no fields here, and read_entry() does not know them.
void write(Ordered& /*json*/, const RevisionEntry& /*entry*/) {}
void write(Ordered& /*json*/, const AmendmentEntry& /*entry*/) {}

template <typename OnlyData>
void write(Ordered& json, const OnlyData& entry) {
    json["data"] = to_base64(entry.data);
}

// Reading

Electorate read_electorate(const Field& part) {
    return {part["voters"].number(), part["weight"].number()};
}

ElectionEntry read_election(const Field& line) {

    ElectionEntry entry;
    entry.version = FormatVersion::one;
    entry.nonce = line["nonce"].digest();
    entry.scheme = line["scheme"].text();
    entry.security = line["security"].number();
    entry.definition = definition_in(line);
    entry.by_style = line["electorate"].list(read_electorate);
    return entry;
}

Entry read_entry(const Field& line) {
    const std::string type = line["type"].text();
    if (type == "election") {
        return read_election(line);
    }
    if (type == "voters") {
        return VotersEntry{line["voters"].list(read_voter)};
    }
    if (type == "ceremony") {
        return CeremonyEntry{line["nonce"].digest(),
                             {line["threshold"].number(), line["trustees"].number()},
                             line["parameters"].bytes()};
    }
    for (const TrusteeAct act :
         {TrusteeAct::join, TrusteeAct::dealing, TrusteeAct::acceptance, TrusteeAct::complaint, TrusteeAct::share}) {
        if (type == name_of(act)) {
            return TrusteeEntry{act, line["trustee"].number(), line["data"].bytes(), line["signature"].signature()};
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
    require(type == "result", ErrorCode::malformed, reason::unknown_entry_type);
    return ResultEntry{{line["totals"].list(&Field::number), line["blanks"].list(&Field::number)}};
}

} // namespace

void write_definition(Ordered& json, const Definition& definition) {
    json["title"] = definition.title;
    json["revote"] = definition.revote;
    json["contests"] = Ordered::array();
    for (const Contest& contest : definition.contests) {
        json["contests"].push_back({{"name", contest.name},
                                    {"options", contest.options},
                                    {"min", contest.min},
                                    {"max", contest.max},
                                    {"mark", contest.mark},
                                    {"blank", contest.blank},
                                    {"seats", contest.seats}});
    }
    json["styles"] = Ordered::array();
    for (const Style& style : definition.styles) {
        json["styles"].push_back({{"name", style.name}, {"contests", style.contests}});
    }
}

Definition definition_in(const Field& line) {
    const auto contest = [](const Field& field) {
        return Contest{field["name"].text(),         field["options"].list(&Field::text), field["min"].small_number(),
                       field["max"].small_number(),  field["mark"].small_number(),        field["blank"].flag(),
                       field["seats"].small_number()};
    };
    const auto style = [](const Field& field) {
        return Style{field["name"].text(),
                     field["contests"].list([](const Field& index) { return std::size_t{index.small_number()}; })};
    };
    return {line["title"].text(), line["revote"].flag(), line["contests"].list(contest), line["styles"].list(style)};
}

Ordered written_voter(const ListedVoter& voter) {
    return Ordered::array({to_hex(voter.credential), voter.weight, voter.style});
}

ListedVoter read_voter(const Field& voter) {
    return {voter.item(0).digest(), voter.item(1).number(), voter.item(2).small_number()};
}

const EntryFields fields_of_format_1 = {
    [](Ordered& line, const Entry& entry) { std::visit([&](const auto& fields) { write(line, fields); }, entry); },
    read_entry};

} // namespace ciphertally
