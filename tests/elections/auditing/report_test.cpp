#include "app/election/reports/fault_lists.hpp"
#include "app/text/reasons/audit.hpp"
#include "tests/elections/auditing/desk.hpp"
#include "tests/support/reasons.hpp"

using namespace ciphertally;
using namespace ciphertally::testing;

TEST_CASE("every fault is listed by cause, by a whole audit and by merged shards alike") {
    const Desk desk;
    for (const char* voter : {"Amara", "Benedikt", "Carmen", "Amara"}) {
        desk.cast(voter, "Chair=Ada");
    }
    std::vector<std::string> lines = desk.publish();
    for (const std::size_t entry : {5, 6, 8}) {
        spoil_signature(lines.at(entry - 1));
    }
    desk.write_lines("bad.jsonl", lines);
    const nlohmann::json whole = desk.audit("bad.jsonl", 1);
    REQUIRE(check_in(whole, 13)["faults"].size() == 1);
    CHECK(check_in(whole, 13)["faults"][0]["entries"] == nlohmann::json{5, 6, 8});
    CHECK(check_in(whole, 2)["faults"][0]["entries"] == nlohmann::json{6, 7});
    CHECK_THAT(desk.run("audit bad.jsonl").out, says("Check 13, entries 5 to 6 and 8:"));

    desk.audit("bad.jsonl --shard 1/2 --out part-1", 1);
    desk.audit("bad.jsonl --shard 2/2 --out part-2", 1);
    CHECK(desk.audit("bad.jsonl --merge part-1 part-2", 1)["checks"] == whole["checks"]);

    lines.resize(4);
    lines.insert(lines.end(), Findings::most_listed, "prose");
    lines.insert(lines.end(), 5, "{}");
    desk.write_lines("worse.jsonl", lines);
    const nlohmann::json capped = check_in(desk.audit("worse.jsonl", 1), 1);
    CHECK(capped["faults"][0]["entries"].size() == Findings::most_listed);
    CHECK(capped["unlisted"] == 5);
    CHECK_THAT(desk.run("audit worse.jsonl").out, gives(reason::faults_unlisted));
}

TEST_CASE("runs of entries are shortened") {
    const auto text = [](std::vector<std::uint64_t> entries) {
        return entries_text({reason::chain_broken(), std::move(entries)});
    };
    CHECK(text({7, 7}) == "entry 7");
    CHECK(text({1, 3, 4, 4, 5, 1200}) == "entries 1, 3 to 5 and 1200");
}

TEST_CASE("the report names the file, the program, the rules and its signer") {
    const Desk desk;
    desk.cast("Amara", "Chair=Ada");
    desk.count();
    desk.publish();
    desk.ok("audit e.jsonl --report report.html --auditor", {"<b>An auditor</b>"});
    const std::string version = split(split(desk.ok("--version"), '\n').front(), ' ').back();
    CHECK_THAT(desk.read("report.html"), says("e.jsonl") && says(to_hex(sha256(bytes_of(desk.read("e.jsonl"))))) &&
                                             says("CipherTally " + version) && says("Decrypted by") &&
                                             says("Re-voting") && says("Audited result") && gives(reason::trust_roll) &&
                                             says("&lt;b&gt;An auditor&lt;/b&gt;, auditor") && !says("<b>An"));
    desk.refuses("audit e.jsonl --report report.docx", 2, ".html");
}
