#include "app/election/audit/audit.hpp"
#include "app/election/authority/backup.hpp"
#include "app/election/trustees/trustee_files.hpp"
#include "app/election/voting/ballot_files.hpp"
#include "app/election/voting/challenge.hpp"
#include "app/import/cast_votes/cast_votes.hpp"
#include "app/import/definitions/definition_file.hpp"
#include "app/import/rolls/roll_file.hpp"
#include "storage/key_file.hpp"
#include "storage/sqlite.hpp"
#include "tests/office/lock_probe.hpp"
#include "tests/office/office.hpp"

#include <csignal>
#include <future>
#include <set>
#include <sqlite3.h>
#include <thread>

using namespace ciphertally;
using namespace ciphertally::testing;
namespace fs = std::filesystem;
using namespace std::chrono_literals;

TEST_CASE("nothing that is pointed at an election file drops the lock of a commit in progress", "[sharing]") {
    const Office office;
    office.open_election();
    const Path file = office / "e.db";
    fs::create_symlink(file, office / "link");
    fs::create_hard_link(file, office / "twin");
    const Definition definition = read_definition(office / "board.json");
    const auto cast_folder = [&](const Path& /*name*/) {
        ElectionFile second(file, ElectionFile::Access::write, no_progress());
        cast_files(
            second, ballot_files(std::array{office.path()}), [](const Path&, const Admission&) {}, no_progress());
    };
    const std::map<std::string, std::function<void(const Path&)>> readers = {
        {"recognises", [](const Path& name) { (void)BoardFile::recognises(name); }},
        {"audit", [](const Path& name) { (void)audit(name, {}, no_progress()); }},
        {"audit part", [](const Path& name) { (void)read_parts({&name, 1}); }},
        {"definition", [](const Path& name) { (void)read_definition(name); }},
        {"roll", [&](const Path& name) { (void)read_roll(name, definition); }},
        {"cast votes", [](const Path& name) { (void)read_cast_votes(name); }},
        {"key file", [](const Path& name) { (void)KeyFile::open(name, bytes_of("pass")); }},
        {"reply", [](const Path& name) { (void)read_reply(name); }},
        {"packet", [](const Path& name) { (void)read_packet(name, no_progress()); }},
        {"challenge", [&](const Path& name) { (void)check_challenge(file, name, {}, no_progress()); }},
        {"backup", [&](const Path& name) { back_up(name, office / "copy", Overwrite::allow, no_progress()); }},
        {"folder of ballots", cast_folder}};

    const LockProbe probe(file);
    ElectionFile election(file, ElectionFile::Access::write, no_progress());
    CHECK_FALSE(probe.sees_a_writer());
    election.amend([&] {
        for (const auto& reader : readers) {
            for (const char* name : {"e.db", "link", "twin"}) {
                CAPTURE(reader.first, name, error_of([&] { reader.second(office / name); }));
                REQUIRE(probe.sees_a_writer());
            }
        }
        contents_of(file); // What none of them may do, and the probe must notice.
        CHECK_FALSE(probe.sees_a_writer());
    });
}

namespace {

/// Holds up the next close that SQLite makes on this thread, as a busy machine might.
thread_local std::function<void()> before_closing;

int close_slowly(int descriptor) {
    if (const auto pause = std::exchange(before_closing, nullptr)) {
        pause();
    }
    return close(descriptor);
}

} // namespace

TEST_CASE("a lock that is taken while another thread closes the file is kept", "[sharing]") {
    const Office office;
    office.open_election();
    const Path file = office / "e.db";
    sqlite3_vfs* system = sqlite3_vfs_find(nullptr);
    system->xSetSystemCall(system, "close", reinterpret_cast<sqlite3_syscall_ptr>(close_slowly));
    const LockProbe probe(file);
    BoardFile writer(file, BoardFile::Access::write, no_progress());
    std::optional<BoardFile> reader(std::in_place, file, BoardFile::Access::read, no_progress());

    const bool is_a_look = GENERATE(true, false);
    std::promise<void> closing;
    std::promise<void> locked;
    auto closer = std::async(std::launch::async, [&] {
        before_closing = [&] {
            closing.set_value();
            locked.get_future().wait_for(300ms); // It runs out where the writer rightly waits for this close.
        };
        is_a_look ? (void)BoardFile::recognises(file) : reader.reset();
    });
    closing.get_future().wait();
    writer.transaction([&] {
        locked.set_value();
        closer.get();
        CHECK(probe.sees_a_writer());
    });
    system->xSetSystemCall(system, "close", nullptr);
}

TEST_CASE("threads and processes share one election file, and every acknowledged ballot is on the board", "[sharing]") {
    constexpr std::size_t voters = 90;
    const Office office;
    office.create_plain(voters, "elgamal");
    office.fill_box(voters);
    const Path file = office / "e.db";

    std::atomic<bool> is_over = false;
    const auto watch = [&](const std::string& copy) {
        std::size_t faults = 0;
        do {
            faults += audit(file, {}, no_progress()).verdict == Verdict::invalid ? 1 : 0;
            back_up(file, office / copy, Overwrite::allow, no_progress());
            for (int look = 0; look < 200; ++look) {
                faults += BoardLines(file, no_progress()).is_database() ? 0 : 1;
            }
        } while (!is_over);
        return faults;
    };
    const auto cast = [&](std::size_t first) {
        std::multiset<std::string> codes;
        for (std::size_t voter = first; voter <= voters; voter += 3) {
            ElectionFile election(file, ElectionFile::Access::write, no_progress());
            const std::array files{office / ("box/" + std::to_string(voter)), file};
            cast_files(
                election, files,
                [&](const Path&, const Admission& receipt) {
                    if (receipt.accepted()) {
                        codes.insert(tracking_text(receipt.code));
                    }
                },
                no_progress());
        }
        return codes;
    };
    std::array watchers{std::async(std::launch::async, watch, "copy1"), std::async(std::launch::async, watch, "copy2")};
    std::array casters{std::async(std::launch::async, cast, 1), std::async(std::launch::async, cast, 2)};

    std::multiset<std::string> acknowledged;
    for (std::size_t voter = 3; voter <= voters; voter += 6) {
        Process first(office.command("cast e.db box/" + std::to_string(voter)), office.path());
        Process second(office.command("cast e.db box/" + std::to_string(voter + 3)), office.path());
        for (const std::string& code : split(first.wait().out + second.wait().out, '\n')) {
            acknowledged.insert(code);
        }
    }
    std::ranges::for_each(casters, &std::future<std::multiset<std::string>>::wait);
    is_over = true;
    for (auto& caster : casters) {
        acknowledged.merge(caster.get());
    }
    CHECK(watchers[0].get() + watchers[1].get() == 0);
    const std::vector<std::string> stored = office.codes_on_board();
    CHECK(acknowledged.size() == voters);
    CHECK(acknowledged == std::multiset(stored.begin(), stored.end()));
}

TEST_CASE("a wait for another program's lock is shown, and ends at an interrupt", "[sharing]") {
    const Office office;
    office.open_election();
    office.vote("Amara", "", "a");
    const std::string codes = office.read("codes.csv");
    const sqlite::Connection other(office / "e.db", "e.db", no_progress());
    other.execute("BEGIN EXCLUSIVE");
    for (const char* line : {"cast e.db a", "close e.db", "audit e.db", "status e.db", "export e.db r", "backup e.db b",
                             "new e.db --force --definition board.json --voters 3 --codes codes.csv"}) {
        CAPTURE(line);
        Process process(office.command(line), office.path());
        for (int waits = 0; process.errors().empty() && waits < 500; ++waits) {
            std::this_thread::sleep_for(20ms);
        }
        REQUIRE_THAT(process.errors(), says("Waiting for another program"));
        process.send(SIGINT);
        CHECK(process.wait().status == 130); // Had it gone on waiting, it would have ended with 2.
    }
    CHECK(office.read("codes.csv") == codes);
}
