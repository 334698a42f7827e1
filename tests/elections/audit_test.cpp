#include "app/election/board/entries/lines.hpp"
#include "app/text/reasons/audit.hpp"
#include "tests/elections/forgeries.hpp"
#include "tests/elections/verifiers.hpp"
#include "tests/office/office.hpp"
#include "tests/support/catch.hpp"

#include <set>

using namespace ciphertally;
using namespace ciphertally::testing;

namespace {

const std::vector<std::string>& honest_lines() {
    static const Forger honest({});
    return honest.lines;
}

} // namespace

TEST_CASE("both verifiers pass honest records", "[forgeries]") {
    const Office office;
    const Forger honest({.scheme = GENERATE("cl-hsm", "paillier"),
                         .with_trustees = GENERATE(false, true),
                         .version = GENERATE(FormatVersion::one, FormatVersion::two)});
    const Outcome outcome = audit_twice(office, honest.lines);
    CHECK(outcome.status == 0);
    CHECK(checks_that("passed", outcome.out).size() == static_cast<std::size_t>(Check::result));
}

TEST_CASE("each forgery fails its one check, in both verifiers", "[forgeries]") {
    const Office office;
    const FormatVersion version = GENERATE(FormatVersion::one, FormatVersion::two);
    for (Forgery& forgery : forgeries()) {
        forgery.deviation.version = version;
        check_is_caught(office, forgery);
    }
}

TEST_CASE("every check has a forgery", "[audit]") {
    std::set<Check> covered;
    for (const Forgery& forgery : forgeries()) {
        covered.insert(forgery.check);
    }

    // Four more need something from outside the record. Here the keeper runs the election again, leaving a ballot
    // out, so that the record is valid in itself.
    const Office office;
    Bytes lost;
    const Forger forged({.type = "ballot", .skip = 1, .edit = [&](Forger& f, Entry& entry) {
                             lost = std::get<BallotEntry>(entry).data;
                             office.write("older", joined(f.lines) +
                                                       to_line(entry, sha256(bytes_of(f.lines.back())), newest_format));
                             f.drop();
                         }});
    office.write("record", joined(forged.lines));
    const std::string older_head = to_hex(sha256(bytes_of(split(office.read("older"), '\n').back())));
    office.ok("audit record --fingerprint " + to_hex(forged.state.fingerprint));
    for (const auto& [check, option] :
         std::map<Check, std::string>{{Check::fingerprint, "--fingerprint " + std::string(64, '1')},
                                      {Check::extends, "--extends older"},
                                      {Check::head, "--head " + older_head},
                                      {Check::find, "--find " + tracking_text(Ballot(lost).tracking_code())}}) {
        const Outcome outcome = office.run("audit record --json " + option);
        CHECK(outcome.status == 1);
        CHECK(checks_that("failed", outcome.out) == Numbers{static_cast<int>(check)});
        covered.insert(check);
    }
    CHECK(checks_that("failed", office.run("audit older --json --extends record").out) == Numbers{21});
    CHECK(covered.size() == static_cast<std::size_t>(Check::head)); // The receipts have tests of their own.

    const std::string specification = contents_of(tests_folder() / "../docs/specification.md");
    for (const Check check : covered) {
        CHECK_THAT(specification,
                   says("| " + std::to_string(static_cast<int>(check)) + " | " + std::string(name_of(check)) + " |"));
    }
}

TEST_CASE("every start of a sound record is unfinished, and no skipped check reads as passed", "[audit]") {
    const Office office;
    std::vector<std::string> lines = honest_lines();
    for (lines.pop_back(); !lines.empty(); lines.pop_back()) {
        CAPTURE(lines.size());
        const Outcome outcome = audit_twice(office, lines);
        CHECK(outcome.status == 3);
        const Numbers passed = checks_that("passed", outcome.out);
        CHECK(passed.contains(17) == (joined(lines).find("\"tally\"") != std::string::npos));
        CHECK(passed.contains(15) == (joined(lines).find("\"ballot\"") != std::string::npos));
        CHECK(passed.contains(8) == (lines.size() > 2));
    }
}

TEST_CASE("losing, repeating or damaging any line fails the audit", "[audit]") {
    const Office office;
    const std::vector<std::string>& honest = honest_lines();
    for (std::size_t i = 0; i < honest.size(); ++i) {
        std::vector<std::vector<std::string>> records(3, honest);
        records[0].insert(records[0].begin() + static_cast<std::ptrdiff_t>(i), honest[i]);
        records[1][i][honest[i].size() / 2] = '\0';
        records[2].erase(records[2].begin() + static_cast<std::ptrdiff_t>(std::min(i, honest.size() - 2)));
        for (const std::vector<std::string>& record : records) {
            CAPTURE(i, &record - records.data());
            office.write("record", joined(record));
            const Outcome outcome = office.run("audit record --json");
            CHECK(outcome.status == 1);
            CHECK(checks_that("passed", outcome.out).size() + checks_that("failed", outcome.out).size() +
                      checks_that("not reached", outcome.out).size() ==
                  19);
        }
    }
}

TEST_CASE("Windows line ends and a byte-order mark change no verdict, and a newer record says so", "[audit]") {
    const Office office;
    std::string saved = "\xef\xbb\xbf";
    for (const std::string& line : honest_lines()) {
        saved += line + "\r\n";
    }
    office.write("saved", saved);
    office.write("plain", joined(honest_lines()));
    CHECK(office.ok("audit saved --extends plain") == office.ok("audit plain --extends saved"));
    office.write("newer", saved.replace(saved.find("\"version\":2"), 11, "\"version\":3"));
    office.refuses("audit newer", 2, "format version 3");
    office.refuses("result newer", 2, "format version 3");
}

TEST_CASE("shards under GNU Parallel merge to the verdict of one audit", "[audit]") {
    const Office office;
    const auto merged = [&](const std::vector<std::string>& lines) {
        office.write("record", joined(lines));
        Arguments command = office.command("audit record --force --shard {}/3 --out part{}");
        command.insert(command.begin(), {"/usr/bin/env", "parallel", "--will-cite"});
        command.insert(command.end(), {":::", "1", "2", "3"});
        const Outcome shards = Process(command, office.path()).wait();
        CHECK_THAT(shards.out, says("not reached") && !says("Valid:"));
        const Outcome outcome = office.run("audit record --json --merge part3 part1 part2");
        const auto findings = [](const std::string& json) { return json.substr(0, json.find("\"trust\"")); };
        CHECK(findings(outcome.out) == findings(office.run("audit record --json").out));
        CHECK_THAT(outcome.out, says("3 part files"));
        return outcome.status;
    };
    for (const Forgery& forgery : forgeries()) {
        if (forgery.name.starts_with("a replayed") || forgery.name == "an overvote" ||
            forgery.name.ends_with("not a unit") || forgery.name.ends_with("counts a replaced ballot")) {
            CAPTURE(forgery.name);
            CHECK(merged(Forger(forgery.deviation).lines) == 1);
        }
    }
    office.write("foreign", office.read("part2"));
    office.write("other", office.read("record"));
    CHECK(merged(honest_lines()) == 0);
    office.write("damaged", office.read("part2").replace(50, 1, "x"));
    office.refuses("audit record --merge part1 part3", 2, "part 2/3 is missing");
    office.refuses("audit record --merge part1 part2 part3 part2", 2, "repeats part 2/3");
    office.refuses("audit record --merge part1 foreign part3", 2, "foreign: is from another record");
    office.refuses("audit other --merge part1 part2 part3", 2, reason::part_of_other_record);
    office.refuses("audit record --merge part1 damaged part3", 2, "damaged");
    office.refuses("audit record --shard 4/3 --out p", 2, "I/N");
}

TEST_CASE("a hostile record is refused quickly and within bounded memory", "[limits]") {
    const Office office;
    const std::string& first = honest_lines().front();
    std::string boastful = first;
    boastful.replace(boastful.find(R"("voters":3,"weight":11)"), 22, R"("voters":99999999,"weight":99999999)");
    std::string numbers(30U << 20, ',');
    for (const std::string& record :
         {first + "\n" + std::string(100U << 20, 'x'), first + "\n" + std::string(30U << 20, '['),
          first + "\n[" + numbers, boastful + "\n" + honest_lines()[1] + "\n" + honest_lines()[2]}) {
        office.write("record", record);
        const Outcome outcome =
            office.run("audit record --threads 1", {}, {.memory_bytes = 400U << 20, .cpu_seconds = 10});
        CHECK(outcome.status == 1);
        CHECK(outcome.out.size() < 10'000);
    }
    office.refuses("plan board.json --voters 99999999999999999999999", 2, "as large as");
}
