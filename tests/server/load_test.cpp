#include "app/server/http/daemon.hpp"
#include "tests/server/served.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/reasons.hpp"
#include "tests/support/seeded_random.hpp"

#include <csignal>
#include <list>

using namespace ciphertally;
using namespace ciphertally::testing;

namespace {

std::map<std::string, std::size_t> verdicts_of(const std::vector<Crowd::Attempt>& attempts) {
    std::map<std::string, std::size_t> counts;
    for (const Crowd::Attempt& attempt : attempts) {
        ++counts[attempt.answer.verdict()];
    }
    return counts;
}

void wait_for_answers(const Crowd& crowd, std::size_t count, Process& server) {
    while (crowd.answered() < count && server.is_running()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

/// Closes the election, and audits it against the receipt of every ballot that was acknowledged.
void audit_against(const Office& office, const std::vector<Answer>& acknowledged) {
    Arguments receipts = {"--receipt"};
    for (const Answer& answer : acknowledged) {
        receipts.push_back(office.write(std::to_string(receipts.size()) + ".receipt", answer["receipt"]));
    }
    (void)office.run("close e.db");
    office.ok("decrypt e.db --key e.key");
    office.ok("audit e.db", receipts);
}

} // namespace

TEST_CASE("of many ballots at once from one voter, one is stored") {
    const PlainPoll poll(2);
    const Served served(poll);
    const std::vector<std::string> copies(40, poll.ballots[0]);
    const std::vector<Crowd::Attempt> attempts = Crowd(served.port, copies, 40).wait();
    CHECK(verdicts_of(attempts) == std::map<std::string, std::size_t>{{"200", 39}, {"201", 1}});
    CHECK(std::ranges::all_of(attempts, [&](const auto& one) { return one.answer.body == attempts[0].answer.body; }));

    std::vector<std::string> rivals;
    while (rivals.size() < 4) {
        rivals.push_back(ballots_for(poll / "e.db", poll / "codes.csv")[1]);
    }
    CHECK(verdicts_of(Crowd(served.port, rivals, 4).wait()) ==
          std::map<std::string, std::size_t>{{"201", 1}, {"409 already_voted", 3}});
    CHECK(poll.codes_on_board().size() == 2);
}

TEST_CASE("slow and idle connections make way for a class behind the same address") {
    const PlainPoll poll(30);
    // With few descriptors, the server has room for few connections.
    Process server(poll.command("serve e.db --listen 127.0.0.1:0"), poll.path(), {.open_files = 200});
    const std::uint16_t port = port_of(server);
    std::list<Client> loiterers;
    const std::array<std::string, 4> beginnings = {"", "GET /api/v1/election HTTP/1.1\r\nHost: b",
                                                   Client::announcement(poll.ballots[0].size()) + "CTB",
                                                   "GET /api/v1/record HTTP/1.1\r\nHost: box\r\n\r\n"};
    for (std::size_t i = 0; i < 600; ++i) {
        loiterers.emplace_back(port).send(beginnings[i % beginnings.size()]);
    }
    CHECK(verdicts_of(Crowd(port, poll.ballots, 30).wait()) == std::map<std::string, std::size_t>{{"201", 30}});
    CHECK(loiterers.front().was_cut());
}

TEST_CASE("readers who wait for a locked file leave room for others") {
    const PlainPoll poll(1);
    Process server(poll.command("serve e.db --listen 127.0.0.1:0"), poll.path(), {.open_files = 200});
    const std::uint16_t port = port_of(server);
    {
        BoardFile lock(poll / "e.db", BoardFile::Access::write, no_progress());
        lock.replace_with(lock, [] { return false; }); // It stays locked, even to readers.
        std::list<Client> readers;
        for (std::size_t i = 0; i < 300; ++i) {
            readers.emplace_back(port).send("GET /api/v1/results HTTP/1.1\r\nHost: box\r\n\r\n");
        }
        CHECK(Client(port).get("/nothing").verdict() == "404 not_found");
    }
    CHECK(Client(port).cast(poll.ballots[0]).status == 201);
}

TEST_CASE("unfinished bodies make way for a ballot") {
    const Office office;
    office.create_plain(1);
    const Served served(office); // Before voting opens, it must allow for the longest ballot that there can be.
    office.ok("keygen e.db --key e.key");
    office.ok("open e.db");
    office.vote("1", "c=a", "ballot");
    std::list<Client> hoarders;
    for (std::size_t held = 0; held < 2 * http::most_held_bytes; held += most_ballot_bytes) {
        hoarders.emplace_back(served.port)
            .send(Client::announcement(most_ballot_bytes) + std::string(most_ballot_bytes - 1, 'x'));
    }
    CHECK(hoarders.front().was_cut());
    CHECK(served.cast(office.read("ballot")).status == 201);
}

TEST_CASE("a flood of junk and forgeries stops no honest voter") {
    const PlainPoll poll(11);
    const Served served(poll);
    SeededRandom random;
    std::vector<std::string> junk;
    for (std::size_t i = 0; i < 600; ++i) {
        std::string forged = poll.ballots[i % 10]; // In the name of a voter who is about to vote.
        forged[ballot_header_bytes + i / 10] ^= 1;
        junk.push_back(forged);
        junk.emplace_back(text_of(random.bytes(i)));
        if (i % 10 == 0) {
            junk.push_back(spoiled(poll, "11", poll.ballots[10], 1 + i));
        }
    }
    Crowd flood(served.port, junk, 100);
    Client(served.port).send(text_of(random.bytes(100'000)));
    const auto honest = Crowd(served.port, std::span(poll.ballots).first(10), 2).wait();
    CHECK(verdicts_of(honest) == std::map<std::string, std::size_t>{{"201", 10}});
    CHECK(std::ranges::all_of(flood.wait(), [](const auto& one) { return one.answer.status / 100 == 4; }));
    CHECK(poll.codes_on_board().size() == 10);
}

TEST_CASE("the server shares its file with another, with cast and with close") {
    const PlainPoll poll(200);
    std::filesystem::create_directory(poll / "box");
    for (std::size_t i = 0; i < 40; ++i) {
        poll.write("box/" + std::to_string(i), poll.ballots[i]);
    }
    Served served(poll);
    const Served other(poll);
    Process caster(poll.command("cast e.db box"), poll.path());
    Crowd crowd(served.port, poll.ballots, 4);
    Crowd others(other.port, poll.ballots, 4);
    wait_for_answers(crowd, 60, served.process);
    std::vector<std::string> taken;
    for (const std::string& line : split(caster.wait().out, '\n')) {
        taken.push_back(split(line, ' ').front());
    }
    poll.ok("close e.db");
    std::vector<Answer> acknowledged;
    for (Crowd* one : {&crowd, &others}) {
        for (const auto& [answer, seconds] : one->wait()) {
            if (answer.status == 201) {
                taken.push_back(answer["tracking_code"]);
            }
            if (answer.verdict() != "409 closed") {
                acknowledged.push_back(answer);
            }
        }
    }
    CHECK_THAT(poll.codes_on_board(), Catch::UnorderedEquals(taken));
    audit_against(poll, acknowledged);
}

TEST_CASE("fifty kills under load lose no acknowledged ballot") {
    constexpr std::size_t kills = 50;
    constexpr std::size_t each = 12;
    const PlainPoll poll(kills * each);
    SeededRandom random;
    std::vector<std::string> waiting;
    std::vector<Answer> acknowledged;
    std::size_t unanswered = 0;
    for (std::size_t kill = 0; kill < kills; ++kill) {
        std::ranges::copy(std::span(poll.ballots).subspan(kill * each, each), std::back_inserter(waiting));
        Served served(poll);
        Crowd crowd(served.port, waiting, 4);
        // Past the ballots that an earlier server may have stored unanswered, and then anywhere in a group's work.
        wait_for_answers(crowd, waiting.size() - each + 1, served.process);
        std::this_thread::sleep_for(std::chrono::microseconds(random.below(30'000).get_ui()));
        served.process.send(SIGKILL);
        REQUIRE(served.process.wait().status == -SIGKILL);
        const std::vector<Crowd::Attempt> attempts = crowd.wait();
        std::vector<std::string> again;
        for (std::size_t i = 0; i < attempts.size(); ++i) {
            attempts[i].answer.status == 0 ? again.push_back(waiting[i]) : acknowledged.push_back(attempts[i].answer);
        }
        unanswered += again.size();
        waiting = again;
    }
    CHECK(unanswered > 0);
    const Served served(poll);
    for (const Crowd::Attempt& attempt : Crowd(served.port, waiting, 4).wait()) {
        acknowledged.push_back(attempt.answer);
    }
    CHECK(acknowledged.size() == poll.ballots.size());
    CHECK(poll.codes_on_board().size() == poll.ballots.size());
    audit_against(poll, acknowledged);
}

TEST_CASE("a ballot is acknowledged only after the last step of its commit") {
    const PlainPoll poll(1);
    const std::string untouched = poll.read("e.db");
    int step = 0;
    for (int status = 0; status != 201;) {
        std::filesystem::remove(poll / "e.db-journal");
        poll.write("e.db", untouched);
        Process server(poll.command_with("kill=" + std::to_string(++step), "serve e.db --listen 127.0.0.1:0"),
                       poll.path());
        status = Client(port_of(server)).cast(poll.ballots[0]).status;
        server.send(SIGTERM);
        CAPTURE(step, status);
        REQUIRE(server.wait().status == (status == 201 ? 0 : -SIGKILL));
    }
    CHECK(step > 2);
}

TEST_CASE("a server that is stopped under load has stored exactly what it acknowledged") {
    const PlainPoll poll(100);
    Served served(poll);
    Crowd crowd(served.port, poll.ballots, 10);
    wait_for_answers(crowd, 1, served.process);
    served.process.send(SIGTERM);
    CHECK(served.process.wait().status == 0);
    CHECK(verdicts_of(crowd.wait())["201"] == poll.codes_on_board().size());
}

TEST_CASE("on a full disk the server acknowledges nothing that it did not store, and tells the official") {
    const PlainPoll poll(30);
    Served served(poll, "", {.file_bytes = std::filesystem::file_size(poll / "e.db") + 20'000});
    auto verdicts = verdicts_of(Crowd(served.port, poll.ballots, 1).wait());
    CHECK(verdicts["201"] == poll.codes_on_board().size());
    CHECK(verdicts["503 unavailable"] == 30 - verdicts["201"]);
    CHECK(verdicts["503 unavailable"] > 1);
    CHECK(std::ranges::count_if(split(served.process.errors(), '\n'), [](const std::string& line) {
              return line.find("is full") != std::string::npos;
          }) == 1);
    CHECK_THAT(served.cast(poll.ballots.back()).body, !says("e.db"));
    CHECK(served.get("election")["phase"] == "open");

    const Served with_room(poll);
    CHECK(with_room.cast(poll.ballots.back()).status == 201);
}

TEST_CASE("a long record arrives whole while ballots are cast") {
    const PlainPoll poll(300);
    Served served(poll);
    Crowd crowd(served.port, poll.ballots, 50);
    wait_for_answers(crowd, 200, served.process);
    const Outcome download = run_curl(poll, {served.url() + "api/v1/record"});
    crowd.wait();
    poll.ok("export e.db record.jsonl");
    CHECK(download.status == 0);
    CHECK(split(download.out, '\n').size() > 200);
    CHECK(download.out.ends_with('\n'));
    CHECK(poll.read("record.jsonl").starts_with(download.out));
}
