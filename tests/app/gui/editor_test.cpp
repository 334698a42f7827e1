#include "app/election/board/election_file.hpp"
#include "app/import/definitions/definition_file.hpp"
#include "app/text/reasons/authority.hpp"
#include "app/text/reasons/board.hpp"
#include "app/text/reasons/methods.hpp"
#include "app/text/reasons/model.hpp"
#include "tests/app/gui/user/user.hpp"
#include "tests/office/office.hpp"

using namespace ciphertally;
using namespace ciphertally::testing;

namespace {

constexpr auto every_field =
    R"({"title": "All & <b>sundry</b>", "description": "One\u00a0line.\n\nAnother.", "revote": true,
    "contact": "Mira\nRoom 4", "closes": "2099-03-01T20:00:30+01:00", "quorum": "1/3", "quorum_of": "voters",
    "contests": [
        {"name": "Chair", "method": "irv", "shuffle": true, "options": [{"name": "Ada", "description": "a\nb"}, "Björn"]},
        {"name": "Bylaw", "description": "Text", "options": ["Abstain", "Nay", "Aye"], "min": 1, "blank": true,
         "motion": {"for": "Aye", "against": "Nay", "at_least": "2/3"}},
        {"name": "Works", "method": "budget", "budget": 999999999999, "max": 5, "mark": 3,
         "options": [{"name": "Roof", "cost": 25000}, {"name": "Garden", "cost": 3}]},
        {"name": "Board", "method": "schulze", "seats": 2, "options": ["x", "y", "z"]}],
    "styles": {"members": ["Chair", "Bylaw", "Works", "Board"], "guests": ["Works"]}})";

ElectionState state_in(const Path& election) {
    return ElectionFile(election, ElectionFile::Access::read, no_progress()).state();
}

void begin_wizard(User& user, const std::string& contest, const std::string& options) {
    user.click("new_election");
    user.type("title", "Harbour Co-op: annual meeting");
    user.type("contest_name", contest);
    user.type("contest_options", options);
}

Definition saved_definition(User& user, const std::string& name = "saved.json") {
    user.click("save_definition", {user.folder / name});
    REQUIRE_THAT(user.read("banner"), says("Saved"));
    user.click("dismiss");
    return read_definition(user.folder / name);
}

void await_effect(const User& user, const std::string& words) {
    user.wait_until([&] { return user.read("edit_effect").find(words) != std::string::npos; });
}

void write_meeting(User& user) {
    begin_wizard(user, "Committee", "Ada Okafor\nBjörn Lind\nChen Wei");
    user.type("contest_max", "2");
    user.click("contest_shuffle");
    user.click("describe_options");
    user.pick("described_option", "Björn");
    user.type("option_description", "Treasurer since 2021.\nLives in block C.");
    user.look("editor-contest");
    user.click("describe_options");
    user.click("add_contest");
    user.type("contest_name", "Bylaw 12");
    user.type("contest_description", "Pets are allowed.\nDogs stay on a lead.");
    user.pick("contest_method", "Decide a motion");
    user.pick("motion_bound", "At least");
    user.type("motion_share", "2/3");
    user.look("editor-motion");
    user.pick("ballot_parts", "Details");
    user.type("description", "Two questions.\nIt takes a minute.");
    user.type("contact", "Mira Holt, secretary\nmira@example.org");
    user.type("closes", "2099-03-01 20:00");
    user.type("turnout_quorum", "1/3");
    user.look("editor-details");
}

} // namespace

TEST_CASE("the wizard prepares a meeting, and its summary catches the seats and the weights") {
    User user;
    write_meeting(user);
    user.click("next");
    user.click("roll_file_choose",
               {user.folder.write("roll.csv", "name,email,Shares\nAnn,ann@example.org,10\nBo,bo@example.org,30\n")});
    CHECK(user.read("reserve_codes") == "3");
    CHECK(user.read("reserve_weight") == "60");
    user.type("reserve_codes", "4");
    CHECK(user.read("reserve_weight") == "80");
    user.look("wizard-reserve");
    user.click("next");

    user.pick("custody", "Several");
    user.type("trustee_name_1", "Tam");
    user.click("next");
    CHECK_THAT(user.read("banner"), gives(reason::trustees_misnamed));
    user.click("dismiss");
    user.type("trustee_name_2", "Uma");
    user.type("trustee_name_3", "Vic");
    user.wait_until([&] { return user.sees("trustee_turns"); });
    CHECK_THAT(user.read("trustee_turns"), says("Turn 5 of 5"));
    CHECK_FALSE(user.sees("plan_scheme"));
    user.look("wizard-trustees");
    user.click("next");

    CHECK_THAT(user.read("weights_caution"), says("Shares"));
    CHECK_THAT(user.read("contest_caution"), gives(reason::more_ticks_than_seats));
    user.look("wizard-summary");
    user.click("one_vote_each");
    CHECK_FALSE(user.sees("weights_caution"));
    user.click("mend_contest");
    CHECK(user.read("contest_name") == "Committee");
    user.type("contest_seats", "2");
    for (int step = 0; step < 3; ++step) {
        user.click("next");
    }
    CHECK_FALSE(user.sees("contest_caution"));
    user.type("election_file", user.folder / "e.db");
    user.click("wants_letters");
    user.click("wants_slips");
    user.menu("menu_dark");
    user.look("wizard-summary-dark");
    user.click("next");

    const ElectionState state = state_in(user.folder / "e.db");
    const Definition& made = state.plan->definition();
    CHECK(made.description == "Two questions.\nIt takes a minute.");
    CHECK(made.contact == "Mira Holt, secretary\nmira@example.org");
    CHECK(made.closes == parse_moment("2099-03-01 20:00"));
    CHECK(made.quorum == TurnoutQuorum{{1, 3}});
    CHECK(made.contests[0].seats == 2);
    CHECK(made.contests[0].shuffle);
    CHECK(made.contests[0].description_of(1) == "Treasurer since 2021.\nLives in block C.");
    CHECK(made.contests[1].motion == Motion{0, 1, {2, 3}, true});
    CHECK(state.plan->electorate() == Electorate{2, 2});
    CHECK(state.plan->reserve() == Reserve{4, 4});
    CHECK(state.trustees().names() == std::vector<std::string>{"Tam", "Uma", "Vic"});
    CHECK(contents_of(user.folder / "e-letters.csv").starts_with("name,email,Shares,code\nAnn,ann@example.org,10,"));
    if (const char* pictures = std::getenv("CIPHERTALLY_PICTURES")) {
        copy(user.folder / "e-codes.pdf", Path(pictures) / "slips.pdf",
             std::filesystem::copy_options::overwrite_existing);
    }
}

TEST_CASE("the editor refuses bad input with the reason, and turns to where it was typed") {
    User user;
    begin_wizard(user, "First", "a\nb\nc\nd\ne\nf\ng\nh\ni");
    user.click("add_contest");
    user.type("contest_name", "Second");
    user.type("contest_options", "x");
    const auto refusal = [&](const std::string& field) {
        user.pick("ballot_parts", "Contests");
        user.pick("contests", "Second");
        user.click("next");
        CHECK(user.sees(field));
        return user.read("banner");
    };
    user.pick("contests", "First");
    user.pick("contest_method", "Rank, to fill");
    CHECK_THAT(user.read("method_disclosure"), says("first choices"));
    CHECK_THAT(refusal("method_disclosure"), gives(reason::too_many_for_method));
    user.wait_until([&] { return user.sees("ballot_problem"); });
    user.look("editor-too-many");

    user.type("contest_options", "Roof\nGarden");
    user.pick("contest_method", "Fund");
    user.type("contest_budget", "40,000");
    user.type("cost_0", "25000");
    CHECK_THAT(refusal("cost_1"), gives(reason::cost_needed) && says("Garden"));
    user.type("cost_1", "29.50");
    CHECK_THAT(refusal("cost_1"), says("whole number") && says("29.50"));
    user.type("cost_1", "3000");
    user.click("dismiss");
    user.wait_until([&] { return user.is_drawn("cost_0") && user.is_drawn("cost_1"); });
    user.look("editor-budget");

    user.pick("contest_method", "Decide a motion");
    user.type("motion_share", "4/3");
    CHECK_THAT(refusal("motion_share"), gives(reason::impossible_share) && says("First"));
    user.type("motion_share", "60%");

    user.pick("ballot_parts", "Details");
    user.type("closes", "2020-01-01 12:00");
    CHECK_THAT(refusal("closes"), gives(reason::closing_in_the_past));
    user.type("closes", "2099-02-30 12:00");
    CHECK_THAT(refusal("closes"), says("does not exist"));
    user.type("closes", "");
    user.type("turnout_quorum", "1/0");
    CHECK_THAT(refusal("turnout_quorum"), gives(reason::impossible_share) && says("quorum"));
    user.type("turnout_quorum", "");
    user.click("next");
    CHECK(user.sees("voter_count"));
}

TEST_CASE("a definition comes out of the editor as it went in, and is previewed in each style") {
    User user;
    const Path file = user.folder.write("all.json", every_field);
    user.click("new_election");
    user.click("load_definition", {file});
    for (const char* contest : {"Bylaw", "Works", "Board", "Chair"}) {
        user.pick("contests", contest);
    }
    CHECK(saved_definition(user) == read_definition(file));

    user.click("preview_ballot");
    CHECK(user.read("question_number") == "Question 1 of 4");
    CHECK(user.read("option_0_0_description") == "a\nb");
    user.look("preview");
    user.pick("preview_style", "guests");
    CHECK(user.read("question_name") == "Works");
    CHECK_FALSE(user.sees("next_question"));
}

TEST_CASE("an option keeps its description, cost and side when its line is corrected or moved") {
    User user;
    user.click("new_election");
    user.click("load_definition", {user.folder.write("all.json", every_field)});
    const auto edit_options = [&](const char* contest, std::initializer_list<const char*> keys) {
        user.pick("contests", contest);
        user.click("contest_options");
        user.press("Ctrl+Home");
        for (const char* key : keys) {
            user.press(key);
        }
    };
    edit_options("Chair", {"End", "Backspace"});
    edit_options("Bylaw", {"Shift+Down", "Delete"});
    edit_options("Works", {"Shift+Down", "Ctrl+X", "Ctrl+End", "Return", "Ctrl+V"});
    const std::vector<Contest> contests = saved_definition(user).contests;
    CHECK(contests[0].options[0] == "Ad");
    CHECK(contests[0].description_of(0) == "a\nb");
    CHECK(contests[1].options.at(contests[1].motion->in_favour) == "Aye");
    CHECK(contests[2].options == std::vector<std::string>{"Garden", "Roof"});
    CHECK(contests[2].costs == std::vector<std::uint64_t>{3, 25000});
}

TEST_CASE("an edit says beforehand whether the key is kept, and is refused once voting has opened") {
    const Office office;
    office.ok("new e.db --definition board.json --roll roll.csv --codes codes.csv --scheme elgamal --reserve 2");
    office.ok("keygen e.db --key e.key");
    const Digest key = state_in(office / "e.db").key_hash;
    User user;
    user.drop({office / "e.db"});
    user.click("edit_election");
    user.type("title", "Board 2099");
    await_effect(user, "the key is kept");
    user.look("edit-wording");
    user.click("save_edit");
    CHECK(user.read("election_title") == "Board 2099");
    CHECK(state_in(office / "e.db").key_hash == key);

    user.click("edit_election");
    user.type("contest_options", "Ada\nBjörn\nChen\nDara");
    await_effect(user, "made again");
    user.pick("ballot_parts", "Reserve");
    user.look("edit-structure");
    user.click("save_edit");
    user.click("keep");
    CHECK(state_in(office / "e.db").key_hash == key);
    user.confirm("save_edit");
    CHECK(state_in(office / "e.db").phase == Phase::created);
    CHECK(state_in(office / "e.db").plan->reserve() == Reserve{2, 2});

    user.click("edit_election");
    office.ok("keygen e.db --key again.key");
    office.ok("open e.db");
    user.type("title", "Too late");
    await_effect(user, "cannot be saved");
    user.click("save_edit");
    CHECK_THAT(user.read("banner"), gives(reason::to_edit));
    CHECK(state_in(office / "e.db").plan->definition().title == "Board 2099");
    CHECK_FALSE(office.vote("Amara", "Chair=Dara", "ballot").empty());
}

TEST_CASE("a new election from an old one keeps its ballot and settings") {
    User user;
    begin_wizard(user, "Chair", "Ada\nBjörn");
    user.click("next");
    user.type("reserve_codes", "7");
    user.click("next");
    user.pick("custody", "Several");
    user.type("trustees", "2");
    user.type("trustee_name_1", "Tam");
    user.type("trustee_name_2", "Uma");
    user.click("choose_scheme");
    user.pick("scheme", "paillier");
    user.pick("security", "112");
    for (const char* file : {"old.db", "new.db"}) {
        user.click("next");
        user.type("election_file", user.folder / file);
        user.click("next");
        user.pick("election_tabs", "Details");
        user.click("new_from_this");
        user.click("next");
        user.click("next");
    }
    const ElectionState before = state_in(user.folder / "old.db");
    const ElectionState after = state_in(user.folder / "new.db");
    CHECK(after.plan->definition() == before.plan->definition());
    CHECK(after.plan->choice().text() == "paillier");
    CHECK(after.plan->choice().security == 112);
    CHECK(after.plan->reserve() == Reserve{7, 7});
    CHECK(after.trustees().names() == std::vector<std::string>{"Tam", "Uma"});

    user.menu("menu_new");
    user.click("load_definition", {user.folder / "old.db"});
    CHECK(user.read("contest_options") == "Ada\nBjörn");
}
