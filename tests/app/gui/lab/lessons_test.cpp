#include "app/text/reasons/cheats.hpp"
#include "tests/app/gui/user/user.hpp"
#include "tests/office/office.hpp"
#include "tests/support/reasons.hpp"

using namespace ciphertally;
using namespace ciphertally::testing;

TEST_CASE("a teacher walks through a mock's count", "[screenshots]") {
    User user;
    user.menu("menu_light");
    user.click("mock_election");
    user.type("mock_voters", "99");
    user.type("mock_options", "4");
    user.click("run_mock");
    std::map<std::string, std::string> totals;
    for (int row = 0; row < 4; ++row) {
        totals[user.cell("result_table", row, 0)] = user.cell("result_table", row, 1);
    }
    user.click("explain_count");
    CHECK(user.cell("packing_table", 3, 2) == "1000000");
    user.click("count_next");
    CHECK(user.read("first_twin") != user.read("second_twin"));
    CHECK_THAT(user.everything(), says("of the board"));
    user.press("PgDown");
    CHECK_THAT(user.read("product_verdict"), says("99 ballots") && says("equals the tally"));
    CHECK(user.cell("product_table", 0, 4) == user.cell("product_table", 0, 5));
    CHECK(user.cell("product_table", 50, 0) == "49 more");
    CHECK(user.type_size("product_table") > 1.3 * user.type_size("count_next"));
    user.look("counted");
    user.click("count_next");
    const std::string sum = user.read("decrypted");
    user.click("count_next");
    CHECK(sum == "M = " + user.cell("digits_table", 0, 1));
    for (int row = 0; row < 4; ++row) {
        CHECK(user.cell("digits_table", row, 4) == totals.at(user.cell("digits_table", row, 0)));
    }
}

TEST_CASE("a mock of people's votes shows none of their marks, and every cheat on it is caught") {
    User user;
    user.click("mock_election");
    user.drop({user.folder.write("votes.csv", "Lunch\nSoup\nFish & chips\nSoup\nSalad\n")});
    user.pick("custody", "Several");
    user.click("run_mock");
    user.look("count-mock");
    user.click("explain_count");
    const std::string vote = user.read("made_up_vote");
    user.look("count-1");
    user.click("another_vote");
    CHECK(user.read("made_up_vote") != vote);
    user.click("count_next");
    CHECK_THAT(user.everything(), says("not on the board"));
    user.look("count-2");
    user.click("count_next");
    CHECK(user.cell("product_table", 0, 4).empty());
    user.click("count_next");
    CHECK_THAT(user.read("decrypted_by"), says("trustees 2 and 3"));
    user.look("count-4");
    user.click("count_next");
    user.look("count-5");

    user.click("tamper_from_count");
    user.look("tamper-start");
    user.click("try_all_cheats");
    CHECK(user.sees("finding_2"));
    user.pick("cheats", "Change a vote, and");
    CHECK((user.sees("finding_13") && !user.sees("finding_2")));
    user.look("tamper");
    user.pick("cheats", "Announce");
    CHECK(user.read("cheat_verdict") == "Caught by check 19.");
}

TEST_CASE("a ranked election with weights and several ciphertexts is explained before it is counted") {
    const Office office;
    office.write(
        "board.json",
        R"({"title": "Ranked", "contests": [{"name": "Chair", "method": "irv", "options": ["Ada", "Björn", "Chen"]},
                                   {"name": "Dues", "options": ["Raise", "Keep"]}]})");
    office.write("roll.csv", "name,weight\nAmara,1\nBenedikt,30\n");
    office.open_election("--roll roll.csv --scheme elgamal");
    office.vote("Benedikt", "Chair=Chen=1", "b.ballot");
    office.ok("cast e.db b.ballot");
    User user;
    user.click("open_election", {office / "e.db"});
    user.look("count-election");
    user.click("explain_count");
    CHECK_THAT(user.read("packing_table"), says("Chair: Ada above Björn|31|1|"));
    user.look("count-ranked");
    user.pick("count_part", "Ciphertext 2");
    CHECK_THAT(user.read("packing_table"), !says("Ada above Björn"));
    user.pick("count_steps", "3");
    CHECK(user.cell("product_table", 0, 1) == "30");
    CHECK_THAT(user.read("product_verdict"), says("no tally yet"));
    user.look("count-weights");
    user.pick("count_steps", "5");
    CHECK(user.sees("not_yet"));

    user.press("Ctrl+W");
    user.wait_until([&] { return user.sees("tamper"); });
    user.click("tamper");
    user.pick("cheats", "Announce");
    CHECK_THAT(user.read("cheat_obstacle"), gives(reason::cheat_needs_result));
    user.pick("cheats", "Lose a voter");
    user.click("try_cheat");
    CHECK(user.read("cheat_verdict") == "Caught by check 22.");
}
