#include "app/election/board/election_file.hpp"
#include "app/gui/voting/ranks.hpp"
#include "app/text/reasons/voting.hpp"
#include "storage/presence.hpp"
#include "storage/sqlite.hpp"
#include "tests/app/gui/user/user.hpp"
#include "tests/office/office.hpp"

#include <set>

using namespace ciphertally;
using namespace ciphertally::testing;

namespace {

constexpr auto two_questions =
    R"({"title": "Harbour Co-op", "description": "The annual meeting.\nTwo <i>questions</i>.",
    "contact": "Mira Holt\nmira@example.org", "closes": "2099-03-01T20:00:00Z",
    "contests": [{"name": "Chair", "options": [{"name": "Ada Okafor", "description": "Treasurer since 2021.\nBlock C."}, "Björn Lind"]},
                 {"name": "Bylaw 12", "description": "Pets are allowed.\nDogs stay on a lead.", "options": ["Yes", "No", "Abstain"],
                  "motion": {"for": "Yes", "against": "No", "at_least": "2/3"}}]})";

constexpr auto each_method = R"({"title": "Harbour Co-op", "contests": [
    {"name": "Board", "method": "schulze", "options": [{"name": "Ada", "description": "Treasurer since 2021."}, "Björn", "Chen", "Dara"]},
    {"name": "Chair", "method": "irv", "options": ["Eli", "Fay", "Gus"]},
    {"name": "Logo", "method": "star", "options": ["Anchor", "Gull"]},
    {"name": "Works", "method": "budget", "budget": 40000, "max": 2,
     "options": [{"name": "Roof", "cost": 25000}, {"name": "Garden", "cost": 3000}]}]})";

void open_with(const Office& office, const std::string& definition, const std::string& more = "--reserve 1") {
    office.write("board.json", definition);
    office.open_election("--voters 3 " + more);
}

void enter_booth(User& user, const Path& file) {
    user.drop({file});
    user.click("open_booth");
    user.hold("closing_watch");
}

void give_code(User& user, const std::string& code) {
    user.type("voter_code", code);
    user.click("begin");
}

void cast_blank(User& user, const Office& office) {
    give_code(user, office.code_of("1"));
    user.click("review");
    user.click("cast");
}

constexpr auto one_question = R"({"title": "Picnic", "contests": [{"name": "Where", "options": ["Lake", "Hill"]}]})";

} // namespace

TEST_CASE("the booth asks one question at a time, warns of one left blank, and gives a receipt that an audit reads") {
    const Office office;
    open_with(office, two_questions);
    User user;
    enter_booth(user, office / "e.db");
    CHECK(user.read("about_description") == "The annual meeting.\nTwo <i>questions</i>.");
    user.look("booth-front");
    office.ok("voter reissue e.db --name 2");
    give_code(user, office.code_of("2"));
    CHECK_THAT(user.read("banner"), gives(reason::code_withdrawn));

    give_code(user, office.code_of("1"));
    CHECK(user.read("question_number") == "Question 1 of 2");
    CHECK(user.read("option_0_0_description") == "Treasurer since 2021.\nBlock C.");
    CHECK(user.type_size("option_0_0_description") == Approx(user.type_size("question_number")));
    CHECK_FALSE(user.sees("review"));
    user.click("option_0_1");
    user.look("booth-question");
    user.click("next_question");
    CHECK_THAT(user.read("question_rule"), says("at least 2/3"));
    user.look("booth-motion");
    user.click("previous_question");
    user.click("next_question");
    user.click("review");
    CHECK(user.read("chosen_0") == "✓ Björn Lind");
    CHECK_THAT(user.read("unanswered"), says("Bylaw 12") && !says("Chair"));
    user.look("booth-unanswered");
    user.click("change_1");
    user.click("option_1_0");
    user.click("review");
    CHECK_FALSE(user.sees("unanswered"));
    user.click("cast");

    CHECK_THAT(user.read("receipt_verdict"), says("has checked it"));
    user.look("booth-signed");
    user.click("save_receipt");
    user.click("to_officials");
    office.ok("close e.db");
    office.ok("decrypt e.db --key e.key");
    office.ok("audit e.db --receipt e-for-voters/" + user.read("tracking_code") + ".receipt");
}

TEST_CASE("a voter is warned of a box that gives no good receipt, and expects none in format 1") {
    const bool is_old = GENERATE(false, true);
    const Office office;
    open_with(office, one_question, is_old ? "--record-version 1" : "");
    sqlite::Connection(office / "e.db", "e.db", no_progress()).execute("DELETE FROM letters WHERE topic = 'box'");
    User user;
    enter_booth(user, office / "e.db");
    cast_blank(user, office);
    CHECK_THAT(user.read("outcome"), says("is cast"));
    CHECK(office.codes_on_board().size() == 1);
    if (is_old) {
        CHECK_FALSE(user.sees("receipt_verdict"));
    } else {
        CHECK_THAT(user.read("receipt_verdict"), says("no valid receipt"));
        user.look("booth-no-receipt");
    }
    user.click("save_receipt");
    user.click("to_officials");
    const std::string code = user.read("tracking_code");
    CHECK_THAT(office.read("e-for-voters/" + code.substr(0, 14) + ".txt"), says(code));
}

TEST_CASE("the booth notices that voting has closed, and no longer counts as open") {
    const bool has_cast = GENERATE(false, true);
    const Office office;
    open_with(office, one_question);
    User user;
    enter_booth(user, office / "e.db");
    CHECK(Presence::is_at(office / "e.db"));
    has_cast ? cast_blank(user, office) : give_code(user, office.code_of("1"));
    office.ok("close e.db");
    user.wait_until([&] {
        user.fire("closing_watch");
        return !Presence::is_at(office / "e.db");
    });
    if (has_cast) {
        user.click("next_voter");
        CHECK_FALSE(user.sees("banner"));
    } else {
        CHECK_THAT(user.read("banner"), says("NOT cast"));
        user.look("booth-closed");
    }
    CHECK(user.sees("voting_closed"));
    CHECK_FALSE(user.sees("voter_code"));
}

TEST_CASE("a ballot saved from a record says where to send it") {
    const Office office;
    open_with(office, two_questions);
    office.ok("export e.db open.jsonl");
    User user;
    enter_booth(user, office / "open.jsonl");
    give_code(user, office.code_of("1"));
    user.click("next_question");
    user.click("review");
    user.click("cast");
    CHECK(user.read("fileNameEdit") == "harbour-co-op-" + user.read("tracking_code").substr(0, 14) + ".ballot");
    user.press("Escape");
    user.click("cast", {office / "my.ballot"});
    CHECK_THAT(user.read("advice"), says("mira@example.org") && says("2099"));
    user.look("booth-send");
}

TEST_CASE("a voter keeps one shuffled order, and a mark goes to the option that it stands beside") {
    std::string options = R"("o0")";
    for (int i = 1; i < 20; ++i) {
        options += R"(, "o)" + std::to_string(i) + '"';
    }
    const Office office;
    open_with(office, R"({"title": "t", "contests": [{"name": "c", "shuffle": true, "options": [)" + options + "]}]}");
    User user;
    enter_booth(user, office / "e.db");
    give_code(user, office.code_of("1"));
    const auto shown_order = [&] {
        std::vector<int> order;
        for (; order.size() < 20; user.press("Tab")) {
            order.push_back(std::stoi(user.focus().substr(std::string_view("option_0_").size())));
        }
        return order;
    };
    user.press("Space");
    const std::vector<int> order = shown_order();
    CHECK_FALSE(std::ranges::is_sorted(order)); // It is, once in 20! visits.
    user.click("review");
    CHECK(user.read("chosen_0") == "✓ o" + std::to_string(order.front()));
    user.click("change");
    CHECK(shown_order() == order);
}

TEST_CASE("a voter ranks by dragging or by keyboard, scores and funds, and a challenge shows the same words") {
    const bool by_mouse = GENERATE(true, false);
    const Office office;
    open_with(office, each_method);
    User user;
    user.menu(by_mouse ? "menu_light" : "menu_dark");
    const std::string palette = by_mouse ? "" : "-dark";
    const auto keys = [&](std::initializer_list<const char*> pressed) {
        for (const char* key : pressed) {
            user.press(key);
        }
    };
    enter_booth(user, office / "e.db");
    give_code(user, office.code_of("1"));
    user.look("booth-unranked" + palette);
    if (by_mouse) {
        user.drag("option_0_3_row", "nothing_ranked", 0.5);
        user.drag("option_0_0_row", "option_0_3_row", 0.9);
        user.drag("option_0_2_row", "option_0_3_row", 0.1);
        user.drag("option_0_3_row", "not_ranked", 0.5);
        user.drag("option_0_1_row", "option_0_0_row", 0.5);
    } else {
        keys({"Space", "Tab", "Space", "=", "Tab", "Space", "Up", "Tab", "Tab", "Tab", "Space", "Down"});
    }
    CHECK(user.read("option_0_1") == "2 =");
    user.look("booth-ranking" + palette);
    user.click("next_question");
    if (by_mouse) {
        user.click("option_1_0");
        user.drag("option_1_1_row", "option_1_0_row", 0.45);
    } else {
        keys({"Space", "Tab", "Space", "=", "Up"});
    }
    CHECK_FALSE(user.sees("option_1_0_tie"));
    user.click("next_question");
    by_mouse ? user.click("option_2_0_2") : keys({"Right", "Right"});
    user.look("booth-scores" + palette);
    user.click("next_question");
    CHECK(user.read("option_3_0_cost") == "Cost: 25,000");
    user.click("option_3_0");
    user.click("option_3_1");
    CHECK_THAT(user.read("marks_given"), says("28,000") && says("40,000"));
    user.look("booth-budget" + palette);
    user.click("review");

    const auto check_words = [&] {
        CHECK(user.read("chosen_0") == "First Chen; then Ada and Björn, equally; last Dara.");
        CHECK(user.read("chosen_1") == "First Fay; then Eli; last Gus.");
        CHECK(user.read("chosen_2") == "Anchor: 2 of 5\nGull: 0 of 5");
        CHECK(user.read("chosen_3") == "✓ Roof · Cost: 25,000\n✓ Garden · Cost: 3,000");
    };
    check_words();
    user.look("booth-methods-review" + palette);
    const std::string code = user.read("tracking_code");
    user.click("doubt");
    user.click("challenge");
    user.click("to_officials");
    user.menu("menu_challenge");
    user.type("challenge_record", office / "e.db");
    user.type("challenge_file", office / "e-for-voters" / (code.substr(0, 14) + ".challenge"));
    user.click("check_challenge");
    check_words();
    user.look("challenge-methods" + palette);
}

TEST_CASE("the keys reach every ranking of four options, and a tie only by the key for it") {
    using gui::Ranks;
    const bool with_ties = GENERATE(false, true);
    std::vector steps = {&Ranks::raise, &Ranks::lower, &Ranks::append, &Ranks::remove};
    if (with_ties) {
        steps.push_back(&Ranks::switch_tie);
    }
    std::vector<Ranks> pending = {Ranks({0, 0, 0, 0})};
    std::set<std::vector<std::uint32_t>> reached;
    while (!pending.empty()) {
        const Ranks ranks = pending.back();
        pending.pop_back();
        if (!reached.insert(ranks.marks()).second) {
            continue;
        }
        for (const auto step : steps) {
            for (std::size_t option = 0; option < 4; ++option) {
                (pending.emplace_back(ranks).*step)(option);
            }
        }
    }
    // Over each subset that is ranked: its orders, 1 + 4 + 12 + 24 + 24, or with ties 1 + 4 + 18 + 52 + 75.
    CHECK(reached.size() == (with_ties ? 150 : 65));
}
