#include "app/election/board/entries/fields.hpp"

// Format 2 only adds: each entry has the fields of format 1, and then these.

namespace ciphertally {
namespace {

using Ordered = nlohmann::ordered_json;

// Writing

Ordered spelling(const Digest& hash) {
    return to_hex(hash);
}

Ordered spelling(Moment moment) {
    return moment.time_since_epoch().count();
}

Ordered spelling(Share share) {
    return Ordered::array({share.numerator, share.denominator});
}

Ordered spelling(const Motion& motion) {
    return {{"for", motion.in_favour},
            {"against", motion.against},
            {"share", spelling(motion.share)},
            {"inclusive", motion.inclusive}};
}

Ordered spelling(const TurnoutQuorum& quorum) {
    return {{"share", spelling(quorum.share)}, {"of", quorum.by_weight ? "weight" : "voters"}};
}

template <typename Value>
Ordered spelling(const std::optional<Value>& value) {
    return value ? spelling(*value) : Ordered();
}

void write_more(Ordered& json, const Definition& definition) {
    for (std::size_t i = 0; i < definition.contests.size(); ++i) {
        const Contest& contest = definition.contests[i];
        json["contests"][i].update({{"method", name_of(contest.method)},
                                    {"description", contest.description},
                                    {"descriptions", contest.descriptions},
                                    {"shuffle", contest.shuffle},
                                    {"motion", spelling(contest.motion)},
                                    {"budget", contest.budget},
                                    {"costs", contest.costs}});
    }
    json["description"] = definition.description;
    json["contact"] = definition.contact;
    json["closes"] = spelling(definition.closes);
    json["quorum"] = spelling(definition.quorum);
}

void write_more(Ordered& json, const ElectionEntry& entry) {
    write_more(json, entry.definition);
    json["reserve"] = {{"codes", entry.reserve.codes}, {"weight", entry.reserve.weight}};
    json["box"] = to_hex(entry.box);
}

void write_more(Ordered& json, const CeremonyEntry& entry) {
    json["names"] = entry.names;
}

void write_more(Ordered& json, const RevisionEntry& entry) {
    write_definition(json, entry.definition);
    write_more(json, entry.definition);
}

void write_more(Ordered& json, const AmendmentEntry& entry) {
    json["voter"] = written_voter(entry.voter);
    json["withdrawn"] = spelling(entry.withdrawn);
}

void write_more(Ordered& json, const OpenEntry& entry) {
    json["revision"] = spelling(entry.revision);
    json["key"] = to_hex(entry.key);
    json["time"] = spelling(entry.time.value_or(Moment()));
}

void write_more(Ordered& json, const CloseEntry& entry) {
    json["time"] = spelling(entry.time.value_or(Moment()));
}

template <typename AsInFormat1>
void write_more(Ordered& /*json*/, const AsInFormat1& /*entry*/) {}

// Reading

Moment read_moment(const Field& time) {
    time.expect(std::cmp_less(time.number(), end_of_time.time_since_epoch().count()), "a time before the year 10000");
    return Moment(std::chrono::seconds(time.number()));
}

Share read_share(const Field& share) {
    return {share.item(0).small_number(), share.item(1).small_number()};
}

Motion read_motion(const Field& motion) {
    return {motion["for"].small_number(), motion["against"].small_number(), read_share(motion["share"]),
            motion["inclusive"].flag()};
}

TurnoutQuorum read_quorum(const Field& quorum) {
    const std::string measure = quorum["of"].text();
    quorum["of"].expect(measure == "weight" || measure == "voters", "weight or voters");
    return {read_share(quorum["share"]), measure == "weight"};
}

void read_more(const Field& field, Contest& contest) {
    const std::optional<Method> method = method_named(field["method"].text());
    field["method"].expect(method.has_value(), "a voting method");
    contest.method = *method;
    contest.description = field["description"].text();
    contest.descriptions = field["descriptions"].list(&Field::text);
    contest.shuffle = field["shuffle"].flag();
    contest.motion = field["motion"].unless_null(read_motion);
    contest.budget = field["budget"].number();
    contest.costs = field["costs"].list(&Field::number);
}

void read_more(const Field& line, Definition& definition) {
    for (std::size_t i = 0; i < definition.contests.size(); ++i) {
        read_more(line["contests"].item(i), definition.contests[i]);
    }
    definition.description = line["description"].text();
    definition.contact = line["contact"].text();
    definition.closes = line["closes"].unless_null(read_moment);
    definition.quorum = line["quorum"].unless_null(read_quorum);
}

void read_more(const Field& line, ElectionEntry& entry) {
    entry.version = FormatVersion::two;
    read_more(line, entry.definition);
    entry.reserve = {line["reserve"]["codes"].number(), line["reserve"]["weight"].number()};
    entry.box = line["box"].digest();
}

void read_more(const Field& line, CeremonyEntry& entry) {
    entry.names = line["names"].list(&Field::text);
}

void read_more(const Field& line, RevisionEntry& entry) {
    read_more(line, entry.definition);
}

void read_more(const Field& line, OpenEntry& entry) {
    entry.revision = line["revision"].unless_null(&Field::digest);
    entry.key = line["key"].digest();
    entry.time = read_moment(line["time"]);
}

void read_more(const Field& line, CloseEntry& entry) {
    entry.time = read_moment(line["time"]);
}

template <typename Whole>
void read_more(const Field& /*line*/, Whole& /*entry*/) {}

Entry start_reading(const Field& line) {
    const std::string type = line["type"].text();
    if (type == "revision") {
        return RevisionEntry{definition_in(line)};
    }
    if (type == "amendment") {
        return AmendmentEntry{read_voter(line["voter"]), line["withdrawn"].unless_null(&Field::digest)};
    }
    return fields_of_format_1.read(line);
}

} // namespace

const EntryFields fields_of_format_2 = {[](Ordered& line, const Entry& entry) {
                                            fields_of_format_1.write(line, entry);
                                            std::visit([&](const auto& fields) { write_more(line, fields); }, entry);
                                        },
                                        [](const Field& line) {
                                            Entry entry = start_reading(line);
                                            std::visit([&](auto& fields) { read_more(line, fields); }, entry);
                                            return entry;
                                        }};

} // namespace ciphertally
