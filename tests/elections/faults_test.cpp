#include "app/election/audit/audit.hpp"
#include "app/election/trustees/keyring.hpp"
#include "storage/sqlite.hpp"
#include "tests/office/office.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/seeded_random.hpp"

#include <csignal>
#include <deque>
#include <set>
#include <thread>

using namespace ciphertally;
using namespace ciphertally::testing;
namespace fs = std::filesystem;
using namespace std::chrono_literals;

namespace {

using Clock = std::chrono::steady_clock;

std::multiset<std::string> codes_on_board(const Office& office) {
    const std::vector<std::string> codes = office.codes_on_board();
    return {codes.begin(), codes.end()};
}

std::multiset<std::string> codes_printed(const std::string& out) {
    std::multiset<std::string> codes;
    for (const std::string& line : split(out, '\n')) {
        codes.insert(split(line, ' ').front());
    }
    return codes;
}

Phase phase_of(const Office& office) {
    return ElectionFile(office / "e.db", ElectionFile::Access::read, no_progress()).state().phase;
}

/// Kills a step 50 times, from the same start each time. `after` sees what it printed, and must finish the step.
void kill_repeatedly(const Office& office, const std::string& step, const std::function<void(const Outcome&)>& after) {
    const auto start = office.all_files();
    const Clock::time_point began = Clock::now();
    office.ok(step);
    const auto whole = Clock::now() - began;
    SeededRandom random;
    for (int kills = 0, tries = 0; kills < 50; ++tries) {
        REQUIRE(tries < 1000);
        for (const auto& file : office.all_files()) {
            fs::remove(office / file.first);
        }
        for (const auto& [name, contents] : start) {
            office.write(name, contents);
        }
        const auto untouched = fs::last_write_time(office.path());
        Process process(office.command(step), office.path());
        // Most of a step's time writes nothing, so every other kill waits for its first draft or journal.
        if (tries % 2 == 0) {
            std::this_thread::sleep_for(whole * random.index(1000) / 1000);
        } else {
            std::error_code ignored;
            while (process.is_running() && !fs::exists(office / "e.db-journal", ignored) &&
                   fs::last_write_time(office.path()) == untouched) {
                std::this_thread::sleep_for(50us);
            }
            std::this_thread::sleep_for(1us * random.index(std::size_t{100} << random.index(8)));
        }
        process.send(SIGKILL);
        if (const Outcome outcome = process.wait(); outcome.status == -SIGKILL) {
            ++kills;
            CAPTURE(step, tries);
            after(outcome);
            REQUIRE(audit(office / "e.db", {}, no_progress()).verdict != Verdict::invalid);
        }
    }
}

} // namespace

TEST_CASE("key generation survives being killed", "[kills]") {
    const Office office;
    office.create_plain(2);
    const std::string passphrase = split(office.read("pass"), '\n').front();
    kill_repeatedly(office, "keygen e.db --key e.key", [&](const Outcome&) {
        if (phase_of(office) == Phase::created) {
            office.ok("keygen e.db --key e.key");
        }
        // The key on the board is one whose secret is on disk.
        const ElectionState state = read_state(BoardLines(office / "e.db", no_progress()));
        const HeldKey held = HeldKey::unlock(office / "e.key", bytes_of(passphrase), state);
        REQUIRE(state.plan->scheme().load_secret_key(state.key, held.ring.secret));
    });
}

TEST_CASE("casting, closing and decrypting survive being killed", "[kills]") {
    const Office office;
    office.create_plain(12);
    office.fill_box(12);
    kill_repeatedly(office, "cast e.db box", [&](const Outcome& killed) {
        const auto stored = codes_on_board(office);
        REQUIRE(std::ranges::includes(stored, codes_printed(killed.out)));
        REQUIRE(codes_printed(office.run("cast e.db box").out).size() + stored.size() == 12);
        const auto all = codes_on_board(office);
        REQUIRE((all.size() == 12 && std::ranges::adjacent_find(all) == all.end()));
    });
    kill_repeatedly(office, "close e.db", [&](const Outcome&) {
        if (phase_of(office) != Phase::tallied) {
            office.ok("close e.db");
        }
    });
    kill_repeatedly(office, "decrypt e.db --key e.key", [&](const Outcome&) {
        if (phase_of(office) != Phase::finished) {
            office.ok("decrypt e.db --key e.key");
        }
        REQUIRE(read_state(BoardLines(office / "e.db", no_progress())).totals->votes ==
                std::vector<std::uint64_t>{12, 0});
    });
}

TEST_CASE("several processes cast at once while another closes", "[faults]") {
    const Office office;
    office.create_plain(24, "cl-hsm");
    office.fill_box(24);
    std::multiset<std::string> printed = codes_printed(office.ok("cast e.db box/1"));
    std::deque<Process> processes;
    for (int first = 1; first <= 21; first += 2) {
        std::string line = "cast e.db";
        for (int voter = first; voter < first + 4; ++voter) {
            line += " box/" + std::to_string(voter);
        }
        processes.emplace_back(office.command(line), office.path());
        if (first == 11) {
            processes.front().wait();
            processes.emplace_front(office.command("close e.db"), office.path());
        }
    }
    CHECK(processes.front().wait().status == 0);
    processes.pop_front();
    for (Process& process : processes) {
        const Outcome outcome = process.wait();
        CHECK_THAT(outcome.err, says(" taken, "));
        printed.merge(codes_printed(outcome.out));
    }
    CHECK(printed == codes_on_board(office));
    CHECK_THAT(office.ok("decrypt e.db --key e.key --format csv"),
               says("c,a," + std::to_string(printed.size()) + "\n"));
    office.ok("audit e.db");
}

TEST_CASE("a full disk or a read-only folder gets a clear error, and nothing is lost", "[faults]") {
    const Office office;
    office.create_plain(20);
    office.refuses("keygen e.db --key e.key", 2, "e.key: cannot be written", {.file_bytes = 500});
    office.fill_box(20);
    office.ok("cast e.db box/1");
    office.refuses("cast e.db box", 2, "full", {.file_bytes = fs::file_size(office / "e.db")});
    office.refuses("close e.db", 2, "full", {.file_bytes = 1000});
    office.refuses("export e.db record", 2, "record: cannot be written", {.file_bytes = 1000});
    office.refuses("new n.db --definition board.json --voters 9 --codes n.csv", 2, "n.db", {.file_bytes = 1000});

    fs::permissions(office / "e.db", static_cast<fs::perms>(0666));
    fs::permissions(office.path(), static_cast<fs::perms>(0555));
    office.refuses("cast e.db box", 2, "read-only", {.unprivileged = true});
    office.refuses("export e.db record", 2, "permission denied", {.unprivileged = true});
    CHECK(office.run("audit e.db", {}, {.unprivileged = true}).status == 3);
    fs::permissions(office.path(), fs::perms::owner_all);

    CHECK(codes_printed(office.run("cast e.db box").out).size() == 19);
}

TEST_CASE("a truncated, foreign or newer database gets a clear error, and is left alone", "[faults]") {
    const Office office;
    office.create_plain(200);
    const std::string whole = office.read("e.db");
    office.write("cut.db", whole.substr(0, whole.size() / 2));
    office.write("empty.db", "");
    const Path newer = office.write("newer.db", whole);
    sqlite::Connection(newer, newer, no_progress()).execute("PRAGMA user_version = 2");
    const Path foreign = office.write("foreign.db", "");
    sqlite::Connection(foreign, foreign, no_progress()).execute("CREATE TABLE entries(x)");
    for (const std::string command : {"audit ", "open ", "result ", "status "}) {
        office.refuses(command + "cut.db", 2, "cut.db: the database is damaged or cut short");
        office.refuses(command + "empty.db", 2, "CipherTally election file");
        office.refuses(command + "newer.db", 2, "needs a newer CipherTally");
        office.refuses(command + "foreign.db", 2, "another program's database");
        office.refuses(command + "missing.db", 2, "missing.db: cannot be read");
    }
}

TEST_CASE("an interrupted mock election leaves a sound file", "[faults]") {
    const Office office;
    Process process(office.command("mock e.db --voters 20000 --options 3 --security 112"), office.path());
    while (process.is_running() && !(fs::exists(office / "e.db") && phase_of(office) == Phase::open)) {
        std::this_thread::sleep_for(20ms);
    }
    process.send(SIGINT);
    CHECK(process.wait().status == 130);
    CHECK(office.run("audit e.db").status == 3);
}
