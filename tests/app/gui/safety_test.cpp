#include "app/election/authority/exports.hpp"
#include "app/election/board/election_file.hpp"
#include "app/text/reasons/audit.hpp"
#include "app/text/reasons/authority.hpp"
#include "storage/sqlite.hpp"
#include "tests/app/gui/user/user.hpp"
#include "tests/office/lock_probe.hpp"
#include "tests/office/office.hpp"

using namespace ciphertally;
using namespace ciphertally::testing;

TEST_CASE("nothing in the window drops the lock of a commit in progress") {
    const Office office;
    office.open_election();
    User user;
    const Path file = office / "e.db";
    const LockProbe probe(file);
    ElectionFile election(file, ElectionFile::Access::write, no_progress());
    election.amend([&] {
        user.drop({file});
        user.pick("election_tabs", "Voters");
        user.click("export_turnout", {office / "turnout.csv"});
        CHECK_REFUSAL(require_replaceable(file), reason::irreplaceable);
        CHECK(probe.sees_a_writer());

        user.click("export_turnout");
        user.wait_for_listing("e.db");
        CHECK(probe.sees_a_writer());
        user.press("Escape");

        user.click("audit_election");
        CHECK_THAT(user.read("verdict"), gives(reason::verdict_unfinished));
        CHECK(probe.sees_a_writer());
    });
}

TEST_CASE("a wait for another program is shown, and can be cancelled") {
    const Office office;
    office.open_election();
    User user;
    user.drop({office / "e.db"});
    const sqlite::Connection other(office / "e.db", "e.db", no_progress());
    other.execute("BEGIN IMMEDIATE");
    user.click("close_voting");
    user.start("confirm");
    user.wait_until(
        [&] { return user.sees("activity") && user.read("activity").starts_with("Waiting for another program"); });
    user.click("cancel_task");
    CHECK_THAT(user.read("banner"), says("Cancelled"));
}

TEST_CASE("a voter at the officials' computer sees no folder, and replaces no file") {
    const Office office;
    office.open_election();
    User user;
    user.drop({office / "e.db"});
    user.click("open_booth");
    user.type("voter_code", office.code_of("Esther"));
    user.click("begin");
    user.click("review");
    user.click("cast");
    const std::string code = user.read("tracking_code");
    const auto before = office.all_files();
    user.click("save_receipt");
    CHECK_FALSE(user.sees("file_dialog"));
    user.look("booth-places");
    user.click("to_officials");
    CHECK_THAT(user.everything(), !says(office.path()));

    auto after = office.all_files();
    CHECK_THAT(after.extract("e-for-voters/" + code + ".receipt").mapped(), says(code));
    CHECK((after == before));
}

TEST_CASE("no export replaces the codes, or is saved under the ending of another format") {
    const Office office;
    office.open_election();
    User user;
    user.drop({office / "e.db"});
    user.click("audit_election");
    for (const char* name : {"report.pdf", "report.svg"}) {
        user.click("save_report", {office / name});
        CHECK_THAT(user.read("banner"), says("cannot be saved as"));
        CHECK_FALSE(std::filesystem::exists(office / name));
    }
    CHECK_REFUSAL(require_replaceable(office / "codes.csv"), reason::irreplaceable);
}

TEST_CASE("an official backs an election up and restores it, and is asked before a ballot is lost") {
    const Office office;
    office.open_election();
    User user;
    user.drop({office / "e.db"});
    user.click("back_up", {office / "monday.db"});
    CHECK_THAT(user.read("banner"), says("Saved and checked"));
    user.look("backed-up");
    office.vote("Amara", "", "a");
    office.ok("cast e.db a");

    user.menu("menu_restore");
    user.type("restore_copy", office / "monday.db");
    user.type("restore_election", office / "e.db");
    user.look("restore");
    user.click("restore");
    CHECK_THAT(user.read("consequence"), gives(reason::loses_entries));
    user.look("restore-question");
    user.click("keep");
    CHECK(office.codes_on_board().size() == 1);
    user.confirm("restore");
    CHECK(office.codes_on_board().empty());
    CHECK_THAT(user.read("turnout"), says("0 of 5"));
    user.look("restored");
}
