#include "app/election/board/election_file.hpp"
#include "app/gui/voting/language.hpp"
#include "app/server/http/socket.hpp"
#include "app/text/reasons/links.hpp"
#include "app/text/reasons/server.hpp"
#include "tests/app/gui/user/user.hpp"
#include "tests/office/office.hpp"
#include "tests/server/client/client.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/reasons.hpp"

#include <regex>

using namespace ciphertally;
using namespace ciphertally::testing;

namespace {

std::vector<std::string> qr_codes_in(const Office& office, const std::string& picture) {
    return split(
        Process({ZBARIMG, "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", picture}, office.path())
            .wait()
            .out,
        '\n');
}

/// From a picture as coarse as a cheap printer's.
std::vector<std::string> qr_codes_on_paper(const Office& office, const std::string& pdf) {
    REQUIRE(Process({PDFTOPPM, "-r", "150", "-png", "-singlefile", pdf, "paper"}, office.path()).wait().status == 0);
    return qr_codes_in(office, "paper.png");
}

std::vector<std::string> qr_codes_on_screen(const User& user, const Office& office, const std::string& name) {
    user.photograph(name, office / "screen.png");
    return qr_codes_in(office, "screen.png");
}

void start_server(User& user, const Office& office) {
    user.drop({office / "e.db"});
    user.look("phones-offer");
    user.click("take_network_votes");
    user.click("server_details");
    user.type("port", "0");
}

/// Uses nothing but the link: its server's record, its fingerprint and its code.
Answer vote_by_link(const Office& office, const std::string& link) {
    std::smatch parts;
    REQUIRE(std::regex_match(link, parts, std::regex(R"(http://127\.0\.0\.1:(\d+)/#(\w+)/(.+))")));
    const auto port = static_cast<std::uint16_t>(std::stoi(parts[1]));
    Client download(port);
    download.send("GET /api/v1/record HTTP/1.0\r\n\r\n");
    REQUIRE(download.receive().status == 200);
    office.write("served.jsonl", download.rest());
    office.ok("vote served.jsonl --choose Budget=Park=3 --out phone.ballot --force",
              {"--fingerprint", parts[2], "--code", parts[3]});
    return Client(port).cast(office.read("phone.ballot"));
}

} // namespace

TEST_CASE("a QR code read from a printed slip leads to a vote") {
    const Office office;
    office.open_election("--roll roll.csv --scheme paillier");
    User user;
    start_server(user, office);
    CHECK(user.read("network").starts_with("Only this computer"));
    CHECK_THAT(user.read("network_trust"), gives(reason::trust_in_the_page) && gives(reason::trust_in_the_network));
    user.look("phones-start");
    user.click("start_serving");
    const std::string everyone =
        user.read("server_address") + "#" + to_hex(read_state(BoardLines(office / "e.db", no_progress())).fingerprint);
    CHECK(qr_codes_on_screen(user, office, "server_link") == Arguments{everyone});

    user.type("link_codes", office / "roll.csv");
    user.click("save_link_slips", {office / "slips.pdf"});
    CHECK_THAT(user.read("banner"), gives(reason::no_column_of_codes));
    user.type("link_codes", office / "codes.csv");
    user.pick("slip_language", "Polski");
    user.click("save_link_slips", {office / "slips.pdf"});
    CHECK(is_private(office / "slips.pdf"));
    CHECK_THAT(Process({PDFTOTEXT, "slips.pdf", "-"}, office.path()).wait().out,
               says("Zeskanuj kod QR") && says("Benedikt"));
    Arguments expected;
    for (const char* voter : {"Amara", "Benedikt", "Carmen", "Dmitri", "Esther"}) {
        expected.push_back(everyone + "/" + office.code_of(voter));
    }
    const Arguments scanned = qr_codes_on_paper(office, "slips.pdf");
    REQUIRE_THAT(scanned, Catch::UnorderedEquals(expected));
    const Answer answer = vote_by_link(office, scanned.front());
    CHECK(answer.status == 201);
    CHECK(office.codes_on_board() == Arguments{answer["tracking_code"]});

    user.click("save_link_letters", {office / "links.csv"});
    CHECK_THAT(office.read("links.csv"), says(expected[1]));
    CHECK(qr_codes_in(office, "links-qr-codes/2.png") == Arguments{expected[1]});
    user.wait_until([&] { return user.read("turnout_heads").starts_with("1 of 5"); });
    user.look("phones-serving");

    user.pick("projector_language", "Deutsch");
    user.click("show_projector");
    CHECK(qr_codes_on_screen(user, office, "projector_link") == Arguments{everyone});
    user.menu("menu_mock"); // The projector goes on while the official is at another page.
    CHECK(vote_by_link(office, scanned.back()).status == 201);
    user.wait_until([&] { return user.read("projector_turnout").ends_with("2 von 5"); });
    user.look("phones-projector");
}

TEST_CASE("the window's server says why it cannot start, gives new codes their links, and stops") {
    const Office office;
    office.open_election("--roll roll.csv --scheme bcp --reserve 1");
    User user;
    start_server(user, office);
    CHECK(user.sees("phones_obstacle"));
    std::optional<http::Listener> other = http::listen_on({"127.0.0.1", 0});
    const std::uint16_t port = other->bound.port;
    user.type("port", std::to_string(port));
    user.click("start_serving");
    CHECK_THAT(user.read("banner"), gives(reason::port_taken));
    user.type("certificate", office / "roll.csv");
    user.type("private_key", office / "roll.csv");
    user.click("start_serving");
    CHECK_THAT(user.read("banner"), gives(reason::not_a_certificate));
    user.type("certificate", "");
    user.type("private_key", "");
    user.type("public_url", "https://vote.example.org/agm");
    other.reset();
    user.click("start_serving");
    CHECK(user.read("server_address") == "https://vote.example.org/agm/");
    CHECK(Client(port).get("/api/v1/election")["phase"] == "open");

    user.pick("election_tabs", "Voters");
    user.click("add_voter");
    user.type("voter_name", "Zoe");
    user.pick("voter_style", "guests");
    user.click("issue_code");
    const Arguments links = qr_codes_on_screen(user, office, "new_code_link");
    REQUIRE(links.size() == 1);
    CHECK((links[0].starts_with("https://vote.example.org/agm/#") && links[0].ends_with("/" + user.read("new_code"))));
    user.look("phones-new-code");
    user.click("save_slip", {office / "zoe.pdf"});
    CHECK(qr_codes_on_paper(office, "zoe.pdf") == links);
    user.click("code_done");

    user.menu("menu_close");
    CHECK_THAT(user.read("consequence"), says("phones"));
    user.click("keep");
    user.pick("election_tabs", "Phones");
    user.confirm("stop_serving");
    CHECK(Client(port).get("/api/v1/election").status == 0);
    CHECK(user.sees("start_serving"));
}

TEST_CASE("the wizard says when phones cannot use the scheme") {
    User user;
    user.click("new_election");
    user.type("title", "Board");
    user.type("contest_name", "Chair");
    user.type("contest_options", "Ada\nBjörn");
    user.click("next");
    user.click("next");
    user.click("choose_scheme");
    user.pick("scheme", "bcp");
    user.wait_until([&] { return user.sees("phones_obstacle"); });
    CHECK_THAT(user.read("phones_obstacle"), gives(reason::phones_lack_scheme) || gives(reason::built_without_booth));
    user.look("phones-scheme");
}

TEST_CASE("a voter chooses the booth's language") {
    const Office office;
    office.write("board.json", R"({"title": "Rada", "closes": "2099-03-01T20:00:00Z", "contests": [
        {"name": "Prezes", "options": ["Ada", "Björn", "Chen"], "min": 2, "max": 2},
        {"name": "Miejsce", "method": "irv", "options": ["Gdańsk", "Łódź", "Opole"]},
        {"name": "Projekty", "method": "budget", "budget": 40000, "options": [{"name": "Dach", "cost": 25000}]}]})");
    office.open_election("--voters 1 --scheme paillier");
    User user;
    user.drop({office / "e.db"});
    user.click("open_booth");
    for (const char* language : {"Deutsch", "Français", "Español", "Polski"}) {
        user.pick("booth_language", language);
        user.look(std::string("booth-") + language);
    }
    CHECK_THAT(user.read("about_closing"), says("marca 2099"));
    user.type("voter_code", "ABCD");
    user.click("begin");
    CHECK_THAT(user.read("banner"), says("To nie jest kod"));
    user.type("voter_code", office.code_of("1"));
    user.click("begin");
    CHECK(user.read("question_number") == "Pytanie 1 z 3");
    user.click("option_0_0");
    user.click("next_question");
    CHECK_THAT(user.read("limit"), says("2 opcje"));
    user.look("booth-polish-limit");
    user.click("option_0_1");
    user.click("next_question");
    user.click("option_1_1");
    user.look("booth-polish-ranks");
    user.click("next_question");
    CHECK_THAT(user.read("question_rule"), says("40\u00a0000"));
    user.click("review");
    CHECK(user.read("chosen_1") == "Łódź: miejsce 1\nGdańsk, Opole: na końcu");
    user.look("booth-polish-review");
    user.click("cast");
    CHECK_THAT(user.read("outcome"), says("Twój głos został oddany"));
    user.look("booth-polish-cast");
    user.click("next_voter");
    user.pick("booth_language", "English");
}

TEST_CASE("every text that the window asks a catalogue for is there, with its values") {
    const User user;
    REQUIRE(gui::Language::all().size() == 5);
    std::string sources;
    for (const char* file : {"phrases.hpp", "voter_wording.cpp"}) {
        sources += contents_of(tests_folder() / "../app/gui/voting" / file);
    }
    const std::regex key(R"re("([a-z]+\.[a-z_]+)((?: \{\w+\})*)")re");
    std::size_t keys = 0;
    for (std::sregex_iterator found(sources.begin(), sources.end(), key); found != std::sregex_iterator();
         ++found, ++keys) {
        for (const gui::Language& language : gui::Language::all()) {
            for (const std::uint64_t count : {0, 1, 2, 5}) {
                const std::string text = language.say(found->str(1), {}, count).toStdString();
                CAPTURE(found->str(), text);
                CHECK_FALSE(text.empty());
                CHECK(std::ranges::all_of(split(found->str(2), ' '),
                                          [&](const auto& name) { return text.find(name) != std::string::npos; }));
            }
        }
    }
    CHECK(keys > 100);
    CHECK(gui::Language::all().front().say("slip.voter", {{"name", "{name} }"}}).toStdString() == "Voter: {name} }");
}
