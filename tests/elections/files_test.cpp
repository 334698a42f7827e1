#include "app/election/board/election_file.hpp"
#include "app/text/reasons/authority.hpp"
#include "app/text/reasons/board.hpp"
#include "storage/sqlite.hpp"
#include "tests/office/office.hpp"

#include <csignal>

using namespace ciphertally;
using namespace ciphertally::testing;
namespace fs = std::filesystem;

namespace {

/// Kills the command after it has written to e.db, and before it removes the journal.
void leave_hot_journal(const Office& office, const std::string& line) {
    const std::string before = office.read("e.db");
    for (int step = 1; office.read("e.db") == before; ++step) {
        fs::remove(office / "e.db-journal");
        REQUIRE(office.run_with("kill=" + std::to_string(step), line).status == -SIGKILL);
    }
    REQUIRE(fs::file_size(office / "e.db-journal") > 0);
}

} // namespace

TEST_CASE("a backup is restored whole beside a hot journal, and over a missing or damaged file", "[files]") {
    const Office office;
    office.create_plain(6);
    office.fill_box(6);
    office.ok("cast e.db box/1");
    CHECK_THAT(office.ok("backup e.db monday.db"), says("1 ballot"));
    CHECK(is_private(office / "monday.db"));
    office.refuses("backup e.db monday.db", 2, "exists already");
    office.refuses("backup e.db ./e.db --force", 2, "given as both");
    const std::vector<std::string> monday = office.codes_on_board();
    office.ok("cast e.db box/2 box/3");
    office.refuses("restore monday.db e.db", 1, reason::loses_entries);
    CHECK_THAT(office.run("restore monday.db e.db").err, says("with 2 ballots"));

    leave_hot_journal(office, "cast e.db box/4 box/5");
    const std::string fate = GENERATE("whole", "missing", "damaged");
    CAPTURE(fate);
    if (fate == "missing") {
        fs::remove(office / "e.db");
    } else if (fate == "damaged") {
        office.write("e.db", "not a database any more");
        office.refuses("restore monday.db e.db", 1, reason::loses_unknown);
    }
    office.ok(fate == "missing" ? "restore monday.db e.db" : "restore monday.db e.db --force");
    CHECK_FALSE(fs::exists(office / "e.db-journal"));
    CHECK(office.codes_on_board() == monday);
    CHECK(office.run("cast e.db box").status == 1);
    office.ok("close e.db");
    CHECK_THAT(office.ok("decrypt e.db --key e.key --format csv"), says("c,a,6\n"));
}

TEST_CASE("a bad backup replaces nothing, and a program that had the file open notices a restore", "[files]") {
    const Office office;
    const Office elsewhere;
    office.open_election();
    elsewhere.open_election();
    office.write("other.db", elsewhere.read("e.db"));
    office.ok("backup e.db early.db");
    office.write("cut.db", office.read("e.db").substr(0, 20'000));
    std::string altered = office.read("e.db");
    office.write("altered.db", altered.replace(altered.find(R"("Ada")") + 1, 3, "Eve"));
    office.refuses("restore cut.db e.db --force", 2, "cut.db: the database is damaged");
    office.refuses("restore altered.db e.db --force", 1, reason::chain_altered);
    office.refuses("backup altered.db copy.db", 1, "altered.db: entry 2");
    office.refuses("restore other.db e.db", 1, reason::loses_other_election);

    office.ok("close e.db");
    ElectionFile stale(office / "e.db", ElectionFile::Access::write, no_progress());
    office.ok("restore early.db e.db --force");
    CHECK_REFUSAL(stale.refresh(), reason::restored_meanwhile);
    office.ok("restore early.db e.db");
}

TEST_CASE("nothing but new and restore replaces an election, and no copy of one passes for a killed new", "[files]") {
    const Office office;
    office.create_plain(2);
    office.fill_box(2);
    office.ok("backup e.db monday.db");
    office.ok("cast e.db box");
    office.refuses("backup monday.db e.db --force", 2, reason::backup_would_lose);
    office.refuses("export monday.db e.db --force", 2, "was not replaced");
    office.refuses("backup e.db e.db-journal", 2, "journal");
    office.ok("backup e.db monday.db --force");

    for (const std::string line : {"backup e.db next.db", "restore monday.db next.db"}) {
        REQUIRE(office.run_with("kill=1", line).status == -SIGKILL);
        office.refuses("new next.db --definition board.json --voters 2 --codes codes.csv", 2,
                       "codes.csv: exists already");
    }

    sqlite::Connection(office / "monday.db", "monday.db", no_progress())
        .execute("DELETE FROM ballots WHERE number = 2");
    office.refuses("restore monday.db e.db --force", 1, reason::ballots_misindexed);
}

TEST_CASE("a kill at any step of a restore leaves the old election or the backup", "[files]") {
    const Office office;
    office.create_plain(2);
    office.fill_box(2);
    office.ok("backup e.db empty.db");
    office.ok("cast e.db box");
    int step = 1;
    for (; office.run_with("kill=" + std::to_string(step), "restore empty.db e.db --force").status != 0; ++step) {
        REQUIRE(step < 50);
        CHECK(office.codes_on_board().size() != 1);
        CHECK(office.run("audit e.db").status == 3);
    }
    CHECK(step > 3);
    CHECK(office.codes_on_board().empty());
}

TEST_CASE("an old journal is never played into a new election, even through a link", "[files]") {
    const Office office;
    office.create_plain(3);
    office.fill_box(3);
    leave_hot_journal(office, "cast e.db box");
    fs::create_symlink("e.db", office / "link.db");
    office.ok("new link.db --force --definition board.json --voters 700 --codes codes.csv");
    CHECK(fs::is_symlink(office / "link.db"));
    CHECK_THAT(office.ok("status e.db"), says("0 of 700 voters"));
    CHECK(office.run("audit e.db").status == 3);
}

TEST_CASE("a reader undoes a killed commit through a link too", "[files]") {
    const Office office;
    office.create_plain(3);
    office.fill_box(3);
    leave_hot_journal(office, "cast e.db box");
    fs::create_symlink("e.db", office / "link.db");
    CHECK_THAT(office.ok("status link.db"), says("0 of 3 voters"));
}

TEST_CASE("a kill at any step of new hides no codes, and does not block the next run", "[files]") {
    const std::string disk = GENERATE("", "fat,");
    const std::string line = "new e.db --definition board.json --roll roll.csv --codes codes.csv";
    int step = 1;
    for (;; ++step) {
        CAPTURE(disk, step);
        const Office office;
        if (office.run_with(disk + "kill=" + std::to_string(step), line).status != -SIGKILL) {
            break;
        }
        // A memory stick has no nameless files, so there the next run clears the draft away.
        for (const auto& [name, contents] : office.all_files()) {
            CHECK((name == "codes.csv" || !disk.empty() || !contents.starts_with("voter,code")));
        }
        if (!fs::exists(office / "e.db")) {
            REQUIRE(office.run_with(disk, line).status == 0);
        }
        CHECK(office.all_files().size() == 5);
        const ElectionFile election(office / "e.db", ElectionFile::Access::read, no_progress());
        CHECK(election.board().find_voter(election.state().key_of(VoterCode(office.code_of("Amara"))).verifying_key()));
    }
    CHECK(step > 4);
}

TEST_CASE("the next run of new removes no codes but those of the killed one", "[files]") {
    const Office office;
    const std::string rest = " --definition board.json --roll roll.csv --codes codes.csv";
    REQUIRE(office.run_with("kill=1", "new e.db" + rest).status == -SIGKILL);
    office.ok("new other.db" + rest);
    office.refuses("new e.db" + rest, 2, "codes.csv: exists already");
    fs::remove(office / "other.db");
    office.refuses("new other.db" + rest, 2, "codes.csv: exists already");
}

TEST_CASE("secrets on a disk that cannot keep them to their owner come with a warning", "[files]") {
    const std::string disk = GENERATE("", "fat");
    const Office office;
    const auto warns = [&](const std::string& line) {
        const Outcome outcome = office.run_with(disk, line);
        CAPTURE(line, outcome.err);
        REQUIRE(outcome.status == 0);
        CHECK(Gives(reason::not_private)(outcome.out + outcome.err) == (disk == "fat"));
    };
    warns("new e.db --definition board.json --roll roll.csv --codes codes.csv --scheme elgamal");
    office.write("t.db", office.read("e.db"));
    warns("keygen e.db --key e.key");
    office.ok("trustee start t.db --trustees 2/2");
    warns("trustee step t.db --key t.key --number 1 --out reply");
    office.ok("open e.db");
    warns("vote e.db --challenge opened --code " + office.code_of("Amara"));
}

TEST_CASE("no file is saved under the ending of another kind of document", "[files]") {
    const Office office;
    office.open_election();
    for (const char* line :
         {"audit e.db --report r.docx", "audit e.db --report r.SVG", "export e.db r.html",
          "status e.db --turnout t.xlsx", "new n.db --definition board.json --voters 5 --codes slips.pdf"}) {
        office.refuses(line, 2, "cannot be saved as");
    }
    for (const std::string name : {"r.html", "r.HTM", "r.txt", "report"}) {
        CHECK(office.run("audit e.db --report " + name).status == 3);
        CHECK(office.read(name).starts_with("<!DOCTYPE html>"));
    }
}

TEST_CASE("a file's name is taken as it is typed", "[files]") {
    const Office office;
    office.open_election();
    const std::string first = office.vote("Amara", "", "[Ada]");
    const std::string second = office.vote("Carmen", "", "[a,b]");
    CHECK(office.ok("cast e.db [Ada] [a,b]") == first + "  [Ada]\n" + second + "  [a,b]\n");
    office.refuses("audit e.db --merge []", 2, "[]: cannot be read");
}

TEST_CASE("a path that is too long for SQLite is called that", "[files]") {
    const Office office;
    office.open_election();
    const std::string deep = std::string(200, 'a') + "/" + std::string(200, 'b') + "/" + std::string(200, 'c') + "/";
    fs::create_directories(office / deep);
    office.write(deep + "e.db", office.read("e.db"));
    for (const std::string& line : {"status " + deep + "e.db", "audit " + deep + "e.db", "backup e.db " + deep + "b.db",
                                    "new " + deep + "n.db --definition board.json --voters 5 --codes n.csv"}) {
        office.refuses(line, 2, "full path is too long");
    }
    office.ok("export e.db " + deep + "record");
    CHECK(office.run("audit " + deep + "record").status == 3);
}
