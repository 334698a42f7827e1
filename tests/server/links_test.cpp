#include "app/text/reasons/links.hpp"
#include "app/text/reasons/server.hpp"
#include "app/web/embedded/web_files.hpp"
#include "tests/server/served.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/reasons.hpp"

using namespace ciphertally;
using namespace ciphertally::testing;

namespace {

std::string scanned(const Office& office, const std::string& picture) {
    return Process({ZBARIMG, "--quiet", "--raw", "--oneshot", "--nodbus", picture}, office.path()).wait().out;
}

} // namespace

TEST_CASE("letters carry each voter's link and QR code") {
    const Office office;
    office.open_election("--roll roll.csv --scheme paillier --reserve 3 --reserve-weight 3");
    office.ok("voter reissue e.db --name Carmen");
    const std::string late = split(office.ok("voter add e.db --name Zoe --style guests"), '\n').at(0);
    office.write("more.csv", office.read("codes.csv") + "Another name," + late + "\n");
    const Outcome made = office.run(
        "links e.db --codes more.csv --public-url https://vote.example.org/agm --letters l.csv --qr-codes qr");
    CHECK_THAT(made.err, gives(reason::withdrawn_codes_left_out) && gives(reason::voters_without_links));

    const std::string start = "https://vote.example.org/agm/#" + to_hex(state_in(office).fingerprint) + "/";
    const std::vector<std::string> rows = split(office.read("l.csv"), '\n');
    REQUIRE(rows.size() == 6);
    CHECK(rows[0] == "name,weight,style,link,qr_code,code");
    const std::string code = office.code_of("Dmitri");
    CHECK(split(rows[3], ',') ==
          Arguments{"Dmitri", "20", "guests", start + code, canonical(office / "qr/3.png"), code});
    CHECK(rows[5].starts_with("Zoe,,," + start + late));
    CHECK(scanned(office, "qr/3.png") == start + code);
    CHECK((is_private(office / "l.csv") && is_private(office / "qr/3.png")));
    CHECK(office.read("e.db").find(code) == std::string::npos);

    const Outcome issued = office.run("voter reissue e.db --name Amara --qr-code amara.png");
    CHECK(scanned(office, "amara.png") + "\n" == start + issued.out);
    CHECK_THAT(issued.err, says(start + issued.out));
    CHECK_THAT(office.run("links e.db --codes l.csv --public-url http://127.0.0.1:1 --letters again.csv").err,
               gives(reason::booth_has_moved) && gives(reason::links_to_this_machine));
}

TEST_CASE("links made before voting opens have no fingerprint, and say so") {
    const Office office;
    office.create_plain(1);
    CHECK_THAT(office.run("links e.db --codes codes.csv --public-url https://a.example --letters l.csv").err,
               gives(reason::links_without_fingerprint));
    const std::string code = office.code_of("1");
    CHECK(office.read("l.csv") == "voter,link,code\n1,https://a.example/#/" + code + "," + code + "\n");
}

TEST_CASE("no link is made from a bad table of codes, and no code is issued whose picture cannot be written") {
    const Office office;
    office.open_election("--roll roll.csv --scheme paillier --reserve 1");
    const std::string links = "links e.db --public-url https://a.example --letters l.csv --qr-codes qr --codes ";
    const std::string codes = office.read("codes.csv");
    office.write("foreign.csv", codes + "Zoe," + VoterCode(system_random()).text() + "\n");
    office.write("twice.csv", codes + "Zoe," + office.code_of("Amara") + "\n");
    office.write("mistyped.csv", codes + "Zoe,ABCD\n");
    office.write("empty.csv", "voter,code\n");
    office.refuses(links + "foreign.csv", 2, reason::code_of_other_election);
    office.refuses(links + "twice.csv", 2, reason::code_listed_twice);
    office.refuses(links + "mistyped.csv", 2, "mistyped.csv: row 7");
    office.refuses(links + "empty.csv", 2, reason::no_live_code);
    office.refuses(links + "roll.csv", 2, reason::no_column_of_codes);
    office.refuses(links + "e.db", 2, "e.db");
    office.refuses("links e.db --public-url https://a.example --codes codes.csv --letters codes.csv --force", 2,
                   "codes.csv");
    office.refuses("voter reissue e.db --name Amara --qr-code a.png", 2, "--public-url");
    office.refuses("voter reissue e.db --name Amara --public-url a.example", 2, reason::not_a_booth_url);
    office.refuses("voter reissue e.db --name Amara --public-url https://a.example --qr-code nowhere/a.png", 2,
                   "nowhere");
}

TEST_CASE("whoever chooses a scheme is told if phones cannot use it") {
    const Office office;
    const Wording& obstacle =
        web_files().empty() ? static_cast<const Wording&>(reason::built_without_booth) : reason::phones_lack_scheme;
    CHECK_THAT(office.run("plan board.json --roll roll.csv --scheme bcp").err, gives(obstacle));
    CHECK_THAT(office.run("new e.db --definition board.json --roll roll.csv --codes c.csv --scheme bcp").err,
               gives(obstacle));
    CHECK_THAT(office.run("plan board.json --roll roll.csv").err, !gives(reason::phones_lack_scheme));
}
