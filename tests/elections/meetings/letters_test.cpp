#include "app/election/authority/new_election.hpp"
#include "tests/elections/meetings/meeting.hpp"

using namespace ciphertally;
using namespace ciphertally::testing;

TEST_CASE("letters and reminders have every column of a roll, however it was saved", "[letters]") {
    const Office office;
    office.write("board.json", R"({"title": "t", "contests": [{"name": "c", "options": ["a", "b"]}]})");
    office.write("roll.csv",
                 GENERATE(as<std::string>(),
                          "Name,Address,Code,Phone\nZoë,\"1 High St,\nFlat \"\"B\"\"\",N1,+44\nAbe,,,\n",
                          "\xef\xbb\xbfMembers, 2027;;;\r\n;;;\r\nName;Address;Code;Phone\r\nZoë;\"1 High St,\nFlat "
                          "\"\"B\"\"\";N1;+44\r\n;;;\r\nAbe;;;\r\n\r\n",
                          "Name\tAddress\tCode\tPhone\nZo\xeb\t\"1 High St,\nFlat \"\"B\"\"\"\tN1\t+44\nAbe"));
    const std::string create = "new e.db --definition board.json --roll roll.csv --codes codes.csv --letters ";
    office.refuses(create + "codes.csv", 2, "given as both");
    office.ok(create + "letters.csv");
    const std::string zoe = "Zoë,\"1 High St,\nFlat \"\"B\"\"\",N1,'+44";
    CHECK(office.read("letters.csv") == "Name,Address,Code (roll),Phone,code\n" + zoe + "," + office.code_of("Zoë") +
                                            "\nAbe,,,," + office.code_of("Abe") + "\n");
    CHECK(is_code_table(office / "letters.csv"));

    office.ok("status e.db --remind remind.csv");
    CHECK(office.read("remind.csv") == "voter,Name,Address,Code (roll),Phone\nAbe,Abe,,,\nZoë," + zoe + "\n");
    CHECK((is_private(office / "letters.csv") && is_private(office / "remind.csv") && is_private(office / "e.db")));
    office.ok("export e.db record");
    CHECK_THAT(office.read("record"), !says("High St"));
}

TEST_CASE("after a kill, the letters and the codes are those of the election", "[letters]") {
    const Office office;
    const std::string create = "new e.db --definition board.json --voters 1 --codes codes.csv --letters letters.csv";
    kill_at_each_step(office, create, [&](const Outcome&) {
        if (!std::filesystem::exists(office / "e.db")) {
            office.ok(create);
        }
        CHECK(office.read("letters.csv") == office.read("codes.csv"));
        const ElectionFile election(office / "e.db", ElectionFile::Access::read, no_progress());
        CHECK(election.roll()(election.state().key_of(VoterCode(office.code_of("1"))).verifying_key()));
    });
}
