#include "app/text/moments.hpp"
#include "app/text/reasons/authority.hpp"
#include "app/web/embedded/web_files.hpp"
#include "tests/server/served.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/reasons.hpp"

#include <csignal>
#include <nlohmann/json.hpp>

using namespace ciphertally;
using namespace ciphertally::testing;

TEST_CASE("a server follows an election from before its opening to its results") {
    const Office office;
    office.ok("new e.db --definition board.json --roll roll.csv --codes codes.csv --security 112 --scheme paillier");
    Served served(office);
    CHECK(served.url() == "http://127.0.0.1:" + std::to_string(served.port) + "/");
    CHECK(served.get("election").body == "{\"phase\":\"preparing\",\"lines\":null}\n");
    CHECK(served.cast("CTB").verdict() == "409 not_open");

    office.ok("keygen e.db --key e.key");
    office.ok("open e.db");
    const Answer election = served.get("election");
    CHECK(election["phase"] == "open");
    const auto lines = nlohmann::json::parse(election["lines"]);
    CHECK(sha256(bytes_of(lines["open"].get<std::string>())) == state_in(office).fingerprint);
    CHECK(sha256(bytes_of(lines["key"].get<std::string>())) == state_in(office).key_hash);
    CHECK(sha256(bytes_of(lines["election"].get<std::string>())) == state_in(office).id);
    CHECK(lines["revision"].is_null());
    const std::string standing = "credentials/" + credential_of(office, "Benedikt");
    CHECK(served.get(standing)["weight"] == "3");
    CHECK(served.get(standing)["sequence"] == "0");

    const std::string first = office.vote("Benedikt", "Chair=Ada", "first");
    const Answer taken = served.cast(office.read("first"));
    CHECK(taken.status == 201);
    CHECK(taken["tracking_code"] == first);
    CHECK(served.get(standing)["sequence"] != "0");
    office.vote("Benedikt", "Chair=Björn", "overtaken");
    const std::string last = office.vote("Benedikt", "Chair=Chen", "last");
    CHECK(served.cast(office.read("last")).status == 201);
    CHECK(served.cast(office.read("overtaken")).verdict() == "409 out_of_sequence");
    CHECK(served.get("ballots/" + first)["replaced"] == "true");
    CHECK(served.get("ballots/" + first)["receipt"] == taken["receipt"]);
    CHECK(served.get("ballots/" + last)["replaced"] == "false");
    CHECK(served.get("results").verdict() == "404 no_results");

    office.vote("Amara", "Chair=Ada", "late");
    CHECK_THAT(office.run("close e.db").err, gives(reason::booth_is_open));
    CHECK(served.get("election")["phase"] == "closed");
    CHECK(served.cast(office.read("late")).verdict() == "409 closed");
    const Answer again = served.cast(office.read("first"));
    CHECK(again.status == 200);
    CHECK(again.body == taken.body);

    office.ok("decrypt e.db --key e.key");
    CHECK(served.get("election")["phase"] == "finished");
    CHECK(served.get("results").body == office.ok("result e.db --format json"));
    office.ok("export e.db record.jsonl");
    CHECK(run_curl(office, {served.url() + "api/v1/record"}).out == office.read("record.jsonl"));
    office.write("first.receipt", taken["receipt"]);
    office.ok("audit record.jsonl --receipt first.receipt");

    served.process.send(SIGTERM);
    CHECK(served.process.wait().status == 0);
}

TEST_CASE("a bad ballot is refused with its reason, and changes nothing") {
    const Office office;
    office.open_election("--roll roll.csv --scheme paillier --reserve 1");
    office.vote("Amara", "Chair=Ada", "good");
    office.vote("Carmen", "Chair=Ada", "withdrawn");
    const std::string withdrawn = credential_of(office, "Carmen");
    const Served served(office);
    CHECK(served.get("credentials/" + withdrawn)["withdrawn"] == "false");
    office.ok("voter reissue e.db --name Carmen");
    CHECK(served.get("credentials/" + withdrawn)["withdrawn"] == "true");

    const std::string good = office.read("good");
    const auto flipped = [&](std::size_t at) {
        return std::string(good).replace(at, 1, 1, static_cast<char>(good[at] ^ 1));
    };
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"", "400 malformed"},
        {"{\"vote\": \"Ada\"}", "400 malformed"},
        {good.substr(0, 100), "400 malformed"},
        {good.substr(0, good.size() - 1), "400 malformed"},
        {flipped(3), "400 malformed"},
        {flipped(4), "409 other_election"},
        {flipped(36), "403 not_eligible"},
        {flipped(good.size() - 1), "400 invalid"},
        {spoiled(office, "Amara", good, 2), "400 invalid"},
        {office.read("withdrawn"), "403 withdrawn"},
        {good + "x", "413 too_large"},
        {std::string(20U << 20, 'x'), "413 too_large"},
    };
    const auto before = office.all_files();
    for (const auto& [ballot, verdict] : cases) {
        CAPTURE(ballot.size());
        const Answer answer = served.cast(ballot);
        CHECK(answer.verdict() == verdict);
        CHECK(answer["message"].ends_with('.'));
    }
    CHECK((office.all_files() == before));
    CHECK(served.cast(good).status == 201);
    CHECK(served.cast(flipped(good.size() - 1)).verdict() == "400 invalid");
}

TEST_CASE("a body that is too long is refused before it is sent, and in chunks too") {
    const PlainPoll poll(1);
    const Served served(poll);
    Client boaster(served.port);
    boaster.send(Client::announcement(std::size_t{1} << 40U));
    CHECK(boaster.receive().verdict() == "413 too_large");

    const auto in_chunks = [&](const std::string& body) {
        poll.write("body", body);
        return run_curl(poll, {"-H", "Transfer-Encoding: chunked", "--data-binary", "@body", "-o", "answer", "-w",
                               "%{http_code}", served.url() + "api/v1/ballots"})
            .out;
    };
    CHECK(in_chunks(std::string(500'000, 'x')) == "413");
    CHECK(in_chunks(poll.ballots[0]) == "201");
}

TEST_CASE("the server offers nothing but its routes") {
    const PlainPoll poll(1);
    const Served served(poll);
    for (const char* path : {"/e.db", "/../codes.csv", "/%2e%2e/e.key", "/api/v1/close", "/api/v2/election", "/%ff"}) {
        CHECK(Client(served.port).get(path).verdict() == "404 not_found");
    }
    CHECK(served.get("ballots").verdict() == "405 wrong_method");
    CHECK(served.get("credentials/abc").verdict() == "400 malformed");
    CHECK(served.get("credentials/" + std::string(64, '0')).verdict() == "404 unknown_credential");
    CHECK(served.get("ballots/%ff'--").verdict() == "400 malformed");
    CHECK(served.get("ballots/" + std::string(32, '0')).verdict() == "404 unknown_ballot");
    Client remover(served.port);
    remover.send("DELETE /api/v1/election HTTP/1.1\r\nHost: box\r\n\r\n");
    const Answer answer = remover.receive();
    CHECK(answer.verdict() == "405 wrong_method");
    CHECK_THAT(answer.headers,
               says("Content-Security-Policy: default-src 'none';") && says("Allow: GET, HEAD") && !says("Cookie"));

    for (const WebFile& file : web_files()) {
        const std::string path = "/" + std::string(file.name == "index.html" ? "" : file.name);
        CHECK((Client(served.port).get(path).body == text_of(file.plain)));
        CHECK((Client(served.port).get(path, "Accept-Encoding: br, gzip\r\n").body == text_of(file.gzip)));
        CHECK((run_curl(poll, {"--compressed", served.url() + path.substr(1)}).out == text_of(file.plain)));
    }
}

TEST_CASE("the server closes its box at the planned time") {
    const Office office;
    const Moment closes = present_moment() + std::chrono::hours(1);
    office.write("board.json", R"({"title": "t", "closes": ")" + moment_stamp(closes) +
                                   R"(", "contests": [{"name": "c", "options": ["a", "b"]}]})");
    office.open_election("--voters 2 --scheme paillier");
    const std::vector<std::string> ballots = ballots_for(office / "e.db", office / "codes.csv");
    Process server(office.command_with("later", "serve e.db --listen 127.0.0.1:0"), office.path());
    Client client(port_of(server));
    CHECK(client.get("/api/v1/election")["phase"] == "open");
    CHECK(client.cast(ballots[0]).status == 201);
    office.write("later", "");
    CHECK(client.get("/api/v1/election")["phase"] == "closed");
    CHECK(client.cast(ballots[1]).verdict() == "409 closed");
    CHECK(client.cast(ballots[0]).status == 200);
}

TEST_CASE("an election of format 1 is served without receipts") {
    const Office office;
    office.open_election("--roll roll.csv --scheme paillier --record-version 1");
    const std::string code = office.vote("Amara", "Chair=Ada", "ballot");
    const Served served(office);
    const Answer answer = served.cast(office.read("ballot"));
    CHECK(answer["tracking_code"] == code);
    CHECK(answer["receipt"] == "null");
    CHECK(served.get("ballots/" + code)["receipt"] == "null");
}

TEST_CASE("a server goes on after its election is edited from the start") {
    const Office office;
    office.create_plain(1);
    const Served served(office);
    CHECK(served.get("election")["phase"] == "preparing");
    CHECK(served.cast("").verdict() == "409 not_open");
    office.write("board.json", R"({"title": "t", "contests": [{"name": "c", "options": ["a", "b", "c", "d", "e"]}]})");
    office.ok("edit e.db --definition board.json");
    office.ok("keygen e.db --key e.key");
    office.ok("open e.db");
    office.vote("1", "c=e", "ballot");
    CHECK(served.get("election")["phase"] == "open");
    CHECK(served.cast(office.read("ballot")).status == 201);
}

TEST_CASE("the server keeps and says nothing of who called") {
    const PlainPoll poll(1);
    Served served(poll);
    const std::string said = served.process.errors();
    poll.write("ballot", poll.ballots[0]);
    const Arguments traces = {"127.77.88.99", "203.0.113.77", "Telltale Browser", poll.code_of("1")};
    const Outcome sent =
        run_curl(poll, {"--interface", traces[0], "-H", "X-Forwarded-For: " + traces[1], "-A", traces[2], "--fail",
                        "--data-binary", "@ballot", served.url() + "api/v1/ballots?" + traces[3]});
    REQUIRE(sent.status == 0);
    CHECK(served.get("ballots/" + traces[3]).status == 400);
    Client(served.port).send("\x16\x03\x01 no HTTP\r\n\r\n");
    served.process.send(SIGINT);
    const Outcome outcome = served.process.wait();
    CHECK(outcome.out == served.url() + "\n");
    CHECK(outcome.err == said);
    auto files = poll.all_files();
    files.erase("codes.csv");
    CHECK(files.size() == 6); // The office's three, the election, its key and the ballot.
    for (const auto& [name, contents] : files) {
        for (const std::string& trace : traces) {
            CAPTURE(name, trace);
            CHECK(contents.find(trace) == std::string::npos);
        }
    }
}
