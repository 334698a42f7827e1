#include "tests/app/gui/user/user.hpp"
#include "tests/app/gui/user/widgets.hpp"
#include "tests/support/process.hpp"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QLineEdit>
#include <QTableView>

using namespace ciphertally::testing;

namespace {

std::string finished_record() {
    return contents_of(tests_folder() / "fixtures/v2/finished.jsonl");
}

void browse(User& user, const std::filesystem::path& file) {
    user.menu("menu_browse");
    shown_widget<QLineEdit>("fileNameEdit").setText(QString::fromStdString(file));
    shown_widget<QDialog>("file_dialog").accept();
    user.wait_for_work();
}

void wait_for_entry(const User& user, const std::string& title) {
    user.wait_until([&] { return user.read("entry_title") == title; });
}

void go_to(User& user, const std::string& number, const std::string& kind) {
    user.type("entry_number", number + "\n");
    wait_for_entry(user, "Entry " + number + ": " + kind);
}

} // namespace

TEST_CASE("a packed record is browsed by number, kind, tracking code and credential") {
    User user;
    user.folder.write("r.jsonl", finished_record());
    REQUIRE(Process({"/bin/sh", "-c", "gzip r.jsonl"}, user.folder.path()).wait().status == 0);
    browse(user, user.folder / "r.jsonl.gz");
    CHECK(user.read("entry_count") == "Entries: 22");
    CHECK(user.read("entry_title") == "Entry 1: election");
    user.look("record-election");
    go_to(user, "8", "key");
    CHECK_THAT(user.read("entry_fields"), says("Seed|") && says("Δ_K|"));
    user.look("record-key");

    user.pick("entry_kind", "ballot");
    CHECK(user.read("entry_count") == "Of this kind: 3 of 22 entries");
    wait_for_entry(user, "Entry 14: ballot");
    CHECK(user.read("field_value") == user.cell("entries", 0, 2));
    user.look("record-ballot");

    user.type("entry_search", user.cell("entries", 1, 2) + "\n");
    CHECK(user.read("entry_count") == "Matches: 1 of 22 entries");
    wait_for_entry(user, "Entry 16: ballot");
    shown_widget<QTableView>("entry_fields").selectRow(4);
    CHECK(user.read("field_name") == "Credential, in full");
    user.click("copy_field");
    const std::string credential = QApplication::clipboard()->text().toStdString();
    CHECK(credential.size() == 64);
    user.type("entry_search", credential + "\n");
    CHECK_THAT(user.read("entries"), says("16|ballot") && (says("|voters|") || says("|amendment|")));

    go_to(user, "22", "result");
    CHECK(user.read("entry_count") == "Entries: 22");
    user.type("entry_number", "23\n");
    CHECK_THAT(user.everything(), says("the last is entry 22"));
}

TEST_CASE("a row of the ballot board leads to its entry") {
    User user;
    user.drop({user.folder.write("r.jsonl", finished_record())});
    user.pick("election_tabs", "Ballot board");
    user.wait_until([&] { return user.read("board_count") == "Ballots on the board: 3"; });
    const std::string code = user.cell("board", 2, 1);
    shown_widget<QTableView>("board").selectRow(2);
    user.click("browse_record");
    CHECK(user.read("entry_title") == "Entry 17: ballot");
    CHECK(user.read("field_value") == code);
}

TEST_CASE("a damaged entry shows what can be read, and where that ends") {
    User user;
    std::string record = finished_record();
    record[record.find(R"({"type":"ballot")") + 700] = '*';
    browse(user, user.folder.write("r.jsonl", record));
    CHECK(user.cell("entries", 13, 2) == "cannot be read");
    go_to(user, "14", "ballot");
    CHECK(user.sees("entry_damage"));
    CHECK_THAT(user.read("entry_fields"), says("Credential|") && says("stops being base64"));
    user.look("record-damaged");
    go_to(user, "16", "ballot");
    CHECK_FALSE(user.sees("entry_damage"));
}
