#include "tests/app/gui/user/user.hpp"
#include "tests/support/catch.hpp"

#include <cstdlib>

using namespace ciphertally;
using namespace ciphertally::testing;

namespace {

void turn_to_voters(User& user) {
    user.drop({user.folder.write("club.json",
                                 R"({"title": "Club", "contests": [{"name": "Chair", "options": ["Ida", "Jon"]}]})")});
    user.click("next");
}

void drop_owners(User& user) {
    user.drop({user.folder.write("owners.csv", "Name;Flat no.;Area;Town\nJi\xF8\xED Dvo\xF8\xE1k;4;61,5;Brno\n"
                                               "Eva Nov\xE1;5;48;Brno\nPetr \xC8"
                                               "ech;7;90;Zl\xEDn\n")});
}

std::filesystem::path workbook(const std::string& name) {
    return tests_folder() / "app/import/workbooks/files" / name;
}

} // namespace

TEST_CASE("the manual's picture of a reading", "[screenshots]") {
    User user;
    turn_to_voters(user);
    drop_owners(user);
    CHECK(user.is_drawn("doubt_2"));
    const char* pictures = std::getenv("CIPHERTALLY_PICTURES");
    user.photograph("reading", (pictures != nullptr ? pictures : user.folder.path()) / "reading-roll.png");
}

TEST_CASE("an official mends a roll's encoding and weights from its warnings") {
    User user;
    turn_to_voters(user);
    drop_owners(user);
    CHECK_THAT(user.read("doubt_1"), says("Windows-1252") && says("Jiøí Dvoøák"));
    CHECK_THAT(user.read("doubt_2"), says("\"Area\" holds numbers"));
    CHECK_THAT(user.read("roll_verdict"), says("Each has one vote"));
    CHECK(user.read("role_3") == "Left out");
    user.look("reading-warnings");

    user.pick("reading_encoding", "Central European (windows");
    CHECK(user.cell("reading_rows", 0, 1) == "Jiří Dvořák");
    user.click("doubt_1_other");
    CHECK(user.read("role_3") == "Weight");
    CHECK_THAT(user.read("doubt_1"), says("multiplied by 10"));
    user.pick("role_2", "Id");
    CHECK_THAT(user.read("roll_verdict"), says("add up to 1,995"));

    while (!user.sees("election_file")) {
        user.click("next");
    }
    user.type("election_file", user.folder / "e.db");
    user.click("next");
    CHECK_THAT(contents_of(user.folder / "e-codes.csv"), says("Jiří Dvořák (4),"));
}

TEST_CASE("a roll that cannot be read, or needs a choice, keeps its controls and cannot be used") {
    User user;
    turn_to_voters(user);
    user.drop({user.folder.write("r.csv", "name,B shares\n\xC2\xB1\x8E\x52\x93\x63,2\n")});
    CHECK_THAT(user.read("reading_failure"), says("name its encoding"));
    user.look("reading-failure");
    user.pick("reading_encoding", "Japanese");
    CHECK_THAT(user.read("doubt_1"), says("may hold weights"));
    user.click("next");
    CHECK_THAT(user.read("banner"), says("no errors"));
    user.look("reading-choice");
    user.click("doubt_1_ignore");
    CHECK_FALSE(user.sees("doubt_1"));
    CHECK_THAT(user.read("roll_verdict"), says("roll: 1."));

    user.click("roll_file_choose", {workbook("odfpy.ods")});
    CHECK(user.read("reading_sheet") == "Members");
    CHECK(user.cell("reading_rows", 1, 1) == "00017");
    user.look("reading-workbook");
    user.pick("reading_sheet", "Unsolved");
    CHECK_THAT(user.read("reading_failure"), says("no stored value"));
    CHECK_FALSE(user.sees("roll_verdict"));
    user.pick("reading_sheet", "Ballots");
    CHECK_THAT(user.read("roll_errors"), says("also in row 2"));
    user.look("reading-errors");
    user.pick("reading_sheet", "Old");
    CHECK_THAT(user.read("roll_verdict"), says("roll: 1."));
}

TEST_CASE("cast votes are counted by the sheet and the roles that the user chose") {
    User user;
    user.menu("menu_mock");
    user.drop({workbook("xlsxwriter.xlsx")});
    user.pick("reading_sheet", "Ballots");
    CHECK(user.read("reading_rows") == "2|Ann\n3|Ann\n4|Ann\n5|Bo\n");
    user.click("run_mock");
    CHECK_THAT(user.read("result_table"), says("Ann|3") && says("Bo|1"));

    user.drop({user.folder.write("lunch.csv", "Timestamp,Lunch,Table\n2027-03-01 12:00,\"Soup, Fish\",3\n"
                                              "2027-03-01 12:01,Soup,1\n2027-03-01 12:05,Fish,5\n")});
    CHECK(user.read("role_1") == "Left out");
    user.look("reading-votes");
    user.pick("role_2", "Several choices");
    user.pick("role_3", "Number of voters");
    user.click("run_mock");
    CHECK_THAT(user.read("result_table"), says("Fish|8") && says("Soup|4"));
    user.click("turn_view");
    CHECK(user.read("role_3") == "Number of voters");
}

TEST_CASE("a table of many columns has a list of roles above each column in view") {
    std::string header = "name";
    for (int i = 2; i <= 3000; ++i) {
        header += ",c" + std::to_string(i);
    }
    User user;
    turn_to_voters(user);
    user.drop({user.folder.write("wide.csv", header + "\nIda" + std::string(2999, ',') + "7\n")});
    CHECK_FALSE(user.sees("role_3000"));
    user.click("reading_rows");
    user.press("Down");
    user.press("End");
    user.pick("role_3000", "Weight");
    CHECK_THAT(user.read("roll_verdict"), says("add up to 7"));
    CHECK(user.is_drawn("role_3000"));
}

TEST_CASE("warnings, errors and a refusal together still fit the window") {
    User user;
    turn_to_voters(user);
    user.drop({user.folder.write("r.csv", "name,Area,Rooms,Cars\nZo\xEB,1,2,3\nZo\xEB,4,5,6\n")});
    user.click("next");
    CHECK(user.is_drawn("doubt_1"));
    CHECK(user.is_drawn("roll_errors"));
    user.look("reading-crowded");
}
