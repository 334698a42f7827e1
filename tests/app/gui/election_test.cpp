#include "app/election/authority/authority.hpp"
#include "app/election/authority/founding.hpp"
#include "app/election/authority/new_election.hpp"
#include "app/election/authority/one_room.hpp"
#include "app/election/trustees/key_holder.hpp"
#include "app/text/reasons/authority.hpp"
#include "app/text/reasons/trustees.hpp"
#include "tests/app/gui/user/user.hpp"
#include "tests/support/reasons.hpp"

#include <sqlite3.h>

#include <chrono>
#include <sstream>

using namespace ciphertally;
using namespace ciphertally::testing;

namespace {

constexpr auto title = "R&D <b>board</b>";

std::vector<std::string> codes_in(const Path& table) {
    std::vector<std::string> codes;
    std::istringstream lines(contents_of(table));
    for (std::string line; std::getline(lines, line);) {
        codes.push_back(line.substr(line.rfind(',') + 1));
    }
    codes.erase(codes.begin());
    return codes;
}

void write_ballot(User& user) {
    user.click("new_election");
    user.click("next");
    CHECK_THAT(user.read("banner"), says("title is empty"));
    user.type("title", title);
    user.type("contest_name", "Chair");
    user.type("contest_options", "Ada\n<b>x</b>\nR&D");
    user.type("contest_min", "1");
    user.click("add_contest");
    user.type("contest_name", "Budget");
    user.type("contest_options", "Library\nPark");
    user.type("contest_max", "5");
    user.type("contest_mark", "4");
    user.click("dismiss");
    user.wait_until([&] { return user.sees("option_1_1"); });
    user.look("wizard-ballot");
    user.pick("ballot_parts", "Ballot styles");
    user.click("add_style");
    user.type("style_name", "members");
    user.click("add_style");
    user.type("style_name", "guests");
    user.pick("style_contests", "Chair");
    user.look("wizard-styles");
    user.click("next");
}

void list_voters(User& user) {
    user.click("roll_file_choose",
               {user.folder.write("bad.csv", "name,weight,style\nAnn,1,members\nBo,half,members\n")});
    CHECK_THAT(user.read("roll_errors"), says("3|") && says("half"));
    user.click("next");
    CHECK_THAT(user.read("banner"), says("no errors"));
    user.look("wizard-roll-errors");
    user.click("roll_file_choose", {user.folder.write("roll.csv", "name,how many,style\nAnn,1,members\nBo,2,members\n"
                                                                  "Cy <i>,1,guests\nDi,1,members\n")});
    user.pick("role_2", "Weight");
    CHECK_THAT(user.read("roll_verdict"), says("roll: 4.") && says("add up to 5"));
    user.wait_until([&] {
        return user.sees("count_time") &&
               (user.read("count_time") == "under a second" || user.read("count_time").starts_with("about"));
    });
    user.look("wizard-roll");
    user.click("next");
}

Path key_of(const User& user, int trustee) {
    return user.folder / ("trustee-" + std::to_string(trustee) + ".key");
}

void unlock(User& user, int trustee) {
    user.type("trustee_key", key_of(user, trustee));
    user.type("passphrase", "secret of " + std::to_string(trustee));
    if (user.sees("passphrase_again")) {
        user.type("passphrase_again", "secret of " + std::to_string(trustee));
        user.pick("trustee_number", "Trustee " + std::to_string(trustee));
    }
}

/// Each trustee has only the file that was sent, and a key file.
User::Paths answer(User& user, const Path& sent, std::initializer_list<int> trustees) {
    User::Paths replies;
    for (const int trustee : trustees) {
        user.menu("menu_trustee");
        user.drop({sent});
        unlock(user, trustee);
        user.look("trustee-" + sent.stem().string());
        if (sent.extension() == ".jsonl") {
            user.click("trustee_go");
            CHECK_THAT(user.read("consequence"), gives(reason::board_passed) && gives(reason::lone_counted_weights));
            CHECK_FALSE(user.sees("save_reply"));
            user.look("trustee-confirm-decryption");
            user.agree();
        } else {
            user.click("trustee_go");
        }
        user.click("save_reply", {replies.emplace_back(sent.string() + std::to_string(trustee) + ".reply")});
        user.look("trustee-" + sent.stem().string() + "-reply");
        user.menu("menu_close");
    }
    return replies;
}

void hold_ceremony(User& user) {
    for (const std::string round : {"1", "2", "3"}) {
        CHECK_THAT(user.read("situation"), says("Round " + round));
        const Path packet = user.folder / ("round" + round + ".packet");
        user.click("send_to_trustees", {packet});
        const User::Paths replies = answer(user, packet, {1, 2, 3});
        user.click("take_replies", {replies[0], replies[2]});
        CHECK_THAT(user.read("seat_1"), says("done"));
        CHECK_THAT(user.read("seat_2"), says("missing"));
        user.look("ceremony");
        user.drop({replies[1]});
    }
    user.click("take_replies", {user.folder / "round1.packet2.reply"});
    CHECK_THAT(user.read("banner"), gives(reason::reply_of_other_round));
    for (const int trustee : {1, 3}) {
        CHECK_FALSE(user.sees("open_voting"));
        user.click("trustee_here");
        unlock(user, trustee);
        user.click("trustee_go");
        user.click("hand_in");
        user.wait_until([&] { return user.sees("open_voting") || user.read("seat_1").ends_with("done"); });
    }
    user.wait_until([&] { return user.sees("open_voting"); });
}

void begin_ballot(User& user, const std::string& code) {
    user.type("voter_code", code);
    user.click("begin");
}

std::string cast(User& user) {
    user.click("review");
    std::string tracking_code = user.read("tracking_code");
    user.click("cast");
    CHECK_THAT(user.read("outcome"), says("is cast"));
    CHECK(user.read("tracking_code") == tracking_code);
    user.look("booth-receipt");
    user.click("next_voter");
    CHECK_THAT(user.everything(), !says(tracking_code));
    return tracking_code;
}

std::string vote_in_booth(User& user, const std::vector<std::string>& codes) {
    user.click("open_booth");
    user.look("booth-code");
    begin_ballot(user, codes[0].substr(1));
    CHECK_THAT(user.read("banner"), says("28 symbols"));
    begin_ballot(user, codes[0]);
    user.click("next_question");
    CHECK_THAT(user.read("limit"), says("needs at least 1 choice"));
    user.click("option_0_0");
    user.click("option_0_1");
    user.click("next_question");
    user.type("option_1_0", "4");
    user.type("option_1_1", "3");
    CHECK(user.read("option_1_1") == "1");
    CHECK_THAT(user.read("limit"), says("at most 5 points"));
    user.look("booth-mark");
    user.click("review");
    CHECK(user.read("chosen_0") == "✓ <b>x</b>");
    CHECK_THAT(user.read("not_cast"), says("not voted yet"));
    user.look("booth-review");

    const std::string challenged = user.read("tracking_code");
    user.click("doubt");
    user.click("challenge");
    user.click("to_officials");
    CHECK_FALSE(user.sees("cast"));
    user.look("booth-challenged");
    user.click("resume");
    std::string first = cast(user);
    CHECK(first != challenged);
    CHECK_THAT(user.everything(), !says(codes[0]) && !says("<b>x</b>"));

    begin_ballot(user, codes[0]);
    CHECK_THAT(user.read("banner"), says("already been cast"));
    begin_ballot(user, codes[1]);
    user.click("option_0_0");
    user.expire("patience");
    CHECK_THAT(user.read("banner"), says("NOT cast"));
    begin_ballot(user, codes[1]);
    user.click("option_0_2");
    user.click("next_question");
    cast(user);
    user.menu("menu_close");

    user.menu("menu_challenge");
    user.type("challenge_record", user.folder / "e.db");
    user.type("challenge_file", user.folder / "e-for-voters" / (challenged.substr(0, 14) + ".challenge"));
    user.click("check_challenge");
    CHECK(user.read("tracking_code") == challenged);
    CHECK(user.read("chosen_1") == "4 × Library\n1 × Park");
    user.look("challenge");
    user.menu("menu_close");
    return first;
}

void vote_from_home(User& user, const std::string& code) {
    user.click("export_record", {user.folder / "open.jsonl"});
    user.drop({user.folder / "open.jsonl"});
    user.look("record");
    user.click("open_booth");
    begin_ballot(user, code);
    CHECK_FALSE(user.sees("option_0_0"));
    user.type("option_1_1", "2");
    user.click("review");
    user.click("cast", {user.folder / "home.ballot"});
    CHECK_THAT(user.read("outcome"), says("NOT voted until"));
    user.look("booth-saved");
    user.menu("menu_close");
    user.menu("menu_close");
    user.click("import_ballots", {user.folder / "home.ballot", user.folder.write("junk.ballot", "junk")});
    CHECK_THAT(user.read("banner"), says("cast: 1. Refused: 1."));
    CHECK_THAT(user.read("imported"), says("junk.ballot|✗ Refused|") && says("home.ballot|✓ Cast|"));
    user.look("import");
}

/// An election of two voters and one key holder, whose file is e.db.
std::vector<std::string> small_election(const User& user) {
    const Definition definition{"Picnic", true, {{"Where", {"Lake", "Hill"}}}};
    const Roll roll = numbered_roll(definition, 2);
    create_election(user.folder / "e.db", Plan(definition, electorate_of(definition, roll), parse_choice("elgamal")),
                    roll, {}, std::array{code_table(user.folder / "codes.csv", roll)}, Overwrite::refuse,
                    no_progress());
    return codes_in(user.folder / "codes.csv");
}

/// Fills only the index that the board's view reads: casting so many real ballots would take an hour.
void list_made_up_ballots(const Path& election, std::uint64_t count) {
    const std::string statement = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < " +
                                  std::to_string(count) +
                                  ") INSERT INTO ballots(number, position, code, voter, sequence, voted) SELECT i, i, "
                                  "randomblob(20), i, 1, i FROM n";
    sqlite3* database = nullptr;
    REQUIRE(sqlite3_open(election.c_str(), &database) == SQLITE_OK);
    CHECK(sqlite3_exec(database, statement.c_str(), nullptr, nullptr, nullptr) == SQLITE_OK);
    sqlite3_close(database);
}

} // namespace

TEST_CASE("an official runs a whole election with trustees and booth votes") {
    User user;
    user.look("welcome");
    write_ballot(user);
    list_voters(user);
    user.pick("custody", "Several");
    user.type("quorum", "1");
    user.click("next");
    CHECK_THAT(user.read("banner"), gives(reason::quorum_not_majority));
    user.type("quorum", "2");
    user.click("choose_scheme");
    user.look("wizard-key");
    user.click("next");
    user.type("election_file", user.folder / "e.db");
    user.click("wants_slips");
    user.look("wizard-files");
    user.click("next");
    CHECK(user.read("election_title") == title);
    CHECK(contents_of(user.folder / "e-codes.pdf").starts_with("%PDF"));
    CHECK(status(user.folder / "e-codes.pdf").permissions() ==
          (std::filesystem::perms::owner_read | std::filesystem::perms::owner_write));
    const std::vector<std::string> codes = codes_in(user.folder / "e-codes.csv");

    hold_ceremony(user);
    user.look("ready");
    user.click("open_voting");
    CHECK_THAT(user.read("consequence"), says("Only one voter has the weight 2"));
    user.look("confirmation");
    user.click("keep");
    user.confirm("open_voting");
    const std::string tracking_code = vote_in_booth(user, codes);
    user.wait_until([&] { return user.read("turnout").starts_with("Turnout: 2 of 4"); });
    user.look("open");
    vote_from_home(user, codes[2]);
    user.pick("election_tabs", "Details");
    user.look("details");
    user.pick("election_tabs", "Ballot board");
    user.look("board");
    user.type("board_search", tracking_code.substr(0, 9));
    user.wait_until([&] { return user.read("board_count") == "Matches: 1"; });
    CHECK_THAT(user.read("board"), says("1|" + tracking_code) && !says("\n2|"));

    user.pick("election_tabs", "Next step");
    user.confirm("close_voting");
    user.look("decrypting");
    user.click("send_to_trustees", {user.folder / "closed.jsonl"});
    user.click("take_replies", answer(user, user.folder / "closed.jsonl", {3, 2}));
    CHECK(user.read("result_table") == "R&D|2|66.7%||elected\n<b>x</b>|1|33.3%||\nAda|0|0.0%||\n");
    user.look("results");
    user.pick("result_contest", "Budget");
    CHECK_THAT(user.read("result_table"), says("Library|4|57.1%") && says("Park|3|42.9%"));
    for (const std::string format : {"csv", "json", "pdf"}) {
        user.click("export_" + format, {user.folder / ("results." + format)});
    }
    CHECK_THAT(contents_of(user.folder / "results.csv"), says("Chair,R&D,2\n"));
    CHECK_THAT(contents_of(user.folder / "results.json"), says(title));
    CHECK(contents_of(user.folder / "results.pdf").starts_with("%PDF"));

    user.click("audit_election");
    CHECK_THAT(user.read("verdict"), says("Valid"));
    user.pick("audit_tabs", "Find");
    user.type("find_code", tracking_code);
    user.click("find_ballot");
    CHECK_THAT(user.read("whereabouts"), gives(reason::ballot_counted));
    user.look("audit-find");
    user.pick("pages", "Welcome");
    CHECK(user.read("recent_file") == "e.db");
    user.look("welcome-recent");
    CHECK_THAT(user.settings(), !says("secret of") && !says(codes[0]));
}

TEST_CASE("one key holder runs an election in which a voter uses only the keyboard, and votes again") {
    User user;
    user.menu("menu_dark");
    const std::vector<std::string> codes = small_election(user);
    user.drop({user.folder / "e.db"});
    user.type("passphrase", "one");
    user.type("passphrase_again", "other");
    user.click("make_key");
    CHECK_THAT(user.read("banner"), says("differ"));
    user.look("key");
    user.type("passphrase", "one");
    user.type("passphrase_again", "one");
    user.click("make_key");
    user.confirm("open_voting");

    user.click("open_booth");
    user.click("full_screen");
    user.press("Ctrl+W");
    user.press("Ctrl+Tab");
    REQUIRE(user.sees("voter_code"));
    for (const std::string option : {"option_0_0", "option_0_1"}) {
        const auto tab_to = [&](const std::string& name) {
            for (int presses = 0; user.focus() != name; ++presses) {
                REQUIRE(presses < 12);
                user.press("Tab");
            }
        };
        user.type("voter_code", codes[0]);
        tab_to("begin");
        user.press("Return");
        for (const std::string& control :
             {option, std::string("review"), std::string("cast"), std::string("next_voter")}) {
            tab_to(control);
            user.press("Space");
        }
    }
    user.confirm("full_screen");
    user.menu("menu_close");

    user.confirm("close_voting");
    user.type("passphrase", "two");
    user.click("decrypt");
    CHECK_THAT(user.read("banner"), says("passphrase is wrong"));
    user.look("decrypt");
    user.type("passphrase", "one");
    user.click("decrypt");
    CHECK_THAT(user.read("consequence"), gives(reason::ballots_replaced));
    user.agree();
    CHECK(user.read("result_table") == "Hill|1|100.0%||elected\nLake|0|0.0%||\n");
    user.pick("election_tabs", "Ballot board");
    CHECK_THAT(user.cell("board", 0, 3), says("Replaced"));
    CHECK(user.cell("board", 1, 3) == "Counted");
}

TEST_CASE("a voter whose election closes before they cast is told that they have not voted") {
    User user;
    const std::vector<std::string> codes = small_election(user);
    ElectionFile election(user.folder / "e.db", ElectionFile::Access::write, no_progress());
    generate_key(election, user.folder / "e.key", bytes_of("one"), Overwrite::refuse, no_progress());
    open_voting(election);
    user.drop({user.folder / "e.db"});
    user.click("open_booth");
    user.hold("closing_watch");
    begin_ballot(user, codes[1]);
    user.click("review");
    close_voting(election, no_progress());
    user.click("cast");
    CHECK_THAT(user.read("banner"), says("NOT cast") && says("voting is closed"));
    CHECK_FALSE(user.sees("outcome"));
    user.close_window();
    CHECK_THAT(user.read("consequence"), says("NOT been cast"));
}

TEST_CASE("trustees split a key and put it together again") {
    User user;
    const Definition definition{"Picnic", false, {{"Where", {"Lake", "Hill"}}}};
    create_election(user.folder / "e.db", Plan(definition, electorate_of(definition, 2), parse_choice("paillier", 112)),
                    numbered_roll(definition, 2), {}, {}, Overwrite::refuse, no_progress());
    user.drop({user.folder / "e.db"});
    user.pick("custody", "Several");
    user.type("trustees", "2");
    user.click("make_key");
    for (const std::string round : {"join", "accept", "rehearse"}) {
        user.click("send_to_trustees", {user.folder / (round + ".packet")});
        user.drop(answer(user, user.folder / (round + ".packet"), {1, 2}));
        if (round == "join") {
            user.click("split_key");
        }
    }
    user.confirm("open_voting");
    user.confirm("close_voting");
    for (const int trustee : {1, 2}) {
        user.click("trustee_here");
        unlock(user, trustee);
        user.pick("combiner", trustee == 1 ? "Trustee 2" : "I do");
        user.look("trustee-split");
        if (trustee == 1) {
            user.confirm("trustee_go");
            CHECK_FALSE(user.sees("hand_in"));
            user.click("save_reply", {user.folder / "share.reply"});
            user.menu("menu_close");
        } else {
            user.click("trustee_go", {user.folder / "share.reply"});
            user.agree();
            user.click("hand_in");
        }
    }
    user.wait_until([&] { return user.sees("result_outcome"); });
    CHECK(user.read("result_outcome") == "No option got a vote.");
}

TEST_CASE("the board of a million ballots is scrolled and searched") {
    constexpr std::uint64_t ballots = 1'000'000;
    User user;
    small_election(user);
    list_made_up_ballots(user.folder / "e.db", ballots);
    user.drop({user.folder / "e.db"});
    user.pick("election_tabs", "Ballot board");
    user.scroll_to_end("board");
    CHECK(user.cell("board", ballots - 1, 0) == "1,000,000");
    user.look("board-million");
    user.type("board_search", user.cell("board", ballots - 1, 1));
    user.wait_until([&] { return user.read("board_count") == "Matches: 1"; });
    CHECK(user.cell("board", 0, 0) == "1,000,000");
}
