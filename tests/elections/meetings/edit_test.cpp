#include "app/election/authority/editing.hpp"
#include "app/import/definitions/definition_file.hpp"
#include "app/model/limits.hpp"
#include "app/text/reasons/authority.hpp"
#include "app/text/reasons/board.hpp"
#include "app/text/reasons/model.hpp"
#include "app/text/reasons/trustees.hpp"
#include "tests/elections/meetings/meeting.hpp"

using namespace ciphertally;
using namespace ciphertally::testing;

TEST_CASE("a correction of wording keeps the codes and the key, and everyone sees it", "[edits]") {
    const Meeting meeting;
    meeting.ok("keygen e.db --key e.key");
    const ElectionState before = meeting.state();
    const std::string edit = meeting.edit("Chen", "Cheng");
    CHECK_THAT(meeting.ok(edit), says(R"(from "Chen" to "Cheng")"));
    const auto files = meeting.all_files();
    CHECK_THAT(meeting.ok(edit), says("Nothing changed"));
    CHECK((meeting.all_files() == files));
    CHECK(meeting.state().key_hash == before.key_hash);

    meeting.ok("open e.db");
    meeting.refuses(meeting.edit("Cheng", "Chang"), 2, reason::phase_open);
    meeting.ok("export e.db record");
    meeting.vote("Amara", "Chair=Cheng", "a", "record");
    meeting.ok("cast e.db a");
    meeting.ok("close e.db");
    meeting.refuses(edit, 2, reason::phase_tallied);
    CHECK_THAT(meeting.ok("decrypt e.db --key e.key"), says("Elected: Cheng"));
    CHECK_THAT(meeting.ok("audit e.db"), says(R"(from "Chen" to "Cheng")"));
}

TEST_CASE("any other edit begins again with the live codes, and the old key opens nothing", "[edits]") {
    const Meeting meeting("--reserve 3 --reserve-weight 5");
    meeting.ok("keygen e.db --key old.key");
    const std::string late = meeting.issue("add e.db --name Fay --weight 4 --style guests");
    const std::string proxy = meeting.issue("reissue e.db --name Benedikt");
    const ElectionState before = meeting.state();

    const std::string edit = meeting.edit(R"("Chen")", R"("Chen", "Dara")");
    meeting.refuses(edit, 1, "nothing was changed", {.input = "no\n", .on_terminal = true});
    CHECK(meeting.run(edit, {}, {.input = "edit\n", .on_terminal = true}).status == 0);
    const ElectionState after = meeting.state();
    CHECK((after.phase == Phase::created && after.nonce == before.nonce && after.box != before.box));
    CHECK(after.plan->by_style() == std::vector<Electorate>{{3, 5}, {3, 25}});
    CHECK(after.plan->reserve() == Reserve{1, 1});
    CHECK(meeting.listing_of(late) == std::pair(4UL, 1U));
    CHECK(meeting.listing_of(proxy) == std::pair(3UL, 0U));
    CHECK_FALSE(meeting.listing_of(meeting.code_of("Benedikt")));

    meeting.get_a_key();
    meeting.ok("open e.db");
    meeting.vote("Amara", "Chair=Dara", "a");
    meeting.ok("cast e.db a");
    meeting.ok("status e.db --remind remind.csv");
    CHECK_THAT(meeting.read("remind.csv"),
               says("voter,name,weight,style\nBenedikt,Benedikt,3,members\n") && says("\nFay,,,\n"));
    meeting.ok("close e.db");
    meeting.refuses("decrypt e.db --key old.key", 2, reason::key_of_other_election);
    CHECK(meeting.run("audit e.db").status == 3);
}

TEST_CASE("an edit before the keys are complete, or of the reserve, begins again", "[edits]") {
    const Meeting meeting;
    meeting.ok("trustee start e.db --trustees 2/2");
    meeting.ok(meeting.edit("Board", "Bored"));
    CHECK((meeting.state().phase == Phase::created && !meeting.state().ceremony));
    meeting.get_a_key();
    meeting.ok("edit e.db --definition board.json --reserve 7");
    CHECK((meeting.state().phase == Phase::created && meeting.state().plan->reserve() == Reserve{7, 7}));
    meeting.refuses("edit e.db --definition board.json --reserve-weight 7", 2, reason::reserve_without_codes);
    meeting.refuses("edit e.db --definition board.json --reserve 10001", 2, reason::reserve_too_large);
}

TEST_CASE("an edit never moves a voter to another style's ballot", "[edits]") {
    const Meeting meeting;
    Definition definition = meeting.state().plan->definition();
    const Style members = definition.styles[0];
    const Style guests = definition.styles[1];
    const auto with = [&](const std::vector<Style>& styles) {
        definition.styles = styles;
        meeting.write("board.json", definition_to_json(definition));
        return std::string("edit e.db --definition board.json");
    };
    meeting.refuses(with({members}), 2, reason::style_dropped);
    meeting.refuses(with({{"others", {0}}, members}), 2, reason::style_dropped);
    meeting.ok(with({{"unused", {1}}, guests, members}));
    CHECK(meeting.listing_of(meeting.code_of("Amara")) == std::pair(1UL, 2U));
    CHECK(meeting.listing_of(meeting.code_of("Dmitri")) == std::pair(20UL, 1U));

    // These have one structure, but the guests' style has moved up into the place of one without voters.
    meeting.get_a_key();
    meeting.ok(with({guests, {"others", {1}}, members}));
    CHECK(meeting.listing_of(meeting.code_of("Dmitri")) == std::pair(20UL, 0U));
    meeting.get_a_key();
    meeting.ok(with({{"visitors", {1}}, {"others", {1}}, members}));
    CHECK(meeting.state().revisions.size() == 1);

    meeting.ok(with({}));
    CHECK(meeting.state().plan->by_style() == std::vector<Electorate>{{5, 26}});
    meeting.refuses(with({members, guests}), 2, reason::styles_need_new_roll);
}

TEST_CASE("an impossible edit is refused, and so is a revision past the limit", "[edits]") {
    const Meeting meeting;
    meeting.get_a_key();
    meeting.refuses(meeting.edit(R"("revote")", R"("quorum": "4/3", "revote")"), 2, reason::impossible_share);
    meeting.refuses(meeting.edit("4/3", "most"), 2, reason::share_misspelled);
    meeting.refuses(meeting.edit(R"("quorum": "most")", R"("closes": "2001-01-01 12:00")"), 2,
                    reason::closing_in_the_past);
    meeting.refuses("new n.db --definition board.json --roll roll.csv --codes n.csv", 2, reason::closing_in_the_past);
    meeting.refuses(meeting.edit("2001-01-01", "9001-02-30"), 2, "a date and time that exist");

    ElectionFile election(meeting / "e.db", ElectionFile::Access::write, no_progress());
    Definition definition = election.state().plan->definition();
    election.amend([&] {
        while (election.state().revisions.size() < limits::revisions) {
            election.append(RevisionEntry{definition});
        }
    });
    definition.title = "Once more";
    CHECK_REFUSAL(effect_of_edit(election, definition, {}), reason::past_limit);
}

TEST_CASE("an election or its record will do for a definition, but lends neither its codes nor a past closing",
          "[edits]") {
    const Meeting meeting;
    meeting.get_a_key();
    meeting.ok(meeting.edit(R"("revote")",
                            R"("description": "Two\nlines", "contact": "Ida", "quorum": "60%", "quorum_of": "voters",
        "shuffle": true, "closes": "9001-03-01T20:00:00+05:45", "revote")"));
    meeting.ok("export e.db record");
    Definition definition = read_definition(meeting / "board.json");
    for (const std::string source : {"e.db", "record"}) {
        CHECK((parse_definition(definition_to_json(definition_in_file(meeting / source, no_progress())), "") ==
               definition));
        meeting.ok("plan " + source + " --roll roll.csv");
    }

    definition.closes = Moment(std::chrono::days(1));
    meeting.append(RevisionEntry{definition});
    meeting.ok("new next.db --definition e.db --roll roll.csv --codes next.csv");
    const ElectionState next = read_state(BoardLines(meeting / "next.db", no_progress()));
    definition.closes.reset();
    CHECK((next.plan->definition() == definition && next.nonce != meeting.state().nonce));
}

TEST_CASE("an edit survives a kill", "[edits]") {
    const Meeting meeting;
    meeting.get_a_key();
    const std::string late = meeting.issue("add e.db --name Fay --style guests");
    for (const std::string& options : {std::string(R"("Cheng")"), std::string(R"("Cheng", "Dara")")}) {
        const Definition before = meeting.state().plan->definition();
        const std::string edit = meeting.edit('"' + before.contests[0].options[2] + '"', options);
        const Definition after = read_definition(meeting / "board.json");
        kill_at_each_step(meeting, edit, [&](const Outcome& outcome) {
            const Definition found = meeting.state().plan->definition();
            CHECK((found == after || (found == before && outcome.status != 0)));
            CHECK((meeting.listing_of(late) && meeting.listing_of(meeting.code_of("Amara"))));
            CHECK(meeting.run("audit e.db").status == 3);
        });
    }
}
