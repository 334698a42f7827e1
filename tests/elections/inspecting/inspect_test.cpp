#include "tests/office/office.hpp"
#include "tests/support/catch.hpp"

#include <nlohmann/json.hpp>

using namespace ciphertally::testing;

TEST_CASE("inspect tells a roll from cast votes, and can be told") {
    const Office office;
    const auto kind_of = [&](const std::string& contents, const std::string& flags = "") {
        office.write("f.csv", contents);
        return nlohmann::json::parse(office.run("inspect f.csv --json" + flags).out).at("kind");
    };
    for (const std::string roll :
         {"Ida Li\nJon Wu\n", "name,Units\nIda,4\nJon,4\n", "id,weight\n7,2\n8,2\n", "name,team\nIda,red\nJon,red\n"}) {
        CHECK(kind_of(roll) == "roll");
        CHECK(kind_of(roll, " --as votes") == "votes");
    }
    for (const std::string votes :
         {"Chair\nIda\nJon\nIda\n", "id,Chair\n1,Ida\n2,Ida\n", "name,Ida,Jon\nAl,5,0\n", "2 1\n1 1 0\n0\nA\nB\nT\n",
          "Timestamp,Name,Chair\n2031-02-03 10:11:12,Al,Ida\n2031-02-03 10:11:13,Bo,Ida\n"}) {
        CHECK(kind_of(votes) == "votes");
    }
}

TEST_CASE("inspect and mock show the reading, and the flags that they offer choose the other") {
    const Office office;
    office.write("v.csv", "precinct,Ida,Jon\x1b\n7,1,2\n7,1,2\n8,2,1\n");
    const Outcome shown = office.run("inspect v.csv");
    CHECK_THAT(shown.out, says("UTF-8") && says("Left out: where or how") && says("3 ballots") && !says("\x1b"));
    CHECK_THAT(shown.err, says("look like ranks") && says("--column '#2-3=mark'"));
    const auto json = nlohmann::json::parse(office.ok("inspect v.csv --json"));
    CHECK(json["columns"][1]["role"] == "rank");
    CHECK(json["contests"][0]["totals"] == nlohmann::json{2, 1});

    const Outcome played = office.run("mock m.db --votes v.csv --column #2-3=mark --security 112 --format csv");
    CHECK_THAT(played.out, says("election,Ida,4\n"));
    CHECK_THAT(played.err, says("Left out: \"precinct\"") && !says("look like ranks"));
    office.refuses("mock n.db --votes v.csv --column Kim=rank", 2, "no column has the heading");
    office.refuses("mock n.db --voters 2 --options 2 --sheet 1", 2, "go with --votes");
}

TEST_CASE("inspect shows the columns of a table that cannot be counted") {
    const Office office;
    office.write("v.csv", "Ida,Jon\n1,0\n0,0.5\n");
    const Outcome shown = office.run("inspect v.csv");
    CHECK(shown.status == 2);
    CHECK_THAT(shown.out, says("An option's mark"));
    CHECK_THAT(shown.err, says("v.csv: row 3: column \"Jon\""));
}
