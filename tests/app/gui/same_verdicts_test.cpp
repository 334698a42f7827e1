#include "app/election/authority/next_step.hpp"
#include "app/election/authority/trustee_desk.hpp"
#include "app/election/voting/booth.hpp"
#include "app/election/voting/challenge.hpp"
#include "app/text/reasons/authority.hpp"
#include "app/text/reasons/trustees.hpp"
#include "app/text/reasons/voting.hpp"
#include "tests/app/gui/user/user.hpp"
#include "tests/office/committee.hpp"

using namespace ciphertally;
using namespace ciphertally::testing;

namespace {

void sit_down(User& user, const Office& trustee, const std::string& record) {
    user.menu("menu_trustee");
    user.drop({trustee / record});
    user.type("trustee_key", trustee / "t.key");
    user.type("passphrase", split(trustee.read("pass"), '\n').front());
}

} // namespace

TEST_CASE("both front ends name the same next step, through a whole election") {
    const Committee all(2, 3, "paillier");
    const Office& authority = all.authority;
    User user;
    const auto both_say = [&](NextStep step, const std::string& command, const std::string& control) {
        CAPTURE(command);
        CHECK(next_step(ElectionFile(authority / "e.db", ElectionFile::Access::read, no_progress())) == step);
        CHECK_THAT(authority.run("status e.db").err, says("Next: " + command));
        user.drop({authority / "e.db"});
        for (const char* other : {"send_to_trustees", "split_key", "open_voting", "close_voting", "result_table"}) {
            CHECK(user.sees(other) == (other == control));
        }
        user.menu("menu_close");
    };
    both_say(NextStep::gather_replies, "write a packet", "send_to_trustees");
    all.send("trustee packet e.db --out", "packet");
    for (const std::size_t j : {1, 2, 3}) {
        all.answer(j, "step packet --number " + std::to_string(j));
        ElectionFile election(authority / "e.db", ElectionFile::Access::write, no_progress());
        collect_reply(election, read_reply(authority / (std::to_string(j) + ".reply")));
    }
    both_say(NextStep::split_key, "ciphertally trustee collect", "split_key");
    authority.ok("trustee collect e.db");
    all.round({1, 2, 3});
    all.round({3});
    both_say(NextStep::gather_replies, "write a packet", "send_to_trustees");
    authority.refuses("open e.db", 2, reason::rehearsal_needed);
    all.round({1});
    both_say(NextStep::open_voting, "ciphertally open", "open_voting");
    authority.ok("open e.db");
    both_say(NextStep::take_ballots, "take ballots", "close_voting");
    authority.ok("close e.db");
    both_say(NextStep::gather_shares, "export the record", "send_to_trustees");

    all.send("export e.db", "record");
    all.answer(1, "decrypt record --for 3");
    const Office& combiner = all.trustee(3);
    combiner.receive(authority, "1.reply");
    const std::string wrong(64, 'a');
    combiner.refuses("trustee combine record 1.reply --key t.key --out r --head " + wrong, 1, reason::other_tally_head);
    sit_down(user, combiner, "record");
    user.type("expected_head", wrong);
    user.pick("combiner", "I do");
    user.click("trustee_go", {combiner / "1.reply"});
    CHECK_THAT(user.read("banner"), gives(reason::other_tally_head));
    user.menu("menu_close");

    all.answer(3, "combine record 1.reply");
    authority.ok("trustee collect e.db 3.reply");
    both_say(NextStep::publish, "publish the record", "result_table");
}

TEST_CASE("both front ends confirm a trustee's own election and no other") {
    const Committee all(2, 2, "elgamal");
    const Office elsewhere;
    const Office& ada = all.trustee(1);
    all.open_voting();
    all.send("export e.db", "real");
    elsewhere.open_election();
    elsewhere.ok("export e.db false");
    ada.receive(elsewhere, "false");

    User user;
    CHECK_THAT(ada.ok("trustee confirm real --key t.key"), gives(reason::confirmed));
    sit_down(user, ada, "real");
    user.look("trustee-confirm");
    user.click("trustee_go");
    CHECK_THAT(user.read("confirmed"), gives(reason::confirmed));
    user.look("trustee-confirmed");

    ada.refuses("trustee confirm false --key t.key", 1, reason::not_your_ceremony);
    sit_down(user, ada, "false");
    user.click("trustee_go");
    CHECK_THAT(user.read("banner"), gives(reason::not_your_ceremony));
    CHECK_FALSE(user.sees("confirmed"));
    user.look("trustee-not-confirmed");

    user.menu("menu_close");
    user.menu("menu_close");
    user.drop({ada / "real"});
    user.click("open_booth");
    CHECK_THAT(user.read("booth_hashes"), says(to_hex(all.seat(1).held.ring.accepted).substr(0, 8)));
}

TEST_CASE("both front ends judge a challenge and a broken chain alike") {
    const Office office;
    office.open_election();
    const Booth booth(office / "e.db", VoterCode(office.code_of("Amara")), no_progress());
    const PreparedBallot shown = booth.prepare({{1, 0, 0}, {}}, no_progress());
    office.write("opened", text_of(challenge_of(shown)));
    office.write("ballot", text_of(booth.sign(shown)));

    User user;
    user.menu("menu_challenge");
    user.type("challenge_record", office / "e.db");
    user.type("challenge_file", office / "opened");
    const auto check_as = [&](const std::string& voter) {
        user.type("challenge_code", office.code_of(voter));
        user.click("check_challenge");
        return "check-challenge e.db opened --code " + office.code_of(voter);
    };
    const auto both_refuse = [&](const std::string& line, const Wording& why) {
        office.refuses(line, 1, why);
        CHECK_THAT(user.read("banner"), gives(why));
        CHECK_FALSE((user.sees("challenge_verdict") || user.sees("result_table")));
    };
    office.ok(check_as("Amara"));
    CHECK(user.sees("challenge_verdict"));
    both_refuse(check_as("Carmen"), reason::anothers_ballot);
    office.ok("cast e.db ballot");
    both_refuse(check_as("Amara"), reason::challenged_ballot_cast);
    user.menu("menu_close");

    office.vote("Carmen", "", "second");
    office.ok("cast e.db second");
    office.ok("close e.db");
    office.ok("decrypt e.db --key e.key");
    office.ok("export e.db record");
    std::string record = office.read("record");
    char& symbol = record[record.find(R"({"type":"ballot")") + 400];
    symbol = symbol == 'A' ? 'B' : 'A';
    user.drop({office.write("record", record)});
    both_refuse("result record", reason::chain_altered);
}
