#include "app/election/authority/new_codes.hpp"
#include "app/text/reasons/authority.hpp"
#include "app/text/reasons/board.hpp"
#include "app/text/reasons/voting.hpp"
#include "tests/elections/meetings/meeting.hpp"

using namespace ciphertally;
using namespace ciphertally::testing;

TEST_CASE("a late voter and a proxy vote, and the withdrawn code does not", "[new codes]") {
    const Meeting meeting;
    meeting.refuses("voter add e.db --name Fay --style guests", 2, reason::too_early_for_a_code);
    meeting.ok("keygen e.db --key e.key");
    meeting.ok("open e.db");
    meeting.vote("Benedikt", "Chair=Ada", "lost");
    const std::string late = meeting.issue("add e.db --name Fay --weight 5 --style MEMBERS");
    const std::string proxy = meeting.issue("reissue e.db --name benedikt --reason proxy-for-Gustav");
    meeting.refuses("voter reissue e.db --name Amara", 1, reason::reserve_used_up);
    meeting.refuses("cast e.db lost", 1, reason::ballot_of_withdrawn_code);

    meeting.ok("export e.db record");
    for (const std::string board : {"e.db", "record"}) {
        meeting.refuses("vote " + board + " --out b --code " + meeting.code_of("Benedikt"), 1, reason::code_withdrawn);
    }
    meeting.ok("vote record --choose Chair=Chen --out late --code " + late);
    meeting.ok("vote e.db --choose Chair=Chen --out proxy --code " + proxy);
    meeting.ok("cast e.db late proxy");
    CHECK_THAT(meeting.ok("status e.db"),
               says("2 of 6 voters") && says("8 of 31") && says("Benedikt was replaced: proxy-for-Gustav"));
    meeting.ok("backup e.db copy.db");
    meeting.ok("close e.db");
    meeting.refuses("voter add e.db --name Hal --style guests", 2, reason::too_late_for_a_code);

    // The members on the roll weigh 5, so this total needs the reserve's room.
    const Outcome decrypted = meeting.run("decrypt e.db --key e.key --format csv");
    CHECK_THAT(decrypted.out, says("Chair,Ada,0\nChair,Björn,0\nChair,Chen,8\n"));
    CHECK_THAT(decrypted.err, gives(reason::voters_added) && gives(reason::codes_replaced));
    CHECK_THAT(meeting.read("record"), !says("proxy-for") && !says("Benedikt") && !says("\"Fay\""));
    CHECK_THAT(meeting.read("e.db"), !says(late) && !says(proxy));
}

TEST_CASE("a new code that cannot be is refused with its reason", "[new codes]") {
    const Meeting meeting;
    meeting.get_a_key();
    meeting.ok("open e.db");
    meeting.vote("Amara", "", "a");
    meeting.ok("cast e.db a");
    meeting.refuses("voter reissue e.db --name Amara", 1, reason::withdrawn_has_voted);
    meeting.refuses("voter reissue e.db --name Nobody", 2, reason::unknown_voter);
    meeting.refuses("voter add e.db --name AMARA --style guests", 2, reason::voter_exists);
    meeting.refuses("voter add e.db --name Fay", 2, reason::style_needed);
    meeting.refuses("voter add e.db --name Fay --style staff", 2, reason::style_needed);
    meeting.refuses("voter add e.db --name Fay --style guests --weight 6", 1, reason::reserve_too_light);
    meeting.refuses("voter add e.db --name Fay --style guests --weight 0", 2, "positive whole number");
    meeting.refuses("voter add e.db --name \u00a0 --style guests", 2, "is empty");

    const Meeting strict("");
    strict.get_a_key();
    strict.refuses("voter reissue e.db --name Amara", 1, reason::no_reserve);
}

TEST_CASE("a voter is found by the name in the table of codes, or by a part that only they have", "[new codes]") {
    const Meeting meeting("--reserve 20");
    meeting.get_a_key();
    ElectionFile election(meeting / "e.db", ElectionFile::Access::write, no_progress());
    for (const char* name : {"Ann (17)", "Ann (18)", "Bo (19)", "=Cy", "t Hart", "'t Hart"}) {
        (void)add_voter(election, name, 1, "guests");
    }
    for (const auto& [typed, name] : {std::pair("ann (17)", "Ann (17)"),
                                      {"18", "Ann (18)"},
                                      {"bo", "Bo (19)"},
                                      {"'=Cy", "=Cy"},
                                      {"'t Hart", "'t Hart"},
                                      {"t Hart", "t Hart"}}) {
        CHECK(reissue_code(election, typed, "").voter == name);
    }
    CHECK_REFUSAL(reissue_code(election, "Ann", ""), reason::ambiguous_voter);
    CHECK_REFUSAL(reissue_code(election, "An", ""), reason::unknown_voter);
    CHECK(new_code_notes(election).size() == 12);
}

TEST_CASE("a new code survives a kill, and is shown only once it is on the board", "[new codes]") {
    const Meeting meeting;
    meeting.get_a_key();
    kill_at_each_step(meeting, "voter add e.db --name Fay --style guests", [&](const Outcome& outcome) {
        CHECK((outcome.out.empty() ? outcome.status != 0 : meeting.listing_of(outcome.out).has_value()));
        const std::size_t added = meeting.state().amendments.entries().size();
        CHECK(meeting.run("voter add e.db --name Fay --style guests").status == (added == 1 ? 2 : 0));
    });
    kill_at_each_step(meeting, "voter reissue e.db --name Amara", [&](const Outcome& outcome) {
        CHECK((outcome.out.empty() ? outcome.status != 0 : meeting.listing_of(outcome.out).has_value()));
        CHECK(meeting.listing_of(meeting.code_of("Amara")).has_value() ==
              (meeting.state().amendments.entries().size() == 1));
        CHECK(meeting.run("audit e.db").status == 3);
    });
}
