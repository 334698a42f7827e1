#include "app/text/reasons/methods.hpp"
#include "tests/app/gui/user/user.hpp"
#include "tests/support/reasons.hpp"

using namespace ciphertally;
using namespace ciphertally::testing;

TEST_CASE("one file is counted under several methods side by side") {
    User user;
    user.menu("menu_mock");
    user.drop({user.folder.write(
        "town.blt", "3 1\n4 1 2 0\n2 2 3 0\n1 2 0\n4 3 2 0\n1 1 0\n0\nLeft\n<b>Centre</b>\nRight\nTown\n")});
    user.click("mock_star");
    user.click("run_mock");
    CHECK_THAT(user.everything(), says("the method star needs scores"));

    for (const char* box : {"mock_star", "mock_schulze", "mock_irv"}) {
        user.click(box);
    }
    user.click("run_mock");
    CHECK_THAT(user.read("mock_verdict"), says("equal the plain count") && says("audit passed"));
    CHECK_THAT(user.read("methods_table"),
               says("Left|elected: 5|10|5\n<b>Centre</b>|3|elected: 14|3\nRight|4|10|elected: 4\n"));
    CHECK_THAT(user.everything(), gives(reason::first_choices_published));
    user.look("mock-side-by-side");

    user.pick("mock_views", "Each method");
    user.pick("result_contest", "Instant runoff");
    CHECK_THAT(user.read("result_table_2"), says("Round 2|Right|6|+2") && says("Exhausted|1|+1"));
    user.look("mock-runoff");
}

TEST_CASE("made-up voters fund a budget") {
    User user;
    user.menu("menu_mock");
    user.type("mock_voters", "12");
    user.click("mock_points");
    user.click("run_mock");
    CHECK_THAT(user.everything(), says("at least one method"));
    user.click("mock_budget");
    user.click("run_mock");
    CHECK_THAT(user.read("mock_verdict"), says("equal the plain count"));
    CHECK_THAT(user.read("result_table_2"), says("30,000|"));
    user.look("mock-budget");
}
