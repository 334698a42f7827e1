#include "app/election/board/ballots/ballot.hpp"
#include "app/election/board/ballots/codes.hpp"
#include "app/election/board/election_file.hpp"
#include "app/election/board/entries/lines.hpp"
#include "app/election/inspection/backdrop.hpp"
#include "app/election/inspection/dissection.hpp"
#include "app/election/inspection/entry_index.hpp"
#include "app/text/reasons/board.hpp"
#include "app/text/reasons/inspection.hpp"
#include "crypto/proofs/ballot_proof.hpp"
#include "tests/office/office.hpp"
#include "tests/support/catch.hpp"

#include <nlohmann/json.hpp>

#include <set>

using namespace ciphertally;
using namespace ciphertally::testing;

namespace {

Path fixture(const std::string& name) {
    return tests_folder() / "fixtures" / name;
}

/// Two trustees, a revision, two amendments and three ballots, of which entry 14 is the first.
struct Sample {
    Path file = fixture("v2/finished.jsonl");
    std::vector<std::string> lines = split(contents_of(file), '\n');
    Backdrop backdrop{{lines[0], lines[2], lines[7], lines[10]}};
    Ballot ballot = ballot_on(lines[13], newest_format).value();

    [[nodiscard]] InspectedEntry with_ballot(const Bytes& bytes) const {
        return inspect({14, to_line(BallotEntry{bytes}, {}, newest_format)}, backdrop);
    }
};

std::map<std::string, EntryField> fields_of(const InspectedEntry& entry) {
    std::map<std::string, EntryField> fields;
    for (const EntrySection& section : entry.sections) {
        for (const EntryField& field : section.fields) {
            fields.emplace(field.label, field);
        }
    }
    return fields;
}

std::string fault_text(const InspectedEntry& entry) {
    const std::optional<Message> fault = entry.first_fault();
    return fault ? fault->text() : "";
}

} // namespace

TEST_CASE("every entry of an honest board is decoded to its last byte") {
    std::set<std::string> kinds;
    for (const char* name : {"v2/finished.jsonl", "v2/methods.jsonl", "v1/phases/split/tallied.db",
                             "v1/schemes/paillier.jsonl", "v1/schemes/ou.jsonl", "v1/schemes/bcp.jsonl",
                             "v1/schemes/cl-hsm-2k.jsonl", "v1/schemes/elgamal-linear.jsonl"}) {
        EntryIndex index(fixture(name));
        index.build(no_progress());
        for (std::uint64_t position = 1; position <= index.size(); ++position) {
            CAPTURE(name, position);
            const InspectedEntry entry = index.inspect(position, no_progress());
            CHECK(fault_text(entry).empty());
            CHECK_FALSE(fields_of(entry).contains("Data"));
            CHECK(std::ranges::count(entry_kinds(), entry.kind) == 1);
            kinds.insert(entry.kind);
        }
    }
    CHECK(kinds.size() == entry_kinds().size() - 2); // All but a complaint, and the unknown.
}

TEST_CASE("a ballot's fields are those that the verifier reads") {
    const Sample sample;
    const ElectionState state = read_state(BoardLines(sample.file, no_progress()));
    const BallotHeader& header = sample.ballot.header();
    const ReceivedBallot received{&state.plan->layout().relation_of(header.style), header.proof_context(),
                                  sample.ballot.proved()};
    const ProvedBallot proved = decode_ballots(*state.key, {&received, 1}).front().ballot.value();
    auto fields = fields_of(inspect(BoardLines(sample.file, no_progress()), 14));

    CHECK(fields["Tracking code"].value == tracking_text(sample.ballot.tracking_code()));
    CHECK(fields["Credential"].value == to_hex(header.credential));
    CHECK(fields["Fingerprint"].value == to_hex(state.fingerprint));
    CHECK(fields["Sequence number"].value == std::to_string(header.sequence));
    for (const auto& [name, ciphertext] : {std::pair("", proved.c[0]), std::pair("T: ", proved.rounds[0].T[0])}) {
        for (const Symbol& element : symbols_of(*state.key, ciphertext)) {
            CHECK(fields[name + element.symbol].value == numbers_text(element.value));
        }
    }
    CHECK(fields["A"].value == to_hex(proved.A.encode()));
    CHECK(fields["S"].value == to_hex(proved.rounds[0].S.encode()));
    CHECK(fields["U1"].value == to_hex(proved.U1.encode()));
    CHECK(fields["U0"].value == to_hex(proved.U0.encode()));
    CHECK(fields["z"].value == numbers_text(proved.rounds[0].z));
    CHECK(fields["u"].value == proved.rounds[0].u[0][0].get_str());
    CHECK(fields["ζ"].value == proved.rounds[0].zeta.get_str());
    CHECK(fields["τ"].value == proved.tau.get_str());
}

TEST_CASE("a damaged ballot shows where it stops making sense") {
    const Sample sample;
    const Bytes& whole = sample.ballot.bytes();
    for (std::size_t size = 0; size < whole.size(); size += 37) {
        const InspectedEntry cut = sample.with_ballot({whole.begin(), whole.begin() + size});
        CHECK(cut.first_fault().value().gives(reason::data_ends_within));
    }
    Bytes longer = whole;
    longer.push_back(0);
    CHECK(sample.with_ballot(longer).first_fault().value().gives(reason::data_left_over));

    Bytes bad_point = whole;
    bad_point.at(ballot_header_bytes + sample.backdrop.plan->sizes().ciphertext_bytes + Point::size - 1) = 0xff;
    auto fields = fields_of(sample.with_ballot(bad_point));
    CHECK(fields["A"].fault.has_value());
    CHECK(fields["τ"].value == fields_of(sample.with_ballot(whole))["τ"].value);

    std::string line = sample.lines[13];
    line[400] = '*';
    fields = fields_of(inspect({14, line}, sample.backdrop));
    CHECK(fields["data"].fault.value().is(reason::base64_stops_at));
    CHECK(fields["Credential"].value == to_hex(sample.ballot.header().credential));
    CHECK_FALSE(fields.contains("Tracking code"));
    CHECK(
        inspect({14, line.substr(0, 300), true}, sample.backdrop).first_fault().value().gives(reason::record_cut_off));
}

TEST_CASE("no damage to a line keeps it from being shown, with or without the entries before it") {
    const Sample sample;
    const Backdrop none;
    const Backdrop keyless({sample.lines[0], "", "", ""});
    for (std::size_t i = 0; i < 22; ++i) {
        const std::string& whole = sample.lines[i];
        const bool loads_parameters = starts_as(whole, "key") || starts_as(whole, "ceremony");
        for (std::size_t place = 1; place < whole.size(); place += loads_parameters ? 211 : 1 + whole.size() / 60) {
            CAPTURE(i, place);
            CHECK(inspect({i + 1, whole.substr(0, place)}, sample.backdrop).first_fault().has_value());
            std::string line = whole;
            line[place] = "9\"\xff,0"[place % 5];
            for (const Backdrop* backdrop : {&sample.backdrop, &none, &keyless}) {
                CHECK(nlohmann::json::accept(entry_json(inspect({i + 1, line}, *backdrop))));
            }
            CHECK_NOTHROW(gist_of(line));
        }
    }
}

TEST_CASE("the index finds tracking codes and credentials, and notices a changed file") {
    const Sample sample;
    const ScratchFolder folder;
    std::string saved = "\xef\xbb\xbf";
    for (const std::string& line : sample.lines) {
        saved += line + "\r\n\n";
    }
    EntryIndex index(folder.write("record", saved));
    index.build(no_progress());
    const auto find = [&](const std::string& typed) { return find_entries(index, typed, no_progress()); };
    CHECK(find(tracking_text(sample.ballot.tracking_code()).substr(0, 14)) == std::vector<std::uint64_t>{14});
    const std::string credential = to_hex(sample.ballot.header().credential);
    const std::vector<std::uint64_t> found = find(credential);
    CHECK(found.front() < 13); // It was listed before voting opened.
    CHECK(std::ranges::count(found, 14) == 1);
    CHECK(find(credential.substr(0, 12)) == found);
    CHECK(find(std::string(64, '0')).empty());
    CHECK_ERROR(find("?"), "start of a tracking code");
    CHECK_ERROR(index.inspect(23, no_progress()), "the last is entry 22");

    folder.write("record", saved.substr(3));
    CHECK_ERROR(index.inspect(14, no_progress()), "has changed");
}

TEST_CASE("show lists a board, and decodes an entry") {
    const Office office;
    const Sample sample;
    office.write("r.jsonl", contents_of(sample.file));
    const auto outline = nlohmann::json::parse(office.ok("show r.jsonl --json"));
    CHECK(outline["entries"] == 22);
    CHECK(outline["runs"][3] == nlohmann::json{{"kind", "join"}, {"first", 4}, {"last", 5}});
    const Outcome ballot = office.run("show - --entry 14", {}, {.input = office.read("r.jsonl")});
    CHECK_THAT(ballot.out, says("Tracking code: " + tracking_text(sample.ballot.tracking_code())));
    CHECK_THAT(ballot.err, gives(reason::only_decoded));
    const auto result = nlohmann::json::parse(office.ok("show r.jsonl --entry 22 --json"));
    CHECK(result["kind"] == "result");
    CHECK(result["fault"].is_null());
    office.refuses("show r.jsonl --entry 23", 2, reason::no_such_entry);

    office.write("hostile.jsonl", "{\"type\":\"\x1b[2J\",\"prev\":1}\n");
    const Outcome hostile = office.run("show hostile.jsonl --entry 1");
    CHECK_THAT(hostile.out, says("\\x1b[2J"));
    CHECK((hostile.out + hostile.err).find('\x1b') == std::string::npos);
}
