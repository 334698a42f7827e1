#include "tests/app/gui/user/user.hpp"

using namespace ciphertally::testing;

TEST_CASE("an auditor tells an honest record from forged ones") {
    User user;
    user.click("mock_election");
    user.look("mock-start");
    user.type("mock_voters", "12");
    user.click("run_mock");
    CHECK_THAT(user.read("mock_verdict"), says("equal the plain count") && says("audit passed"));
    CHECK(user.cell("result_table", 0, 1) + " ✓" == user.cell("result_table", 0, 2));
    user.look("mock");
    const auto honest = user.folder / "honest.jsonl";
    user.click("export_final_record", {honest});

    user.click("tamper");
    user.pick("cheats", "Announce");
    user.click("try_cheat");
    user.click("audit_forgery");
    CHECK_THAT(user.read("verdict"), says("Failed"));
    CHECK_THAT(user.read("checks"), says("19|✗ Failed"));
    CHECK(user.cell("faults", 0, 0) == "19");
    user.look("audit-tampered");

    user.menu("menu_audit");
    user.look("audit-start");
    user.click("audit_file_choose", {honest});
    user.click("run_audit");
    CHECK(user.read("verdict") == "Valid: all 19 checks passed.");
    CHECK_THAT(user.read("checks"), !says("Failed") && !says("Waiting"));
    user.look("audit-valid");
    user.click("save_report", {user.folder / "report.html"});
    CHECK_THAT(contents_of(user.folder / "report.html"), says("all 19 checks passed"));

    user.click("more_checks");
    user.type("expected_fingerprint", std::string(64, 'a'));
    user.click("run_audit");
    CHECK_THAT(user.read("checks"), says("20|✗ Failed"));
    user.type("expected_fingerprint", "");

    std::string record = contents_of(honest);
    char& symbol = record[record.find(R"("data":")", record.find(R"({"type":"ballot")")) + 300];
    symbol = symbol == 'A' ? 'B' : 'A';
    const auto forged = user.folder.write("forged.jsonl", record);
    user.type("audit_file", forged);
    CHECK_FALSE(user.sees("verdict"));
    user.click("run_audit");
    CHECK_THAT(user.read("verdict"), says("Failed"));
    CHECK_THAT(user.read("checks"), says("13|✗ Failed"));
    user.look("audit-forged");
}

TEST_CASE("a mock election replays a cast-vote file") {
    User user;
    user.menu("menu_mock");
    user.drop({user.folder.write("votes.csv", "Lunch\nSoup\nFish & <b>chips</b>\nSoup\n")});
    user.click("run_mock");
    CHECK(user.read("result_table") == "Soup|2|2 ✓|66.7%||elected\nFish & <b>chips</b>|1|1 ✓|33.3%||\n");
    user.look("mock-file");
}

TEST_CASE("a file that is no election gets a sentence in the page") {
    User user;
    user.click("open_election", {user.folder.write("letter.txt", "Dear all")});
    CHECK_THAT(user.read("banner"), says("letter.txt"));
    user.look("not-an-election");
}

TEST_CASE("long work can be cancelled, and the window can be closed during it") {
    User user;
    user.menu("menu_mock");
    user.type("mock_voters", "50000");
    user.start("run_mock");
    user.wait_until([&] { return user.sees("activity") && user.read("activity").starts_with("Encrypting"); });
    user.look("mock-running");
    user.click("cancel_task");
    CHECK_THAT(user.read("banner"), says("Cancelled"));

    user.start("run_mock");
    user.close_window();
    CHECK(user.is_window_open());
    user.start("confirm");
    user.wait_until([&] { return !user.is_window_open(); });
}
