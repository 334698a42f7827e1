#include "app/election/authority/new_election.hpp"
#include "app/election/trustees/key_holder.hpp"
#include "app/text/reasons/authority.hpp"
#include "app/text/reasons/board.hpp"
#include "app/text/reasons/model.hpp"
#include "app/text/reasons/voting.hpp"
#include "tests/app/gui/user/user.hpp"
#include "tests/office/office.hpp"
#include "tests/support/reasons.hpp"

#include <map>

using namespace ciphertally;
using namespace ciphertally::testing;

namespace {

constexpr std::array meeting_trustees = {"Amara", "Ben <i>", "Chen"};

/// A co-op's annual meeting, held through the window by its returning officer.
class Meeting {
public:
    User user;

    void prepare() {
        user.drop({user.folder.write("agenda.json", R"({"title": "Harbour Co-op: annual meeting", "quorum": "1/2",
            "description": "Held in the boathouse.\nDoors open at seven.", "contact": "office@example.org",
            "closes": "2999-03-01T20:00:00+01:00", "contests": [
            {"name": "Baord", "options": ["Ada", "Björn", "Chen <b>", "Dana"], "max": 2, "seats": 2},
            {"name": "Bylaw 12", "description": "Allow pets in the workshop.", "options": ["Yes", "No", "Abstain"],
             "motion": {"for": "Yes", "against": "No", "at_least": "2/3"}}]})")});
        user.click("next");
        std::string roll = "name,email\n";
        for (int member = 1; member <= 12; ++member) {
            roll += "Member " + std::to_string(member) + ",m" + std::to_string(member) + "@example.org\n";
        }
        user.click("roll_file_choose", {user.folder.write("members.csv", roll)});
        user.click("next");
        user.pick("custody", "Several");
        for (std::size_t i = 0; i < meeting_trustees.size(); ++i) {
            user.type("trustee_name_" + std::to_string(i + 1), meeting_trustees.at(i));
        }
        while (!user.sees("election_file")) {
            user.click("next");
        }
        user.type("election_file", file_);
        user.click("next");
        for (const std::string& line : split(contents_of(user.folder / "e-codes.csv"), '\n')) {
            codes_[line.substr(0, line.find(','))] = line.substr(line.rfind(',') + 1);
        }
    }

    void make_the_key() {
        CHECK_THAT(user.read("seat_2"), says("Ben <i>"));
        user.look("meeting-trustees");
        user.click("one_room");
        CHECK_THAT(user.read("one_room_caution"), gives(reason::one_machine_sees_all));
        for (std::size_t trustee = 1; trustee <= meeting_trustees.size(); ++trustee) {
            CHECK_THAT(user.read("sitting"), says(meeting_trustees.at(trustee - 1)));
            user.look("meeting-sitting");
            sit(trustee);
        }
        ceremony_ = user.read("ceremony");
        user.look("meeting-key-made");
        user.click("room_done");
        user.wait_until([&] { return user.sees("open_voting"); });
    }

    void correct_the_typo() {
        user.click("edit_election");
        user.type("contest_name", "Board");
        user.click("save_edit");
        user.wait_until([&] { return user.sees("open_voting"); });
        user.look("meeting-ready");
        user.pick("election_tabs", "Details");
        CHECK(user.read("ceremony") == ceremony_);
        CHECK_THAT(user.everything(), says(R"(from "Baord" to "Board")"));
        user.look("meeting-details");
        user.pick("election_tabs", "Next step");
    }

    void add_voter(const std::string& name) {
        user.pick("election_tabs", "Voters");
        user.click("add_voter");
        user.type("voter_name", "member 1");
        user.click("issue_code");
        CHECK_THAT(user.read("banner"), gives(reason::voter_exists));
        user.type("voter_name", name);
        user.look("meeting-add-voter");
        take_code(name);
    }

    void ask_for_new_code(const std::string& name, const std::string& why) {
        user.pick("election_tabs", "Voters");
        user.type("voter_search", name);
        user.wait_until(
            [&] { return user.read("voter_count_shown") == "Listed: 1" && user.cell("voters", 0, 0) == name; });
        user.click("replace_code");
        user.pick("code_reason", why);
        user.look("meeting-replace-code");
    }

    void take_code(const std::string& name) {
        user.click("issue_code");
        codes_[name] = user.read("new_code");
        user.click("save_slip", {user.folder / (name + ".pdf")});
        CHECK(contents_of(user.folder / (name + ".pdf")).starts_with("%PDF"));
        user.look("meeting-new-code");
        user.click("code_done");
    }

    void enter_booth(const std::string& code) {
        user.type("voter_code", code);
        user.click("begin");
    }

    void vote(const std::string& name, int candidate, int answer) {
        enter_booth(codes_.at(name));
        user.click("option_0_0");
        user.click("option_0_" + std::to_string(candidate));
        user.click("next_question");
        user.click("option_1_" + std::to_string(answer));
        user.click("review");
        tracking_codes.push_back(user.read("tracking_code"));
        user.click("cast");
        user.click("next_voter");
    }

    void decrypt() {
        user.click("one_room");
        sit(3);
        sit(3);
        CHECK_THAT(user.read("banner"), says("key file of Chen"));
        sit(1);
        CHECK_THAT(user.read("consequence"),
                   gives(reason::voters_added) && gives(reason::codes_replaced) && gives(reason::without_the_added));
        user.look("meeting-decrypt");
        user.agree();
        user.wait_until([&] { return user.sees("result_outcome"); });
    }

    [[nodiscard]] std::string code_of(const std::string& name) const { return codes_.at(name); }

    std::vector<std::string> tracking_codes;

private:
    void sit(std::size_t trustee) {
        user.type("trustee_key", user.folder / (std::to_string(trustee) + ".key"));
        for (const char* field : {"passphrase", "passphrase_again"}) {
            if (user.sees(field)) {
                user.type(field, "known to trustee " + std::to_string(trustee));
            }
        }
        user.click("sitting_done");
    }

    Path file_ = user.folder / "e.db";
    std::map<std::string, std::string> codes_;
    std::string ceremony_;
};

} // namespace

TEST_CASE("a meeting gets past a typo, a lost code, a late member and a proxy to a failed motion and its minutes") {
    Meeting meeting;
    User& user = meeting.user;
    meeting.prepare();
    meeting.make_the_key();
    meeting.correct_the_typo();
    user.confirm("open_voting");
    CHECK_FALSE(user.sees("edit_election"));
    CHECK_THAT(user.read("quorum"), gives(reason::quorum_missed));

    user.click("open_booth");
    meeting.vote("Member 2", 1, 0);
    meeting.vote("Member 3", 1, 0);
    user.pick("pages", "Harbour");
    meeting.ask_for_new_code("Member 2", "The code was lost");
    user.click("issue_code");
    CHECK_THAT(user.read("banner"), gives(reason::withdrawn_has_voted));
    user.click("cancel_code");

    const std::string lost = meeting.code_of("Member 4");
    meeting.ask_for_new_code("Member 4", "The code was lost");
    meeting.take_code("Member 4");
    meeting.add_voter("Latecomer");
    meeting.ask_for_new_code("Member 5", "A proxy");
    user.type("code_remark", "Member 3");
    meeting.take_code("Member 5");
    user.wait_until([&] { return !user.sees("add_voter"); });
    CHECK_THAT(user.read("reserve_left"), gives(reason::reserve_used_up));

    user.pick("pages", "Voting booth");
    meeting.enter_booth(lost);
    CHECK_THAT(user.read("banner"), gives(reason::code_withdrawn));
    for (const auto& [name, candidate, answer] : {std::tuple("Member 4", 1, 0),
                                                  {"Member 5", 1, 0},
                                                  {"Latecomer", 1, 0},
                                                  {"Member 6", 2, 1},
                                                  {"Member 7", 2, 1},
                                                  {"Member 8", 3, 1},
                                                  {"Member 9", 3, 2}}) {
        meeting.vote(name, candidate, answer);
    }

    user.pick("pages", "Harbour");
    user.pick("election_tabs", "Voters");
    user.type("voter_search", "");
    user.pick("voter_filter", "Still");
    user.wait_until([&] { return user.read("voter_count_shown") == "Listed: 4"; });
    user.click("show_new_codes");
    CHECK_THAT(user.read("new_code_notes"), says("Member 5") && says("A proxy votes for them (Member 3)"));
    user.look("meeting-voters");
    user.click("export_reminders", {user.folder / "remind.csv"});
    CHECK_THAT(contents_of(user.folder / "remind.csv"), says("m10@example.org") && !says("m4@example.org"));
    user.pick("election_tabs", "Next step");
    user.wait_until([&] { return user.read("turnout_heads") == "9 of 13 (69.2%)"; });
    CHECK_THAT(user.read("quorum"), gives(reason::quorum_met));
    user.look("meeting-turnout");

    user.click("close_voting");
    CHECK_THAT(user.read("consequence"), gives(reason::booth_is_open) && gives(reason::closing_early));
    user.look("meeting-close");
    user.agree();
    meeting.decrypt();
    CHECK(user.read("result_outcome") == "Elected: Ada and Björn.");
    CHECK(user.read("result_1_outcome") == "Rejected: 5 for and 3 against, where it needed 6 in favour.");
    user.look("meeting-results");

    user.click("export_html", {user.folder / "minutes.html"});
    CHECK_THAT(contents_of(user.folder / "minutes.html"),
               says("Rejected: 5 for and 3 against") && says("62.5%") && says("Ben &lt;i&gt;, trustee") &&
                   says("Baord") && gives(reason::codes_replaced) && !says("Member") && !says("Latecomer"));
    user.click("export_pdf", {user.folder / "minutes.pdf"});
    user.click("export_codes", {user.folder / "codes.pdf"});
    for (const char* pdf : {"minutes.pdf", "codes.pdf"}) {
        CHECK(contents_of(user.folder / pdf).starts_with("%PDF"));
        if (const char* pictures = std::getenv("CIPHERTALLY_PICTURES")) {
            copy_file(user.folder / pdf, Path(pictures) / pdf, std::filesystem::copy_options::overwrite_existing);
        }
    }

    user.click("export_final_record", {user.folder / "e.jsonl"});
    user.drop({user.folder / "e.jsonl"});
    user.pick("election_tabs", "Ballot board");
    user.wait_until([&] { return user.read("board_count") == "Ballots on the board: 9"; });
    user.type("board_search", meeting.tracking_codes[4].substr(0, 14));
    user.wait_until([&] { return user.read("board_count") == "Matches: 1"; });
    CHECK(user.cell("board", 0, 1) == meeting.tracking_codes[4]);
    user.look("meeting-record");
}

TEST_CASE("voting closes by itself at the planned time, and a result without quorum decides nothing") {
    User user;
    Definition definition{"Picnic", false, {{"Where", {"Lake", "Hill"}}}};
    definition.quorum = TurnoutQuorum{{2, 3}};
    const Roll roll = numbered_roll(definition, 2);
    const Path file = user.folder / "e.db";
    create_election(file, Plan(definition, electorate_of(definition, roll), parse_choice("elgamal")), roll, {}, {},
                    Overwrite::refuse, no_progress());
    ElectionFile election(file, ElectionFile::Access::write, no_progress());
    generate_key(election, user.folder / "e.key", bytes_of("one"), Overwrite::refuse, no_progress());
    // Past the authority's own refusal, so that the test need not race a clock.
    definition.closes = present_moment() - std::chrono::seconds(1);
    election.amend([&] {
        election.append(RevisionEntry{definition});
        election.append(election.state().opening(*definition.closes - std::chrono::hours(1)));
    });

    user.drop({file});
    user.wait_until([&] { return user.sees("decrypt"); });
    user.wait_for_work();
    user.type("passphrase", "one");
    user.confirm("decrypt");
    CHECK_THAT(user.read("result_outcome"), gives(reason::nothing_decided));
    CHECK_THAT(user.read("turnout"), gives(reason::quorum_missed));
    user.look("without-quorum");
    user.menu("menu_larger");
    user.menu("menu_larger");
    user.menu("menu_larger");
    user.look("without-quorum-large");
    user.menu("menu_usual");
    CHECK_THAT(user.read("result_outcome"), gives(reason::nothing_decided));
}
