#include "tests/app/gui/user/user.hpp"
#include "tests/office/committee.hpp"

using namespace ciphertally::testing;

namespace {

std::string text_in(const std::filesystem::path& pdf) {
    return Process({PDFTOTEXT, "-layout", pdf, "-"}, pdf.parent_path()).wait().out;
}

/// Exports it before the last ballot as early.jsonl, and at the end as e.jsonl. Returns the tracking codes.
std::string hold_election(const Office& office) {
    office.open_election("--roll roll.csv --scheme paillier");
    std::string codes;
    for (const std::string voter : {"Amara", "Benedikt", "Carmen"}) {
        office.ok("export e.db early.jsonl --force");
        codes += office.vote(voter, "Chair=Ada", voter) + "\n";
        office.ok("cast e.db --receipts receipts " + voter);
    }
    office.ok("close e.db");
    office.ok("decrypt e.db --key e.key");
    office.ok("export e.db e.jsonl");
    return codes;
}

} // namespace

TEST_CASE("an auditor keeps up with an honest record, compares it with what was published, and prints the report") {
    const Office office;
    const std::string codes = hold_election(office);
    User user;
    user.menu("menu_audit");
    user.click("more_checks");
    user.click("checkpoint_choose", {office / "mine.checkpoint"});
    user.click("audit_file_choose", {office / "early.jsonl"});
    user.click("run_audit");
    CHECK_THAT(user.read("verdict"), says("Unfinished"));
    CHECK_THAT(user.read("banner"), says("checkpoint now covers 6 entries"));

    user.click("audit_file_choose", {office / "e.jsonl"});
    user.click("published_results_choose", {office.write("results.csv", office.ok("result e.db --format csv"))});
    user.click("tracking_codes_choose", {office.write("tracking.txt", codes)});
    user.click("receipts_folder", {office / "receipts"});
    user.click("run_audit");
    CHECK(user.read("verdict") == "Valid: all 23 checks passed.");
    user.look("audit-everything");
    user.click("more_checks");
    CHECK_THAT(user.read("audited_table"), says("Ada|5|"));
    user.look("audit-result");

    user.type("auditor", "An auditor");
    user.click("save_report_pdf", {office / "window.pdf"});
    office.ok("audit e.jsonl --checkpoint mine.checkpoint --report command.pdf --auditor", {"An auditor"});
    for (const char* pdf : {"window.pdf", "command.pdf"}) {
        CHECK_THAT(text_in(office / pdf),
                   says("Valid: all") && says("used for the first") && says("An auditor, auditor"));
    }
    user.click("browse_record");
    CHECK_THAT(user.read("entry_fields"), says("Board"));
}

TEST_CASE("three separate faults are each listed, and lead to their entries") {
    const Office office;
    hold_election(office);
    std::vector<std::string> lines = split(office.read("e.jsonl"), '\n');
    char& of_signature = lines.at(4).at(lines.at(4).size() - 60);
    of_signature = of_signature == 'A' ? 'B' : 'A';
    lines.at(6).insert(1, " ");
    lines.back().replace(lines.back().find("[5,"), 2, "[6");
    std::string forged;
    for (const std::string& line : lines) {
        forged += line + "\n";
    }

    User user;
    user.menu("menu_audit");
    user.drop({office.write("forged.jsonl", forged)});
    CHECK_THAT(user.read("verdict"), says("Failed"));
    CHECK_THAT(user.read("faults"),
               says("1|Entry 7|") && says("2|2 entries|") && says("13|Entry 5|") && says("19|Entry 11|"));
    CHECK_FALSE(user.sees("audited_table"));
    user.look("audit-faults");
    user.click("save_report_pdf", {office / "report.pdf"});
    CHECK_THAT(text_in(office / "report.pdf"), says("Entries 6 and 8") && says("Entry 11") && !says("Audited result"));

    user.select("faults", 2);
    user.click("open_fault");
    CHECK_THAT(user.read("entry_fields"), says("Tracking code"));
    CHECK_THAT(user.everything(), says("signature"));
    user.look("audit-fault-entry");
}

TEST_CASE("a trustee audits ahead in the window") {
    const Committee committee(2, 2, "cl-hsm");
    committee.open_voting();
    committee.send("export e.db", "e.jsonl");
    const Office& trustee = committee.trustee(1);
    User user;
    user.menu("menu_trustee");
    user.drop({trustee / "e.jsonl"});
    user.type("trustee_key", trustee / "t.key");
    user.type("passphrase", split(trustee.read("pass"), '\n').front());
    user.click("audit_ahead");
    CHECK_THAT(user.read("banner"), says("Nothing is wrong"));
    CHECK(std::filesystem::exists(trustee / "t.key.checkpoint"));
    user.look("trustee-ahead");
}
