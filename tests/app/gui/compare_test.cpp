#include "tests/app/gui/user/user.hpp"

using namespace ciphertally::testing;

TEST_CASE("a researcher compares schemes, and reloads the run") {
    User user;
    user.click("compare_schemes");
    user.look("compare-start");
    user.click("tick_none");
    user.click("measure");
    CHECK_THAT(user.read("banner"), says("at least one scheme"));
    user.pick("schemes", "cl-hsm");
    user.pick("schemes", "elgamal");
    user.click("level_112");
    user.click("operations");
    for (const std::string operation : {"keygen", "add", "decrypt", "ballot", "verify"}) {
        user.click("operation_" + operation);
    }
    user.click("measure");
    CHECK_THAT(user.read("bars"), says("cl-hsm · level 112") && says("elgamal · level 128"));
    user.look("compare-bars");
    user.click("export_image", {user.folder / "bars.png"});
    CHECK(contents_of(user.folder / "bars.png").substr(1, 3) == "PNG");

    user.pick("compare_tabs", "Curves");
    CHECK_THAT(user.read("curves"), says("cl-hsm, 112: ") && says("cl-hsm, 128: "));
    user.look("compare-curves");
    user.pick("against", "against the message");
    CHECK_THAT(user.read("curves"), says("two or more message sizes"));

    user.pick("compare_tabs", "My election");
    user.type("projected_voters", "500");
    user.click("project");
    CHECK_THAT(user.read("projection"), says("cl-hsm|") && says("elgamal|"));
    user.look("compare-projection");

    user.pick("compare_tabs", "Table");
    const std::string measured = user.read("measurements");
    user.sort("measurements", 1);
    CHECK(user.cell("measurements", 1, 1) == "112");
    user.sort("measurements", 1);
    CHECK(user.cell("measurements", 1, 1) == "128");
    user.look("compare-table");
    user.click("export_csv", {user.folder / "run.csv"});
    CHECK_THAT(contents_of(user.folder / "run.csv"), says("cl-hsm,112,"));

    user.menu("menu_close");
    CHECK_THAT(user.read("consequence"), says("not saved"));
    user.click("keep");
    user.click("save_run", {user.folder / "run.json"});
    user.menu("menu_close");
    user.click("compare_schemes");
    user.click("load_run", {user.folder / "run.json"});
    user.pick("compare_tabs", "Table");
    CHECK(user.read("measurements") == measured);

    user.pick("experiment", "Paper");
    user.start("measure");
    user.wait_until([&] { return !user.read("measurements").empty(); });
    CHECK_THAT(user.read("origin"), says("other hardware"));
    user.look("compare-paper");
    user.press("Esc");
    CHECK_THAT(user.read("banner"), says("Cancelled"));
    CHECK_FALSE(user.read("measurements").empty());
}
