#include "app/election/mock/mock.hpp"
#include "app/lab/count/count_walk.hpp"
#include "app/lab/tamper/tampering.hpp"
#include "app/text/reasons/cheats.hpp"
#include "tests/app/election/contests.hpp"
#include "tests/office/office.hpp"
#include "tests/support/reasons.hpp"

#include <map>
#include <set>

using namespace ciphertally;
using namespace ciphertally::testing;

namespace {

using Caught = std::map<std::string_view, std::set<Check>>;

/// Of the cheats that can be tried.
Caught tamper_with(const Path& board) {
    const std::string before = contents_of(board);
    const lab::Tampering tampering(board, no_progress());
    Caught caught;
    for (const lab::Cheat& cheat : lab::all_cheats()) {
        if (!cheat.obstacle(tampering.scene())) {
            std::set<Check>& checks = caught[cheat.name];
            for (const CheckResult& failed : tampering.trial(cheat, no_progress())) {
                checks.insert(failed.check);
            }
            CAPTURE(cheat.name);
            CHECK_FALSE(checks.empty());
            CHECK(checks.contains(Check::chain) == !cheat.mends_chain);
        }
    }
    CHECK((contents_of(board) == before));
    return caught;
}

/// `of_wording` depends on whether the scheme derives its key from the election.
void check_every_cheat_on(const Path& board, Check of_wording) {
    const Caught caught = tamper_with(board);
    const std::map<std::string_view, Check> catches = {{"alter", Check::chain},     {"alter-mended", Check::signatures},
                                                       {"repeat", Check::one_vote}, {"stuff", Check::eligibility},
                                                       {"drop", Check::turnout},    {"drop-recounted", Check::find},
                                                       {"weight", Check::roll},     {"wording", of_wording},
                                                       {"tally", Check::tally},     {"result", Check::result}};
    for (const lab::Cheat& cheat : lab::all_cheats()) {
        CAPTURE(cheat.name);
        CHECK(caught.at(cheat.name).contains(catches.at(cheat.name)));
    }
    CHECK(caught.at("drop-recounted") == std::set{Check::decryption, Check::find});
    CHECK(caught.at("result") == std::set{Check::result});
}

lab::CountWalk walk_of(const Path& board, std::size_t part = 0, const lab::MadeUpMarks& made_up = {}) {
    return {board, part, made_up, no_progress()};
}

} // namespace

TEST_CASE("a made-up vote is valid, and packs as a ballot's proof has it") {
    std::vector<Contest> contests = {
        {.name = "all", .options = {"a", "b", "c", "d"}, .min = 4, .max = 4, .blank = true},
        {.name = "shares", .options = {"a", "b", "c", "d"}, .min = 25, .max = 30, .mark = 7}};
    for (const Method method : {Method::points, Method::schulze, Method::borda, Method::irv, Method::star}) {
        contests.push_back(contest_under(method, 4));
        contests.back().name = name_of(method);
    }
    const Plan plan({"t", false, contests}, {{9, 40}}, parse_choice("elgamal"));
    const Layout& layout = plan.layout();
    REQUIRE(layout.limits().size() > 3);
    std::set<std::string> names;
    for (std::size_t part = 0; part < layout.limits().size(); ++part) {
        const lab::Packing packing(plan, part);
        const Marks marks = packing.made_up_marks(part);
        const lab::PackedNumber packed = packing.of(marks, 0);
        CHECK(packed.number == layout.relation_of(0).plaintexts[part].at(layout.bits_for(0, marks)));
        const std::vector<lab::Division> divisions = lab::read_off(packed.number, packing.digits());
        for (std::size_t i = 0; i < divisions.size(); ++i) {
            CHECK(divisions[i].digit == packed.digits[i]);
            names.insert(contests[packing.digits()[i].contest].name + packing.digits()[i].name.text());
        }
    }
    CHECK(names.size() == layout.digit_count());
    CHECK_THROWS_AS(lab::Packing(plan, layout.limits().size()), Error);
}

TEST_CASE("each digit's name says what a ranking adds to it") {
    const Plan plan({"t", false, {contest_under(Method::irv, 3)}}, {{9, 9}}, parse_choice("cl-hsm"));
    const lab::Packing packing(plan, 0);
    const lab::PackedNumber packed = packing.of(Marks{{3, 1, 2}}, 0);
    std::vector<std::string> marked;
    for (std::size_t i = 0; i < packed.digits.size(); ++i) {
        if (packed.digits[i] == 1) {
            marked.push_back(packing.digits()[i].name.text());
        }
    }
    CHECK(marked == std::vector<std::string>{"b above a", "b above c", "c above a", "b first among a, b and c"});
}

TEST_CASE("the walk and the cheats follow an election with weights, styles, revotes and a late voter") {
    const Office office;
    const Path board = office / "e.db";
    office.ok("new e.db --definition board.json --roll roll.csv --codes codes.csv --security 112 --reserve 1 "
              "--reserve-weight 5");
    CHECK(walk_of(board).twins(0, no_progress()).ciphertexts.empty());
    CHECK(walk_of(board).multiply(no_progress()).ballots == 0);
    CHECK(tamper_with(board).size() == 1);

    office.ok("keygen e.db --key e.key");
    office.ok("open e.db");
    office.vote("Benedikt", "Chair=Ada Budget=Park=4", "1.ballot");
    office.ok("cast e.db 1.ballot");
    office.vote("Benedikt", "Chair=Chen Budget=Library=2", "2.ballot");
    office.ok("cast e.db 2.ballot");
    office.vote("Dmitri", "Budget=Park=10", "3.ballot");
    const std::string late = split(office.ok("voter add e.db --name Late --weight 5 --style members"), '\n').front();
    office.ok("vote e.db --out 4.ballot --code " + late);
    office.ok("cast e.db 3.ballot 4.ballot");
    CHECK_FALSE(walk_of(board).multiply(no_progress()).equals_tally.has_value());
    CHECK(tamper_with(board).at("drop") == std::set{Check::find});

    office.ok("close e.db");
    CHECK_FALSE(walk_of(board).decrypted().has_value());
    office.ok("decrypt e.db --key e.key");
    office.ok("export e.db e.jsonl");
    const lab::CountWalk walk = walk_of(office / "e.jsonl");
    const lab::RunningProduct running = walk.multiply(no_progress());
    CHECK(running.equals_tally.value());
    REQUIRE(running.first.size() == 3);
    CHECK((running.first[0].number == 2 && running.first[0].weight == 3));
    CHECK(running.first.back().product == running.product);
    CHECK_FALSE(running.first[0].vote.has_value());
    CHECK(walk.decrypted().value().digits == std::vector<std::uint64_t>{0, 0, 3, 5, 6, 200});
    CHECK(walk.twins(0, no_progress()).ballots.empty());
    check_every_cheat_on(office / "e.jsonl", Check::parameters);
}

TEST_CASE("a mock's made-up marks are those inside its ballots, in each of several ciphertexts") {
    const ScratchFolder folder;
    MockVotes votes = made_up_votes(12, 3, {}, std::array{Method::star});
    // With unequal weights, the sum comes out only if each ballot is given its own voter's marks.
    for (std::size_t voter = 0; voter < votes.roll.size(); ++voter) {
        votes.roll[voter].weight = 1U << voter;
    }
    const MockReport report =
        run_mock(folder / "m.db", votes, {parse_choice("elgamal,group=ristretto255")}, no_progress());
    const std::size_t parts = walk_of(folder / "m.db").state().tally.size();
    REQUIRE(parts > 1);
    for (std::size_t part = 0; part < parts; ++part) {
        const lab::CountWalk walk = walk_of(folder / "m.db", part, report.marks_of);
        const lab::RunningProduct running = walk.multiply(no_progress());
        CHECK(running.equals_tally.value());
        CHECK(running.first.back().sum == walk.decrypted().value().number);
    }
}

TEST_CASE("every cheat is caught in the first format, under another scheme") {
    const ScratchFolder folder;
    const MockOptions options{.choice = parse_choice("ou", 112), .version = FormatVersion::one};
    (void)run_mock(folder / "m.db", made_up_votes(2, 2, {}), options, no_progress());
    check_every_cheat_on(folder / "m.db", Check::election);
}

TEST_CASE("a false tally is seen by the walk, and is no ground for more cheats") {
    const Office office;
    office.create_plain(2, "elgamal");
    office.fill_box(2);
    office.ok("cast e.db box");
    office.ok("close e.db");
    const lab::Tampering tampering(office / "e.db", no_progress());
    const auto cheat = [](std::string_view name) {
        return *std::ranges::find(lab::all_cheats(), name, &lab::Cheat::name);
    };
    CHECK_REFUSAL(tampering.forge(cheat("result"), office / "r.jsonl", no_progress()), reason::cheat_needs_result);
    CHECK(tampering.trial(cheat("drop-recounted"), no_progress()).at(0).check == Check::find);
    tampering.forge(cheat("tally"), office / "t.jsonl", no_progress());
    CHECK_FALSE(walk_of(office / "t.jsonl").multiply(no_progress()).equals_tally.value());
    CHECK_REFUSAL(lab::Tampering(office / "t.jsonl", no_progress()).scene().victim.has_value(),
                  reason::fails_untouched);
}
