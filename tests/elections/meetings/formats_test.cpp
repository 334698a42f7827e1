#include "app/import/definitions/definition_file.hpp"
#include "app/text/reasons/board.hpp"
#include "tests/elections/meetings/meeting.hpp"

using namespace ciphertally;
using namespace ciphertally::testing;

namespace {

void copy_fixtures(const Office& office, const std::string& folder) {
    for (const auto& item : std::filesystem::directory_iterator(tests_folder() / "fixtures" / folder)) {
        if (item.is_regular_file()) {
            office.write(item.path().filename().string(), contents_of(item.path()));
        }
    }
}

/// Takes an election of fixtures/v1/phases from where it stands to its result. Voter 1 votes for the lake.
void finish(const Office& office, const std::string& file, const std::string& trustees) {
    const auto phase = [&] { return read_state(BoardLines(office / file, no_progress())).phase; };
    if (phase() == Phase::created) {
        office.ok("keygen " + file + " --key holder.key --force");
    }
    if (phase() < Phase::open) {
        if (!trustees.empty()) {
            office.ok("trustee meet " + file + trustees);
        }
        office.ok("open " + file);
        office.vote("1", "Lake", "ballot", file);
        office.ok("cast " + file + " ballot");
    }
    if (phase() < Phase::tallied) {
        office.ok("close " + file);
    }
    office.ok(trustees.empty() ? "decrypt " + file + " --key holder.key" : "trustee meet " + file + trustees);
}

} // namespace

TEST_CASE("version 1: an election that the release left at any phase is finished in its format", "[fixtures]") {
    using Phases = std::vector<std::string>;
    const std::map<std::string, Phases> stopped = {
        {"holder", {"created", "ready", "closed", "tallied"}},
        {"joint", {"joining", "dealing", "accepting", "ready", "open", "closed", "tallied"}},
        {"split", {"accepting", "tallied"}}};
    for (const auto& [custody, phases] : stopped) {
        for (const std::string& phase : phases) {
            CAPTURE(custody, phase);
            const Office office;
            copy_fixtures(office, "v1/phases/" + custody);
            office.write("pass", contents_of(tests_folder() / "fixtures/v1/pass"));
            const std::string file = phase + ".db";
            office.write("before.db", office.read(file));
            const std::string keys =
                phase.ends_with("ing") ? " joined1.key joined2.key" : " accepted1.key accepted2.key";
            finish(office, file, custody == "holder" ? "" : keys);
            CHECK_THAT(office.ok("audit --json --extends before.db " + file), says(R"("format": 1)"));
            CHECK(office.ok("result --format csv " + file) == "contest,option,total\nWhere,Lake,1\nWhere,Hill,0\n");
        }
    }
}

TEST_CASE("version 1 is still written on request, and refuses all that needs version 2", "[fixtures]") {
    const Meeting meeting("--record-version 1");
    CHECK(meeting.state().version() == FormatVersion::one);
    const std::string create = "new n.db --definition n.json --voters 2 --codes n.csv --record-version ";
    for (const auto& [of_election, of_contest] : {std::pair<std::string, std::string>(R"("description": "d",)", ""),
                                                  {R"("contact": "c",)", ""},
                                                  {R"("closes": "9001-01-01 12:00",)", ""},
                                                  {R"("quorum": "1/2",)", ""},
                                                  {"", R"("description": "d",)"},
                                                  {"", R"("shuffle": true,)"},
                                                  {"", R"("motion": {"for": "a", "against": "b"},)"}}) {
        std::string definition = "{" + of_election + R"("title": "t", "contests": [{)";
        meeting.write("n.json", definition.append(of_contest).append(R"("name": "c", "options": ["a", "b"]}]})"));
        meeting.refuses(create + "1", 2, reason::needs_format_2);
    }
    meeting.write("n.json", meeting.read("board.json"));
    meeting.refuses(create + "1 --reserve 1", 2, reason::needs_format_2);
    meeting.refuses(create + "3", 2, "--record-version");
    meeting.refuses("trustee start e.db --trustees 2/2 --name Ines --name Jo", 2, reason::needs_format_2);
    meeting.refuses(meeting.edit("Chen", "Cheng"), 2, reason::needs_format_2);
    meeting.get_a_key();
    meeting.ok("open e.db");
    meeting.refuses("voter reissue e.db --name Amara", 2, reason::needs_format_2);
    meeting.vote("Amara", "", "a");
    meeting.refuses("cast e.db a --receipts receipts", 2, reason::needs_format_2);
    meeting.ok("cast e.db a");
}

TEST_CASE("version 2: a record, its receipt, checkpoint and part, and the open election that it came from",
          "[fixtures]") {
    const Office office;
    copy_fixtures(office, "v2");
    CHECK_THAT(office.ok("audit finished.jsonl --extends open.db --receipt waiting.receipt"),
               gives(reason::voters_added) && gives(reason::codes_replaced) && says(R"(from "Chem" to "Chen")"));
    CHECK_THAT(office.ok("audit finished.jsonl --checkpoint open.checkpoint"), says("17 entries of your checkpoint"));
    office.ok("audit finished.jsonl --merge finished.part");
    CHECK_THAT(office.ok("result finished.jsonl"), says("Elected: Chen") && says("Rejected: 5 for and 3 against"));
    CHECK((read_definition(office / "board.json") ==
           read_state(BoardLines(office / "open.db", no_progress())).plan->definition()));

    // The ballot takes the place that it has in the record, so the box signs the very same receipt.
    const std::string code = split(office.ok("cast open.db waiting.ballot --receipts ."), '\n').front();
    CHECK(office.read(code + ".receipt") == office.read("waiting.receipt"));
    office.vote("Carmen", "Bylaw=Yes", "carmen", "open.db");
    office.ok("cast open.db carmen");
    office.ok("close open.db");
    CHECK_THAT(office.ok("trustee meet open.db trustee1.key trustee2.key"), says("Passed: 6 for and 3 against"));
}
