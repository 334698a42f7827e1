#include "app/election/board/ballots/ballot_rules.hpp"
#include "app/election/board/box_key.hpp"
#include "app/election/voting/booth.hpp"
#include "app/text/reasons/authority.hpp"
#include "app/text/reasons/board.hpp"
#include "app/text/reasons/model.hpp"
#include "app/text/reasons/voting.hpp"
#include "storage/presence.hpp"
#include "tests/elections/meetings/meeting.hpp"

using namespace ciphertally;
using namespace ciphertally::testing;

TEST_CASE("a stored ballot gets the same receipt again, even after closing", "[receipts]") {
    const Meeting meeting;
    meeting.get_a_key();
    meeting.ok("open e.db");
    const std::string name = meeting.vote("Amara", "Chair=Ada", "first") + ".receipt";
    meeting.vote("Amara", "Chair=Chen", "second");
    meeting.vote("Carmen", "", "late");
    meeting.refuses("cast e.db first --receipts roll.csv", 2, "roll.csv");
    meeting.ok("cast e.db first --receipts taken");
    CHECK(meeting.run("cast e.db first --receipts repeated").status == 1);
    meeting.ok("cast e.db second");
    CHECK(meeting.run("cast e.db first --receipts replaced").status == 1);
    meeting.ok("close e.db");
    CHECK(meeting.run("cast e.db first late --receipts closed").status == 1);
    for (const std::string folder : {"repeated/", "replaced/", "closed/"}) {
        CHECK(meeting.read(folder + name) == meeting.read("taken/" + name));
    }
    CHECK(std::distance(std::filesystem::directory_iterator(meeting / "closed"), {}) == 1);
    CHECK_THAT(meeting.run("audit e.db --receipt taken/" + name).out, gives(reason::claim_receipts));
}

TEST_CASE("a booth takes only its box's receipt for its own ballot", "[receipts]") {
    const Meeting meeting;
    meeting.get_a_key();
    meeting.ok("open e.db");
    const Booth booth(meeting / "e.db", VoterCode(meeting.code_of("Amara")), no_progress());
    const PreparedBallot ballot = booth.prepare(Marks(2), no_progress());
    meeting.write("ballot", text_of(booth.sign(ballot)));
    meeting.ok("cast e.db ballot");
    const ElectionFile election(meeting / "e.db", ElectionFile::Access::read, no_progress());
    Receipt receipt = sign_receipt(election, election.board().size(), ballot.ballot.tracking_code());
    CHECK(booth.is_good(receipt, ballot));
    CHECK_FALSE(booth.is_good(receipt, booth.prepare(Marks(2), no_progress())));
    CHECK_REFUSAL(sign_receipt(election, 1, receipt.code), reason::restored_meanwhile);
    ++receipt.entry;
    CHECK_FALSE(booth.is_good(receipt, ballot));
}

TEST_CASE("after a kill, no receipt is for a ballot that the board lacks", "[receipts]") {
    const Meeting meeting;
    meeting.get_a_key();
    meeting.ok("open e.db");
    const std::string receipt = meeting.vote("Amara", "", "a") + ".receipt";
    kill_at_each_step(meeting, "cast e.db a --receipts .", [&](const Outcome&) {
        CHECK((!std::filesystem::exists(meeting / receipt) || meeting.codes_on_board().size() == 1));
        meeting.run("cast e.db a --receipts .");
        CHECK(read_receipt(meeting / receipt).is_signed_by(meeting.state().box));
    });
}

TEST_CASE("the box takes nothing from the planned closing on", "[closing]") {
    const Meeting meeting;
    meeting.get_a_key();
    RevisionEntry revision{meeting.state().plan->definition()};
    const Moment closes(std::chrono::days(10'000));
    revision.definition.closes = closes;
    meeting.append(revision);
    meeting.refuses("open e.db", 2, reason::closing_in_the_past);

    meeting.append(meeting.state().opening(closes - std::chrono::days(1)));
    CHECK_FALSE(closure(meeting.state(), closes - std::chrono::seconds(1)));
    CHECK(closure(meeting.state(), closes));
    CHECK_THAT(meeting.run("vote e.db --out a --code " + meeting.code_of("Amara")).err, gives(reason::past_closing));
    meeting.refuses("cast e.db a", 1, reason::past_closing);
    meeting.refuses("voter reissue e.db --name Amara", 2, reason::too_late_for_a_code);
    CHECK(meeting.run("close e.db", {}, {.input = "no\n", .on_terminal = true}).status == 0);
}

TEST_CASE("closing by hand warns of an open booth, the planned time and the quorum", "[closing]") {
    const Meeting meeting;
    meeting.ok(meeting.edit(R"("revote")", R"("closes": "9001-01-01 12:00", "quorum": "1/2", "revote")"));
    meeting.get_a_key();
    meeting.ok("open e.db");
    const Confinement declining{.input = "\n", .on_terminal = true};
    const Booth booth(meeting / "e.db", VoterCode(meeting.code_of("Amara")), no_progress());
    {
        const Presence in_the_booth(meeting / "e.db");
        meeting.refuses("close e.db", 1, reason::booth_is_open, declining);
    }
    CHECK_THAT(meeting.run("close e.db", {}, declining).err,
               gives(reason::closing_early) && gives(reason::quorum_missed) && !gives(reason::booth_is_open));
    CHECK_FALSE(booth.closure(no_progress()));
    meeting.ok("close e.db");
    CHECK(booth.closure(no_progress()).value().is(reason::too_late));
}
