#include "app/import/cast_votes/cast_votes.hpp"
#include "app/model/method.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/seeded_random.hpp"

using namespace ciphertally;
using testing::says;

namespace {

using Names = std::vector<std::string>;

CastVotes read_under(Method method, const std::string& contents) {
    return read_cast_votes(testing::ScratchFolder().write("votes.txt", contents), method);
}

/// Such as "3*120": three ballots with the marks 1, 2 and 0 in the first contest. Each must be a vote that the contest
/// allows.
std::string ballots_in(const CastVotes& votes) {
    const Contest& contest = votes.definition.contests.at(0);
    std::string text;
    for (const CastBallot& ballot : votes.ballots) {
        std::vector<std::uint32_t> marks(contest.options.size());
        for (const CastMark& mark : ballot.marks) {
            if (mark.contest == 0) {
                marks.at(mark.option) = mark.mark;
            }
        }
        REQUIRE(!method_of(contest)->objection_to(marks));
        text += (text.empty() ? "" : " ") + std::to_string(ballot.count) + "*";
        for (const std::uint32_t mark : marks) {
            text += std::to_string(mark);
        }
    }
    return text;
}

std::string warned(const CastVotes& votes) {
    std::string all;
    for (const std::string& warning : votes.warnings) {
        all += warning + ' ';
    }
    for (const Doubt& doubt : votes.reading.doubts) {
        all += doubt.message.sentence();
    }
    return all;
}

const std::string tied_orders = "# NUMBER ALTERNATIVES: 4\n3: 2,{1,3},4\n2: 4,{1,2,3}\n1: 3,3,1\n";
const std::string blt_file = "# made up\n4 2\n-2\n3 2 1=3 4 0 # a tie\n(b7) 1 4 - 1 0\n2 0\n0\n"
                             "\"Ada \"\"A\"\" L\"\n\"Bo\"\nChen Li\n\"Dee\" \"Green\"\n\"Ward 1\"\n";

std::string projects_file(const std::string& type, const std::string& second_cost) {
    return "META\nkey;value\nbudget;100,50\nmax_length;2\nvote_type;" + type + "\nPROJECTS\nproject_id;cost\n7;60\n8;" +
           second_cost + "\n9;5\nVOTES\nvoter_id;vote\n1;9,7\n2;8\n";
}

} // namespace

TEST_CASE("PrefLib's rankings are read whole, and cut at a tie for a runoff") {
    const CastVotes whole = read_under(Method::borda, tied_orders);
    CHECK(ballots_in(whole) == "3*2123 2*2221 1*2010");
    CHECK_THAT(warned(whole), says("rank an option twice, counted with its better rank: 1."));
    const CastVotes cut = read_under(Method::irv, tied_orders);
    CHECK(ballots_in(cut) == "3*0100 2*0001 1*2010");
    CHECK_THAT(warned(cut), says("where a ballot goes next: 3."));
    CHECK(ballots_in(read_under(Method::schulze, "# NUMBER ALTERNATIVES: 3\n# DATA TYPE: cat\n1: {},{1,3},2\n")) ==
          "1*121");
}

TEST_CASE("BLT files bring withdrawn candidates, ties, skipped ranks and names in several styles") {
    const CastVotes votes = read_under(Method::schulze, blt_file);
    CHECK(votes.definition.title == "Ward 1");
    CHECK(votes.definition.contests[0].options == Names{"Ada \"A\" L", "Chen Li", "Dee (Green)"});
    CHECK(ballots_in(votes) == "3*112 1*201 2*000");
    CHECK_THAT(warned(votes), says("left out (1): \"Bo\"") && says("passed over: 3") && says("filled 2 seats"));
    CHECK(ballots_in(read_under(Method::points, blt_file)) == "5*000 1*001");

    for (const std::string names : {"\"A\" \"B\" \"T\"", "\"A\" \"B\"\n\"T\"", "A\r\nB\r\nT\r\nsource\r\n"}) {
        const Definition definition = read_under(Method::irv, "2\t1\n1 2 1 0\n0\n" + names).definition;
        CHECK(definition.contests[0].options == Names{"A", "B"});
        CHECK(definition.title == "T");
    }
}

TEST_CASE("a damaged BLT file is refused with the place") {
    CHECK_ERROR(read_under(Method::irv, "2 1\n1 3 0\n0\nA\nB\n"), "line 2: \"3\" is no candidate");
    CHECK_ERROR(read_under(Method::irv, "2 1\n-3\n1 1 0\n0\nA\nB\n"), "line 2: \"3\" is no candidate");
    CHECK_ERROR(read_under(Method::irv, "2 1\n1 1 2\n0\nA\nB\n"), "line 2: a ballot must be");
    CHECK_ERROR(read_under(Method::irv, "2 1\n0.5 1 0\n0\nA\nB\n"), "whole number of voters");
    CHECK_ERROR(read_under(Method::irv, "2 1\n1 1 = 2 0\n0\nA\nB\n"), "without spaces");
    CHECK_ERROR(read_under(Method::irv, "2 1\n1 1 0\n"), "cut short");
    CHECK_ERROR(read_under(Method::irv, "2 1\n1 1 0\n0\nA\n"), "only 1 names");
    CHECK_ERROR(read_under(Method::irv, "2 1\n1 1 0\n0\n\"A\nB\n"), "line 4: a name's quote");
    CHECK_ERROR(read_under(Method::irv, "99999999 1\n1 1 0\n0\n"), "limit");
}

TEST_CASE("Pabulib brings costs, a budget and rankings") {
    const CastVotes approved = read_under(Method::budget, projects_file("approval", "40"));
    CHECK(approved.definition.contests[0].budget == 100);
    CHECK(approved.definition.contests[0].costs == std::vector<std::uint64_t>{60, 40, 5});
    CHECK(ballots_in(approved) == "1*101 1*010");

    const CastVotes cents = read_under(Method::budget, projects_file("ordinal", "40.25"));
    CHECK(cents.definition.contests[0].budget == 10050);
    CHECK(cents.definition.contests[0].costs == std::vector<std::uint64_t>{6000, 4025, 500});
    CHECK(ballots_in(cents) == "1*102 1*020");
    CHECK_THAT(warned(cents), says("hundredths") && says("read as points"));

    CHECK(ballots_in(read_under(Method::irv, projects_file("ordinal", ""))) == "1*201 1*010");
    CHECK_ERROR(read_under(Method::budget, projects_file("approval", "")),
                "row 9: the cost of project \"8\" is missing");
    CHECK_ERROR(read_under(Method::budget, projects_file("approval", "-4")), "above 0");
}

TEST_CASE("a table's numbers are scores, unless they count up from 1") {
    const std::string scores = "A,B,C\n5,3,3\n0,4,1\n";
    CHECK(ballots_in(read_under(Method::star, scores)) == "1*533 1*041");
    CHECK(ballots_in(read_under(Method::schulze, scores)) == "1*122 1*012");
    const std::string ranks = "A,B,C\n1,3,2\n,2,1\n";
    CHECK(ballots_in(read_under(Method::schulze, ranks)) == "1*132 1*021");
    CHECK_THAT(warned(read_under(Method::schulze, ranks)), says("look like ranks and are read so"));
    CHECK_THAT(warned(read_under(Method::star, ranks)), says("but they look like ranks"));
}

TEST_CASE("a file that lacks what a method needs is refused with what would work") {
    CHECK_ERROR(read_under(Method::star, tied_orders), "schulze, borda and irv count rankings");
    CHECK_ERROR(read_under(Method::star, "A,B\n9,3\n0,4\n"), "gives \"A\" the score 9");
    CHECK_ERROR(read_under(Method::budget, tied_orders), "needs a Pabulib file");
    CHECK_ERROR(read_under(Method::irv, "Chair,Clerk\nA,C\nB,C\n"), "holds rankings or scores");
    CHECK_ERROR(read_under(Method::irv, "# NUMBER ALTERNATIVES: 9\n1: 1\n"), "at most 8 options, not 9; \"schulze\"");
    CHECK_ERROR(read_under(Method::borda, "# NUMBER ALTERNATIVES: 31\n1: 1\n"), "at most 30 options, not 31");
}

TEST_CASE("under any method a damaged file is refused, or gives only votes that its contest allows") {
    testing::SeededRandom random;
    std::size_t read = 0;
    for (const std::string& whole : {tied_orders, blt_file, projects_file("ordinal", "4.5")}) {
        for (int trial = 0; trial < 300; ++trial) {
            std::string damaged = whole;
            constexpr std::string_view symbols = "0129-=(){}\"#,; \n";
            damaged.replace(random.index(damaged.size()), random.index(3), 1, symbols[random.index(symbols.size())]);
            CAPTURE(damaged);
            try {
                read +=
                    ballots_in(read_under(all_methods()[trial % all_methods().size()].method, damaged)).empty() ? 0 : 1;
            } catch (const Error& error) {
                REQUIRE(error.code() == ErrorCode::invalid_input);
            }
        }
    }
    CHECK(read > 50);
}
