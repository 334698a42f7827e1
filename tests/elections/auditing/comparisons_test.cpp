#include "app/text/reasons/audit.hpp"
#include "tests/elections/auditing/desk.hpp"
#include "tests/support/reasons.hpp"

using namespace ciphertally;
using namespace ciphertally::testing;

TEST_CASE("the audited totals are shown, and held against published ones as people save them") {
    const Desk desk;
    desk.cast("Benedikt", "Chair=Björn");
    desk.write("early.csv", "contest,option,total\nChair,Björn,3\n");
    const nlohmann::json early = desk.audit("e.db --results early.csv", 3);
    CHECK(check_in(early, 25)["status"] == "not reached");
    CHECK(early["results"].is_null());
    desk.count();

    const std::string honest = desk.ok("result e.db --format csv");
    desk.write("honest.csv", honest);
    CHECK(desk.audit("e.db --results honest.csv", 0)["results"] ==
          nlohmann::json::parse(desk.ok("result e.db --format json")));
    CHECK_THAT(desk.ok("audit e.db"), says(desk.ok("result e.db")));
    desk.write("saved.csv",
               "\xef\xbb\xbfTotal;Option;Contest;Note\r\n3.0;BJÖRN ;chair;won\r\n0;Ada;Chair\r\n\r\n0;Chen;Chair\r\n"
               "0;Park;Budget\r\n0;Library;Budget\r\n");
    desk.audit("e.db --results saved.csv", 0);

    const std::string head = "contest,option,total\nChair,Ada,0\nChair,Chen,0\nBudget,Library,0\nBudget,Park,0\n";
    for (const auto& [rows, cause] :
         {std::pair<std::string, const Wording*>("Chair,Björn,4\n", &reason::published_other_total),
          {"", &reason::published_without},
          {"Chair,Björn,3\nChair,Björn,3\n", &reason::published_twice},
          {"Chair,Björn,3\nChair,Zed,0\n", &reason::published_unknown_option},
          {"Chair,Björn,3\nClerk,Ada,0\n", &reason::published_unknown_contest}}) {
        desk.write("false.csv", head + rows);
        const nlohmann::json report = desk.audit("e.db --results false.csv", 1);
        CHECK_THAT(check_in(report, 25)["sentence"].get<std::string>(), gives(*cause));
        CHECK_THAT(report["conclusion"].get<std::string>(), gives(reason::verdict_other_results));
    }
    desk.write("false.csv", head + "Chair,Björn,many\n");
    desk.refuses("audit e.db --results false.csv", 2, "false.csv: row 6");
    desk.refuses("audit e.db --results roll.csv", 2, reason::results_lack_column);

    // Totals that agree with a record at fault are not called audited.
    std::vector<std::string> lines = desk.publish();
    spoil_signature(lines.at(4));
    desk.write_lines("bad.jsonl", lines);
    const nlohmann::json bad = desk.audit("bad.jsonl --results honest.csv", 1);
    CHECK(check_in(bad, 25)["status"] == "not reached");
    CHECK(bad["results"].is_null());
}

TEST_CASE("the product's own table of results matches, whatever the names") {
    const Office office;
    office.write("board.json",
                 R"({"title": "t", "contests": [{"name": "=c", "options": ["-a", "b;+O'Neil", "x,\"y", "'"]}]})");
    office.open_election("--voters 2 --scheme paillier");
    office.ok("close e.db");
    office.ok("decrypt e.db --key e.key");
    office.write("results.csv", office.ok("result e.db --format csv"));
    CHECK_THAT(office.ok("audit e.db --results results.csv"), says("all 20 checks passed"));
}

TEST_CASE("a file of tracking codes and a folder of receipts are checked in one pass") {
    const Desk desk;
    const std::string first = desk.cast("Amara", "Chair=Ada");
    const std::string second = desk.cast("Amara", "Chair=Chen");
    const std::string third = desk.cast("Carmen", "Chair=Ada");
    const std::string never_cast = desk.vote("Benedikt", "Chair=Ada", "kept.ballot");
    desk.count();

    desk.write("list.txt", second + "\r\n\r\n " + third + "\r\n" + third);
    desk.write("table.csv", "Voter,Tracking code\nAmara," + second + "\nCarmen," + third + "\n");
    for (const std::string file : {"list.txt", "table.csv"}) {
        const nlohmann::json report = desk.audit("e.db --receipt receipts --find-file " + file, 0);
        CHECK(report["sought"].size() == 2);
        CHECK_THAT(check_in(report, 22)["sentence"].get<std::string>(), gives(reason::codes_counted));
        CHECK(check_in(report, 24)["status"] == "passed");
    }
    CHECK_THAT(desk.ok("audit e.db --find-file list.txt --find " + first),
               says(first) && gives(reason::but_some_replaced));
    desk.write("more.txt", third + "\n" + never_cast + "\n");
    CHECK_THAT(check_in(desk.audit("e.db --find-file more.txt", 1), 22)["sentence"].get<std::string>(),
               says(never_cast));

    desk.write("slip.txt", "0123-4567\n" + third + "\n");
    desk.refuses("audit e.db --find-file slip.txt", 2, "slip.txt: row 1");
    desk.write("heading.txt", "Tracking code\n");
    desk.refuses("audit e.db --find-file heading.txt", 2, reason::no_tracking_codes);
    std::filesystem::create_directory(desk / "empty");
    CHECK_THAT(desk.run("audit e.db --receipt empty").err, gives(reason::no_receipts_in_folder));

    std::vector<std::string> lines = desk.publish();
    lines.erase(lines.begin() + 4);
    desk.write_lines("dropped.jsonl", lines);
    CHECK(check_in(desk.audit("dropped.jsonl --receipt receipts", 1), 24)["failures"] == 3);
}
