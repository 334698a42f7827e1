#include "app/election/inspection/inspection.hpp"

#include "app/election/board/ballots/ballot.hpp"
#include "app/election/board/ballots/codes.hpp"
#include "app/election/board/entries/lines.hpp"
#include "app/election/board/replay.hpp"
#include "app/election/inspection/fields.hpp"
#include "app/text/numbers.hpp"
#include "app/text/reasons/audit.hpp"
#include "app/text/reasons/inspection.hpp"
#include "app/text/words.hpp"

#include <nlohmann/json.hpp>

namespace ciphertally {
namespace {

constexpr std::array<std::string_view, 19> kind_names = {
    "election",  "voters", "ceremony", "join",  "dealing", "split", "key",        "acceptance", "complaint", "revision",
    "amendment", "open",   "ballot",   "close", "tally",   "share", "decryption", "result",     "unknown"};

void add_chain(InspectedEntry& out, std::string_view line, const ParsedLine& parsed) {
    const std::string known_as = out.kind == "election" ? ": the election's id"
                                 : out.kind == "open"   ? ": the election's fingerprint"
                                 : out.kind == "tally"  ? ": the tally head"
                                                        : "";
    out.begin("Chain");
    out.add("Hash", to_hex(sha256(bytes_of(line))), "SHA-256 of this line" + known_as);
    out.add("Previous hash", to_hex(parsed.prev), "what this entry gives as the hash of the one before");
    if (!parsed.canonical) {
        out.add("Line", std::string(line)).fault = reason::line_misspelled();
    }
}

std::string gist_of_entry(Entry entry) {
    if (auto* ballot = std::get_if<BallotEntry>(&entry)) {
        return tracking_text(Ballot(std::move(ballot->data)).tracking_code());
    }
    if (const auto* election = std::get_if<ElectionEntry>(&entry)) {
        return election->definition.title;
    }
    if (const auto* revision = std::get_if<RevisionEntry>(&entry)) {
        return revision->definition.title;
    }
    if (const auto* ceremony = std::get_if<CeremonyEntry>(&entry)) {
        return with_commas(ceremony->quorum.threshold) + " of " + counted(ceremony->quorum.trustees, "trustee");
    }
    if (const auto* step = std::get_if<TrusteeEntry>(&entry)) {
        return "trustee " + std::to_string(step->trustee);
    }
    if (const auto* amendment = std::get_if<AmendmentEntry>(&entry)) {
        return amendment->withdrawn ? "a code is replaced" : "a late voter";
    }
    const auto* close = std::get_if<CloseEntry>(&entry);
    return close != nullptr ? counted(close->ballots, "ballot") : "";
}

} // namespace

std::span<const std::string_view> entry_kinds() {
    return kind_names;
}

std::size_t kind_of_line(std::string_view line) {
    return std::find_if(kind_names.begin(), kind_names.end() - 1,
                        [&](std::string_view kind) { return starts_as(line, kind); }) -
           kind_names.begin();
}

InspectedEntry inspect(const BoardLine& line, const Backdrop& backdrop) {
    InspectedEntry out{line.position, std::string(kind_names.at(kind_of_line(line.text))), {}};
    ParsedLine parsed;
    try {
        parsed = parse_line(line.text, backdrop.version);
    } catch (const Error& error) {
        out.begin("No entry can be read here");
        out.add("Line", counted(line.text.size(), "byte")).fault = fault_in(line, error);
        out.add("Hash", to_hex(sha256(bytes_of(line.text))), "SHA-256 of this line");
        add_salvage(out, line.text, backdrop);
        return out;
    }
    out.kind = type_of(parsed.entry);
    std::visit([&](const auto& entry) { add_fields(out, entry, backdrop); }, parsed.entry);
    add_chain(out, line.text, parsed);
    return out;
}

InspectedEntry inspect(const BoardLines& lines, std::uint64_t position) {
    Backdrop::Lines earlier;
    std::optional<InspectedEntry> found;
    std::uint64_t last = 0;
    lines.read("Reading up to the entry", [&](const BoardLine& line) {
        last = line.position;
        if (last == position) {
            found = inspect(line, Backdrop(earlier));
            return false;
        }
        for (std::size_t i = 0; i < earlier.size(); ++i) {
            if (starts_as(line.text, Backdrop::kinds.at(i)) && (i > 0 || earlier.at(i).empty())) {
                earlier.at(i) = line.text;
            }
        }
        return true;
    });
    if (!found) {
        reject(reason::about(lines.path().string(), reason::no_such_entry(position, last)));
    }
    return std::move(*found);
}

std::string gist_of(std::string_view line) {
    constexpr std::size_t most_parsed_bytes = 1U << 18;
    if (starts_as(line, "voters")) {
        return counted(std::max<std::ptrdiff_t>(std::ranges::count(line, '[') - 1, 0), "credential");
    }
    if (line.size() > most_parsed_bytes) {
        return size_text(line.size());
    }
    std::string gist = "cannot be read";
    for (const FormatVersion version : {oldest_format, newest_format}) { // The older's fields start the newer's.
        if (!fault_of([&] { gist = gist_of_entry(parse_line(line, version).entry); })) {
            break;
        }
    }
    return gist;
}

std::vector<EntryRun> outline_of(const BoardLines& lines) {
    std::vector<EntryRun> runs;
    lines.read("Listing the entries", [&](const BoardLine& line) {
        if (const std::string_view kind = kind_names.at(kind_of_line(line.text));
            runs.empty() || runs.back().kind != kind) {
            runs.push_back({kind, line.position, 0});
        }
        runs.back().last = line.position;
        return true;
    });
    return runs;
}

std::string outline_json(std::span<const EntryRun> outline) {
    nlohmann::ordered_json runs = nlohmann::ordered_json::array();
    for (const EntryRun& run : outline) {
        runs.push_back({{"kind", run.kind}, {"first", run.first}, {"last", run.last}});
    }
    return nlohmann::ordered_json{
               {"version", 1}, {"entries", outline.empty() ? 0 : outline.back().last}, {"runs", runs}}
               .dump(2) +
           "\n";
}

} // namespace ciphertally
