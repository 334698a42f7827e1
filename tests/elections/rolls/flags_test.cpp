#include "tests/office/office.hpp"
#include "tests/support/catch.hpp"

using namespace ciphertally::testing;

TEST_CASE("new sums up a roll's reading, and its flags change it") {
    const Office office;
    office.write("d.json", R"({"title": "t", "contests": [{"name": "c", "options": ["a", "b"]}]})");
    office.write("r.csv", "name,Acres,Tag\n\xC8"
                          "ech,30,a\nEva,12,b\n");
    const std::string create = "new e.db --definition d.json --codes codes.csv --roll r.csv ";
    const std::string plan = "plan d.json --json --roll r.csv";

    const auto guessed = office.run(plan);
    CHECK_THAT(guessed.err, says("Left out: \"Acres\" and \"Tag\"") && says("--column 'Acres=weight'") &&
                                says("\"Èech\"") && says("--encoding"));
    CHECK_THAT(office.run(plan + " --no-weights").err, !says("Acres=weight"));
    office.refuses(create + "--weight-column Area", 2, "no column has the heading");
    office.refuses("plan d.json --voters 3 --sheet 2", 2, "needs --roll");

    const auto chosen = office.run(create + "--weight-column acres --column 3=id --encoding windows-1250");
    CHECK_THAT(chosen.err, says("Weight: \"Acres\"") && says("42 votes") && !says("assumed"));
    CHECK_THAT(office.read("codes.csv"), says("Čech (a),"));
}

TEST_CASE("a roll that needs a choice is refused with the flags that make it") {
    const Office office;
    office.write("d.json", R"({"title": "t", "contests": [{"name": "c", "options": ["a", "b"]}]})");
    office.write("r.csv", "name,B shares\nIda,2\n");
    CHECK_THAT(office.run("plan d.json --roll r.csv").err, says("--column 'B shares=weight', or else --no-weights"));
    office.ok("plan d.json --roll r.csv --column", {"B shares=ignore"});

    const std::string workbook = tests_folder() / "app/import/workbooks/files/odfpy.ods";
    CHECK_THAT(office.run("plan d.json --roll", {workbook}).err, says("sheet \"Members\"") && says("--sheet"));
    CHECK_THAT(office.run("plan d.json --sheet Old --roll", {workbook}).err, says("sheet \"Old\"") && !says("--sheet"));
}
