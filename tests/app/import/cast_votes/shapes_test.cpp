#include "app/import/cast_votes/cast_votes.hpp"
#include "app/text/reasons/cast_votes.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/seeded_random.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>

using namespace ciphertally;
using testing::says;

namespace {

CastVotes table_of(const std::string& contents, const ReadingChoices& choices = {}, std::optional<Method> method = {}) {
    return read_cast_votes(testing::ScratchFolder().write("votes.csv", contents), method, choices);
}

ReadingChoices with_columns(const std::vector<std::string>& columns) {
    ReadingChoices choices;
    std::ranges::transform(columns, std::back_inserter(choices.columns), parse_column_choice);
    return choices;
}

/// Such as "Chair: Ada 2, Bo 1; Levy: Yes 3".
std::string outcome_of(const CastVotes& votes) {
    std::map<std::pair<std::size_t, std::size_t>, std::uint64_t> sums;
    for (const CastBallot& ballot : votes.ballots) {
        for (const CastMark& mark : ballot.marks) {
            sums[{mark.contest, mark.option}] += mark.mark * ballot.count;
        }
    }
    std::string text;
    for (std::size_t i = 0; i < votes.definition.contests.size(); ++i) {
        const Contest& contest = votes.definition.contests[i];
        text += (i == 0 ? "" : "; ") + contest.name + ":";
        for (std::size_t j = 0; j < contest.options.size(); ++j) {
            text += (j == 0 ? " " : ", ") + contest.options[j] + " " + std::to_string(sums[{i, j}]);
        }
    }
    return text;
}

std::string notes_of(const CastVotes& votes) {
    std::string all = std::accumulate(votes.warnings.begin(), votes.warnings.end(), std::string());
    for (const Doubt& doubt : votes.reading.doubts) {
        all += doubt.message.sentence();
    }
    return all;
}

/// The table must give that outcome, with no doubt.
void check_plain(const std::string& contents, const std::string& outcome) {
    CAPTURE(contents);
    const CastVotes votes = table_of(contents);
    CAPTURE(notes_of(votes));
    CHECK(outcome_of(votes) == outcome);
    CHECK(votes.reading.doubts.empty());
    for (const ColumnReading& column : votes.reading.columns) {
        CHECK((column.role != Role::ignore || !column.why.empty()));
    }
}

/// The table must give that outcome with that doubt, whose choices must give the other outcome and settle the doubt.
void check_doubt(const std::string& contents, const std::string& outcome, const Wording& reason,
                 const std::string& other) {
    CAPTURE(contents);
    const CastVotes votes = table_of(contents);
    CAPTURE(notes_of(votes));
    CHECK(outcome_of(votes) == outcome);
    const auto is_it = [&](const Doubt& doubt) { return doubt.message.is(reason); };
    const auto doubt = std::ranges::find_if(votes.reading.doubts, is_it);
    CHECK(doubt != votes.reading.doubts.end());
    if (doubt != votes.reading.doubts.end()) {
        const CastVotes chosen = table_of(contents, {.columns = doubt->other_reading});
        CHECK(outcome_of(chosen) == other);
        CHECK(std::ranges::none_of(chosen.reading.doubts, is_it));
    }
}

using Order = std::vector<std::string>;

/// Each order of the ranked contest's options, and how many ballots have it.
std::map<Order, std::uint64_t> orders_in(const CastVotes& votes) {
    std::map<Order, std::uint64_t> orders;
    for (const CastBallot& ballot : votes.ballots) {
        Order order;
        for (const CastMark& mark : ballot.marks) {
            if (const Contest& contest = votes.definition.contests[mark.contest]; contest.method != Method::points) {
                order.resize(std::max<std::size_t>(order.size(), mark.mark));
                order[mark.mark - 1] += contest.options[mark.option];
            }
        }
        orders[order] += ballot.count;
    }
    return orders;
}

const Order runners = {"Ida", "Jon", "Kim"};

/// The text once for each of three numbers, with that number for # and its runner for @.
std::string thrice(const std::string& text) {
    std::string all;
    for (std::size_t i = 0; i < runners.size(); ++i) {
        for (const char byte : text) {
            all += byte == '#' ? std::to_string(i + 1) : byte == '@' ? runners[i] : std::string(1, byte);
        }
    }
    return all;
}

std::size_t place_of(const std::string& name, const Order& order) {
    return (std::ranges::find(order, name) - order.begin() + 1) % (order.size() + 1);
}

using RowWriter = std::function<std::string(const Order&)>;

RowWriter rank_cells(const Order& words) {
    return [=](const Order& order) {
        std::string row;
        for (const std::string& name : runners) {
            row += "," + words[place_of(name, order)];
        }
        return row;
    };
}

RowWriter place_cells(const std::string& gap) {
    return [=](Order order) {
        order.resize(runners.size(), gap);
        return "," + order[0] + "," + order[1] + "," + order[2];
    };
}

RowWriter list_cell(const std::string& separator) {
    return [=](const Order& order) {
        std::string list;
        for (const std::string& name : order) {
            list += (list.empty() ? "" : separator) + name;
        }
        return ",\"" + list + "\"";
    };
}

std::string oval_cells(const Order& order) {
    std::string row = ",1,0";
    for (const std::string& name : runners) {
        for (std::size_t place = 1; place <= runners.size(); ++place) {
            row += place_of(name, order) == place ? ",1" : ",0";
        }
    }
    return row;
}

} // namespace

TEST_CASE("the same rankings give the same ballots in every shape") {
    testing::SeededRandom random;
    std::vector<Order> ballots = {{"Ida", "Jon", "Kim"}, {"Kim", "Jon", "Ida"}, {"Jon"}};
    for (Order order = runners; ballots.size() < 45;
         ballots.emplace_back(order.begin(), order.end() - random.index(3))) {
        std::swap(order[random.index(3)], order[random.index(3)]);
    }
    std::map<Order, std::uint64_t> expected;
    std::ranges::for_each(ballots, [&](const Order& order) { ++expected[order]; });
    const std::string ranked = "\"Chair (Number of positions=1, Number of ranks=3)\"";
    const std::vector<std::pair<std::string, RowWriter>> shapes = {
        {"id" + thrice(",@"), rank_cells({"", "1", "2", "3"})},
        {"id" + thrice(",@"), rank_cells({"0", "1.0", "2.0", "3.0"})},
        {"id" + thrice(",@"), rank_cells({"No opinion", "1", "2", "3"})},
        {"id" + thrice(",Chair [@]"), rank_cells({"", "1st choice", "2nd choice", "3rd choice"})},
        {"id" + thrice(", [@]"), rank_cells({"", "First", "Second", "Third"})},
        {"id" + thrice(",Vorsitz [@]"), rank_cells({"", "Platz 1", "Platz 2", "Platz 3"})},
        {"id" + thrice(",rank_#"), place_cells("skipped")},
        {"id" + thrice(",#. Wahl"), place_cells("")},
        {"id" + thrice(",Chair [Rank #]"), place_cells("")},
        {"id" + thrice(",Choice #"), place_cells("")},
        {"id,First choice (required),Second choice,Third choice (optional)", place_cells("")},
        {"id,1er choix,2e choix,3e choix", place_cells("")},
        {"Cast Vote Record" + thrice(",Chair Choice # of 3 Ward 2 (00#)"), place_cells("undervote")},
        {"Cast Vote Record,Chair 1st Choice,Chair 2nd Choice,Chair 3rd Choice", place_cells("undervote")},
        {"id,Chair", list_cell(";")},
        {"id,Chair", list_cell(", ")},
        {"id,Chair", list_cell(" > ")},
        {"id,Ranking", list_cell(" ")},
        {"RowNumber,Choice_1_1:Levy:Vote For 1:Yes:,Choice_2_1:Levy:Vote For 1:No:" +
             thrice(",Choice_#_1:Chair:1:Number of Winners 1:@:NON,Choice_#_1:Chair:2:Number of Winners "
                    "1:@:NON,Choice_#_1:Chair:3:Number of Winners 1:@:NON"),
         oval_cells},
        {",Levy (Vote For=1)," + thrice("," + ranked + "," + ranked + "," + ranked) + "\n,Yes,No" +
             thrice(",@(1),@(2),@(3)") + "\nCvrNumber",
         oval_cells},
    };
    for (const auto& [header, cells_of] : shapes) {
        CAPTURE(header);
        std::string contents = header + "\n";
        for (std::size_t i = 0; i < ballots.size(); ++i) {
            contents += std::to_string(i + 1) + cells_of(ballots[i]) + "\n";
        }
        CHECK(orders_in(table_of(contents, {}, Method::irv)) == expected);
    }
}

TEST_CASE("numbers that could be ranks or points come with a doubt") {
    check_doubt("Ida,Jon,Kim\n3,1,2\n2,1,3\n1,2,3\n", "election: Ida 1, Jon 2, Kim 0", reason::ranks_or_points,
                "election: Ida 6, Jon 4, Kim 8");
    check_doubt("Ida,Jon,Kim,Lu\n4,1,4,4\n2,1,4,4\n1,No opinion,3,3\n", "election: Ida 1, Jon 2, Kim 0, Lu 0",
                reason::ranks_or_points, "election: Ida 7, Jon 2, Kim 11, Lu 11");
    check_doubt("Ida,Jon,Kim\n2,1,0\n0,1,2\n2,0,1\n", "election: Ida 4, Jon 2, Kim 3", reason::points_or_ranks,
                "election: Ida 0, Jon 2, Kim 1");
    check_doubt("Rank 1,Rank 2\n7,8\n8,7\n7,9\n", "election: 7 2, 8 1, 9 0", reason::places_or_ranks,
                "election: Rank 1 2, Rank 2 1");
    check_doubt("Ida,Jon,Kim\n1,3,\n2,3,\n,1,3\n", "election: Ida 2, Jon 1, Kim 0", reason::ranks_or_points,
                "election: Ida 3, Jon 7, Kim 3");
    CHECK_ERROR(table_of("Ida,Jon\n-1,1\n1,0\n"), "the mark \"-1\" is not a whole number");
    CHECK(outcome_of(table_of("A,B,C,D,E\n5,,3,,1\n5,1,,,\n,4,,,\n")) == "election: A 10, B 5, C 3, D 0, E 1");
    check_plain("Ida,Jon,Kim\n5,0,3\n4,4,0\n", "election: Ida 9, Jon 4, Kim 3");
    check_plain("Ida,Jon,Kim\n70,20,10\n80,15,5\n", "election: Ida 150, Jon 35, Kim 15");
    check_doubt("Choice 1,Choice 2\n11,12\n12,13\n", "election: Choice 1 23, Choice 2 25", reason::options_or_places,
                "election: 11 1, 12 1, 13 0");
    check_plain("Choice 1,Choice 2\n1,0\n1,1\n", "election: Choice 1 2, Choice 2 1");
}

TEST_CASE("a column for each rank") {
    check_plain("Rank 2,Rank 1\nIda,Jon\nKim,Jon\nJon,\n", "election: Ida 0, Jon 3, Kim 0");
    check_plain(
        "1st choice Chair,1st choice Clerk,2nd choice Chair,2nd choice Clerk,count\nIda,Lu,Jon,Mo,4\nJon,Lu,Ida,,1\n",
        "Chair: Ida 4, Jon 1; Clerk: Lu 5, Mo 0");
    check_plain("1st,2nd,1st,2nd\nIda,Jon,Lu,Mo\n", "election: Ida 1, Jon 0; election (2): Lu 1, Mo 0");
    check_plain("1st Vice Chair,2nd Vice Chair\nIda,Lu\nIda,Mo\n", "1st Vice Chair: Ida 2; 2nd Vice Chair: Lu 1, Mo 1");
    check_doubt("Choice 1,Choice 2\nIda,Jon\nJon,Kim\n", "election: Ida 1, Jon 1, Kim 0", reason::places_or_choices,
                "election: Ida 1, Jon 2, Kim 1");
    check_doubt("Ykkönen,Kakkonen\nIda,Jon\nJon,Ida\nIda,Jon\n", "Ykkönen: Ida 2, Jon 1; Kakkonen: Jon 2, Ida 1",
                reason::contests_or_places, "election: Ida 2, Jon 1");
    check_doubt("Board,Board\nIda,Jon\nJon,Kim\n", "Board: Ida 1, Jon 1; Board (2): Jon 1, Kim 1",
                reason::contests_or_choices, "Board: Ida 1, Jon 2, Kim 1");

    const CastVotes unopposed =
        table_of("A 1st choice,A 2nd choice,B 1st choice,B 2nd choice\nIda,Jon,,Lu\n", {}, Method::irv);
    CHECK(unopposed.definition.contests.at(0).method == Method::irv);
    CHECK(unopposed.definition.contests.at(1).method == Method::points);

    const CastVotes spoilt =
        table_of("1st,2nd,3rd\nIda,overvote,Jon\novervote,Ida,Jon\nJon,Jon,Ida\n", {}, Method::irv);
    CHECK(orders_in(spoilt) == std::map<Order, std::uint64_t>{{{}, 1}, {{"Ida"}, 1}, {{"Jon", "Ida"}, 1}});
    CHECK_THAT(notes_of(spoilt), says("overvoted rank: 1.") && says("for nobody: 1.") && says("better rank: 1."));
}

TEST_CASE("a list in one cell") {
    check_doubt("id,Fund\n1,\"Oak (tall, old), Elm\"\n2,Elm\n3,\"Oak (tall, old)\"\n", "Fund: Oak (tall, old) 2, Elm 2",
                reason::lists_or_names, "Fund: Oak (tall, old), Elm 1, Elm 1, Oak (tall, old) 1");
    check_doubt("id,Fund\n1,Oak|Elm\n2,Elm|Ash\n3,Oak|Ash\n", "Fund: Oak 2, Elm 2, Ash 2", reason::lists_or_names,
                "Fund: Oak|Elm 1, Elm|Ash 1, Oak|Ash 1");
    check_doubt("id,Fund\n1,\"Yes, gladly\"\n2,Yes\n3,Yes\n", "Fund: Yes, gladly 1, Yes 2", reason::names_or_lists,
                "Fund: Yes 3, gladly 1");
    check_doubt("id,Tree\n1,Oak;Elm;\n2,Elm;Oak;\n3,Oak;Elm;\n", "Tree: Oak 2, Elm 1", reason::full_rankings_or_lists,
                "Tree: Oak 3, Elm 3");
    check_doubt("id,Tree\n1,Oak;Elm\n2,Elm;Oak\n3,Ash\n", "Tree: Oak 2, Elm 2, Ash 1", reason::lists_or_rankings,
                "Tree: Oak 1, Elm 1, Ash 1");
    check_plain("id,Preferences\n1,Oak;Elm\n2,Elm\n", "Preferences: Oak 1, Elm 2");
    check_doubt("id,Age\n1,age > 50\n2,less\n", "Age: age > 50 1, less 1", reason::names_or_lists,
                "Age: age 1, 50 0, less 1");
    check_plain("id,Chair,Pay\n1,\"Li, Ida\",\"1,000\"\n2,\"Wu, Jon\",> 2k\n3,\"Li, Ida\",> 2k\n",
                "Chair: Li, Ida 2, Wu, Jon 1; Pay: 1,000 1, > 2k 2");
}

TEST_CASE("headings that name a contest and an option") {
    const std::string rows = "\n1,1,0,0,1\n2,1,0,1,0\n";
    const std::string outcome = "Chair: Ida 2, Jon 0; Clerk: Lu 1, Mo 1";
    check_plain("id,Chair [Ida],Chair [Jon],Clerk [Lu],Clerk [Mo]" + rows, outcome);
    check_plain("id,Chair!!Ida,Chair!!Jon,Clerk!!Lu,Clerk!!Mo" + rows, outcome);
    check_plain(",Chair,,Clerk,\nid,Ida,Jon,Lu,Mo" + rows, outcome);
    check_plain("id,Chair,Chair,Clerk,Clerk\n,Ida,Jon,Lu,Mo" + rows, outcome);
    check_plain("id,Chair[Ida],Clerk[Lu],Chair[Jon],Clerk[Mo]\n1,x,x,,\n2,x,,,x\n", outcome);
    check_doubt("id,Chair: Ida,Chair: Jon,Clerk: Lu,Clerk: Mo" + rows, outcome, reason::contests_or_one,
                "election: Chair: Ida 2, Chair: Jon 0, Clerk: Lu 1, Clerk: Mo 1");
    check_plain("Ida [Red],Jon [Blue]\n1,0\n1,1\n", "election: Ida [Red] 2, Jon [Blue] 1");
    check_plain("Vote [Bylaw 1],Vote [Bylaw 2]\nFor,Against\nFor,For\nFor,For\n",
                "Vote [Bylaw 1]: For 3; Vote [Bylaw 2]: Against 1, For 2");
    check_plain("Q [Dues],Q [Hall]\nYes,No\nYes,Abstain\nYes,No\n", "Q [Dues]: Yes 3; Q [Hall]: No 2, Abstain 1");
    check_plain("Q [Bylaw 1],Q [Bylaw 2]\nYes,No\nYes,No\n", "Q [Bylaw 1]: Yes 2; Q [Bylaw 2]: No 2");
    check_plain("Chair,Clerk\nN/A,undervote\nN/A,undervote\nIda,Lu\n", "Chair: N/A 2, Ida 1; Clerk: Lu 1");
    check_doubt("Ida,Jon\nja,nein\nja,ja\n", "Ida: ja 2; Jon: nein 1, ja 1", reason::questions_or_ticks,
                "election: Ida 2, Jon 1");
}

TEST_CASE("a column of bookkeeping among the options does not win") {
    const std::string outcome = "election: Ida 7, Jon 5";
    check_plain("Ida,Precinct No.,Jon\n5,31,0\n2,32,5\n", outcome);
    check_doubt("District,Ida,Jon\n4,5,0\n4,2,5\n", outcome, reason::left_out_or_option,
                "election: District 8, Ida 7, Jon 5");
    check_doubt("Obwód,Ida,Jon\n311,5,0\n312,2,5\n", outcome, reason::left_out_or_option,
                "election: Obwód 623, Ida 7, Jon 5");
    check_doubt("Lp.,Ida,Jon\n1,1,0\n2,1,0\n3,0,1\n4,1,1\n", "election: Ida 3, Jon 2", reason::left_out_or_option,
                "election: Lp. 10, Ida 3, Jon 2");
    check_doubt("Sala,Ida,Jon\n12,5,0\n14,2,5\n", "election: Sala 26, Ida 7, Jon 5", reason::option_or_not, outcome);
    check_doubt("Ward,Ida,Jon\n1,0,0\n0,1,1\n", "election: Ward 1, Ida 1, Jon 1", reason::option_or_not,
                "election: Ida 1, Jon 1");
    check_doubt("Chair,Units\nIda,4\nJon,9\n", "Chair: Ida 1, Jon 1; Units: 4 1, 9 1", reason::codes_or_count,
                "Chair: Ida 4, Jon 9");
    check_doubt("Chair,Votes\nIda,4\nJon,9\n", "Chair: Ida 4, Jon 9", reason::count_or_not, "Chair: Ida 1, Jon 1");
    CHECK(table_of("voter,Chair\na,Ida\na,Jon\nb,Ida\n").reading.doubts.at(0).message.is(reason::ids_recur));
}

TEST_CASE("the exports of survey tools") {
    const std::string time = "2031-02-03 10:11:12";
    const auto ids = [](const std::vector<std::string>& names) {
        std::string row;
        for (const std::string& name : names) {
            row += (row.empty() ? "\"" : ",\"") + ("{\"\"ImportId\"\":\"\"" + name + "\"\"}\"");
        }
        return row + "\n";
    };
    check_doubt("StartDate,Finished,Q1,Q2_1,Q2_2,Q2_3_TEXT,cohort\nStart Date,Finished,Chair,Fund - Selected Choice - "
                "Oak,Fund - Selected Choice - Elm,Fund - Other - Text,cohort\n" +
                    ids({"startDate", "finished", "QID1", "QID2", "QID2", "QID2_3_TEXT", "cohort"}) + time +
                    ",1,2,Oak,,,9\n" + time + ",0,1,Oak,Elm,,9\n" + time + ",1,2,Oak,Elm,Yew,8\n",
                "Chair: 2 2; Fund: Oak 2, Elm 1", reason::unsubmitted_left_out, "Chair: 2 2, 1 1; Fund: Oak 3, Elm 2");
    check_plain("StartDate,Duration (in seconds),Q1\nStart Date,Duration (in seconds),Chair\n" + time + ",40,Ida\n",
                "Chair: Ida 1");
    check_doubt("id,submitdate,lastpage,startlanguage,seed,B1[SQ1],B1[SQ2]\n1," + time + ",1,en,77,Y,\n2,,,en,78,Y,Y\n",
                "B1: SQ1 1, SQ2 0", reason::unsubmitted_left_out, "B1: SQ1 2, SQ2 1");
    check_doubt("Antwort ID;Abgeschickt;Letzte Seite;Sprache;Startwert;Rat [Ida];Rat [Jon]\n1;" + time +
                    ";1;de;9911;Ja;Nein\n2;;0;de;8122;N/A;N/A\n3;" + time + ";1;de;7713;Ja;Ja\n",
                "Rat: Ida 2, Jon 1", reason::ticks_or_questions, "Rat [Ida]: Ja 2; Rat [Jon]: Nein 1, Ja 1");
    check_plain("Respondent ID,Collector ID,Start Date,Custom Data "
                "1,Chair,Fund,,,,,,,,\n,,,,Response,Oak,Elm,Ash,Fir,Yew,Bay,Box,Gum,Other (please specify)\n"
                "901,55," +
                    time + ",,Ida,Oak,Elm,,,,,,,\n902,55," + time + ",,Ida,Oak,,,,,,,,Fig\n",
                "Chair: Ida 2; Fund: Oak 2, Elm 1, Ash 0, Fir 0, Yew 0, Bay 0, Box 0, Gum 0");
    check_plain("Id,Start time,Completion time,Email,Name,Total points,Chair,Points - Chair\n1," + time + "," + time +
                    ",anonymous,,3,Ida,3\n",
                "Chair: Ida 1");
    check_plain("Id,Heure de début,Heure de fin,Courriel,Nom,Bureau\n1," + time + "," + time +
                    ",a@example.org,Al,Ida\n2," + time + "," + time + ",b@example.org,Bo,Ida\n",
                "Bureau: Ida 2");
    check_plain("Marca temporal,Correo,Mesa\n2031/02/03 7:00:01 p. m. GMT-3,a@example.org,Ida\n", "Mesa: Ida 1");
}

TEST_CASE("the exports of tabulators") {
    const std::string ess =
        "Cast Vote Record,Precinct,Ballot Style,Board,,,Issue 7,Judge\n1,N,A,Ida,Jon,undervote,1,undervote\n"
        "2,N,A,overvote,overvote,overvote,Ida|Jon,\n3,S,B,,,,1,\n";
    check_plain(ess, "Board: Ida 1, Jon 1; Issue 7: 1 2");
    const CastVotes cards = table_of(ess);
    CHECK(cards.reading.format == "ES&S CSV");
    CHECK(cards.definition.contests[0].seats == 2);
    CHECK(cards.definition.styles.size() == 2);
    CHECK_THAT(notes_of(cards), says("for nobody: 2."));

    check_plain(
        "RowNumber,BoxPosition,Status,Choice_4_1:Issue 2: Parks:Vote For 1:Yes:NON,Choice_5_1:Issue 2: Parks:Vote For "
        "1:No:NON,"
        "Choice_6_1:Board:Vote For 2:Ida:Red,Choice_7_1:Board:Vote For 2:Jon:Blue\n1,50,0,1,1,1,1\n2,51,0,0,1,,\n",
        "Issue 2: Parks: Yes 0, No 1; Board: Ida 1, Jon 1");
    check_plain(thrice(",Mayor (Vote For=1)") + "\n" + thrice(",@") + "\nCvrNumber,RED,RED,BLU\n1,1,0,\n2,,,1\n",
                "Mayor (Vote For=1): Ida 1, Jon 0; Mayor (Vote For=1) (2): Kim 1");
    check_doubt(",Mayor,Mayor\n,Ida,Jon\nCvrNumber,,\n1,1,1\n2,1,0\n", "Mayor: Ida 2, Jon 1", reason::no_limit_stated,
                "Mayor (Vote For=1): Ida 1, Jon 0");
}

TEST_CASE("signs part a cell only where they stand between options") {
    check_plain("id,Lunch\n1,Fish & <b>chips</b>\n2,Pie &amp; peas\n3,Pie &amp; peas\n",
                "Lunch: Fish & <b>chips</b> 1, Pie &amp; peas 2");
    check_plain("id,Tree\n1,Oak -> Elm\n2,Elm -> Oak\n3,Oak\n", "Tree: Oak 2, Elm 1");
    for (const std::string sign : {" / ", " + ", " ", ","}) {
        const std::string table = "id,Q\n1,\"7" + sign + "8\"\n2,\"8" + sign + "9\"\n3,7\n4,7\n";
        const CastVotes votes = table_of(table);
        CAPTURE(table);
        REQUIRE(votes.reading.doubts.size() == 1);
        CHECK_THAT(notes_of(votes), says("look like lists"));
        CHECK(outcome_of(table_of(table, with_columns({"Q=list"}))) == "Q: 7 3, 8 2, 9 1");
    }
}

TEST_CASE("rows that are no ballots are left out or doubted") {
    for (const std::string rule : {"-,-,-", "===,===,===", "---+---+---", ":--,:-:,--:"}) {
        CHECK_THAT(notes_of(table_of("id,Ida,Jon\n" + rule + "\n1,1,0\n")), says("ruled lines"));
    }
    check_plain("Nr,Q1\nNummer,Vorsitz\n1,Ida\n2,Ida\n3,Jon\n", "Vorsitz: Ida 2, Jon 1");
    check_plain("Q1\nChair\n\"{\"\"ImportId\"\":\"\"QID1\"\"}\"\nIda\nIda\n", "Chair: Ida 2");
    check_doubt("StartDate,Finished,Q1\nBeginn,Fertig,Rat\n1.5.,Wahr,Ida\n2.5.,Falsch,Jon\n3.5.,Wahr,Ida\n",
                "Rat: Ida 2", reason::unsubmitted_left_out, "Rat: Ida 2, Jon 1");
    check_plain("Nº;Envoi;Page;Langue;Graine;Bureau\n1;01/05/2031 09:00;1;fr;911;Ida\n", "Bureau: Ida 1");
    CHECK_THAT(notes_of(table_of("Ida,Jon\n1,0\n1,0\n0,1\n2,1\n")), says("holds the sums"));
    CHECK_THAT(notes_of(table_of("Kim\nIda\nJon\nIda\n")), says("\"Kim\", is read as the contest's name"));
    CHECK(table_of("Kim\nIda\nJon\nIda\n", with_columns({"1=choice"})).reading.doubts.empty());
}

TEST_CASE("columns of marks that may be something else than one contest's options") {
    check_doubt("Ida,Jon,Kim,Lu,Mo\n1,0,0,0,1\n1,0,0,1,0\n0,1,0,0,1\n", "election: Ida 2, Jon 1, Kim 0, Lu 1, Mo 2",
                reason::one_or_contests, "contest 1: Ida 2, Jon 1, Kim 0; contest 2: Lu 1, Mo 2");
    check_doubt("Ida,Jon,Lu,Mo\n1,2,2,1\n1,2,1,2\n2,1,2,1\n", "election: Ida 0, Jon 0, Lu 0, Mo 0",
                reason::one_or_contests, "contest 1: Ida 2, Jon 1; contest 2: Lu 1, Mo 2");
    check_doubt("Ida,Jon,Kim\n1,2,99\n1,99,99\n", "election: Ida 2, Jon 0, Kim 0", reason::ranks_or_points,
                "election: Ida 2, Jon 101, Kim 198");
    check_doubt("Gyldig,Ida,Jon\n" + thrice("1,1,0\n1,0,1\n1,1,0\n"), "election: Gyldig 9, Ida 6, Jon 3",
                reason::option_or_not, "election: Ida 6, Jon 3");
    CHECK_THAT(notes_of(table_of("Film,Judge 1,Judge 2\nOak,5,4\nElm,0,3\nAsh,2,0\n")), says("headed like voters"));
}

TEST_CASE("a tabulator's export after another program has been at it") {
    const std::string rows = "\n1,Ida,Jon,Lu\n2,Jon,Under Vote,Over Vote\n";
    for (const std::string second : {"", "Board", "Board.1", "Unnamed: 2", "...3"}) {
        check_plain("Cast Vote Record,Board," + second + ",Mayor" + rows, "Board: Ida 1, Jon 2; Mayor: Lu 1");
    }
    check_plain("Cast Vote Record,Mayor,Mayor\n1,Ida,\n2,,Lu\n", "Mayor: Ida 1; Mayor (2): Lu 1");
    CHECK_ERROR(table_of("Mayor,,Board,Cast Vote Record\nLu,Jon,Ida,1\nLu,Kim,Jon,2\n"),
                "column 2 has values but no heading");
    check_plain("BoxPosition,Choice_1:Mayor:Vote For 1:Ida,Choice_2:Mayor:Vote For 1:Jon\n1,1,1\n2,1,0\n",
                "Mayor: Ida 1, Jon 0");
}

TEST_CASE("text that is no table is refused or doubted") {
    for (const std::string text :
         {"title: Spring vote\nballots:\n  - Ida\n  - Jon\n  - Ida\n", "Minutes\nWe met at noon and voted\nIda won\n",
          "# votes\n=Ida:[Ida Li]\n3:Ida>Jon\n2:Jon>Ida\n", "3: Ida > Jon\n2: Jon > Ida\n", "4:Ida,Jon\n2:Kim,Lu\n",
          "Ida > Jon * 3\nJon > Ida * 2\n", "Ida,Jon,Kim\nJon,Kim,Ida\n", "[poll]\nchair = Ida\nchair = Ida\n",
          "Dear all, here is the news.\nIda won, and Jon lost.\nThank you\n"}) {
        CAPTURE(text);
        std::string words;
        const std::string error = testing::error_of([&] { return words = notes_of(table_of(text)); });
        CHECK_THAT(error + words, says("may be no table") || says("looks like a ballot"));
    }
}

TEST_CASE("the user's choices outrank the proposals") {
    const std::string table = "Who,Ida,Jon,,Levy\na,1,2,4,Yes\nb,2,1,3,No\nc,1,2,1,Yes\n";
    CHECK_ERROR(table_of(table), "row 1: column 4 has values but no heading");
    CHECK(preview_cast_votes(testing::ScratchFolder().write("v.csv", table), {}).columns.size() == 5);
    const ReadingChoices choices = with_columns({"who=ignore", "4=count", "Ida=mark"});
    CHECK(outcome_of(table_of(table, choices)) == "election: Ida 11, Jon 13; Levy: Yes 5, No 3");
    CHECK(outcome_of(table_of(table, with_columns({"1-5=ignore", "#2-3=rank:Chair"}))) == "Chair: Ida 2, Jon 1");
    CHECK(outcome_of(table_of(table, {.columns = choices.columns, .contest = "levy"})) == "Levy: Yes 5, No 3");
    CHECK_ERROR(table_of(table, {.columns = choices.columns, .contest = "Mayor"}), "no contest \"Mayor\"");
    CHECK_ERROR(table_of(table, with_columns({"6=ignore"})), "no column has the heading or the number \"6\"");
    CHECK_ERROR(table_of(table, with_columns({"Ida=weight"})), "has the role weight");
    CHECK_ERROR(table_of(table, with_columns({"4=count", "Levy=rank"})), "row 2: column \"Levy\": the mark \"Yes\"");
    CHECK_ERROR(with_columns({"Ida"}), "is not COLUMN=ROLE");
    CHECK_ERROR(table_of("# NUMBER ALTERNATIVES: 2\n1: 1\n", choices), "PrefLib file, which has no columns");
}

TEST_CASE("a table under any roles is refused, or gives a valid definition") {
    testing::SeededRandom random;
    const std::vector<RoleNames> roles = roles_in(FileKind::cast_votes);
    const std::vector<std::string> tables = {
        "id,Q [Ida],Q [Jon],Rank 1,Rank 2\n1,1,2,Ida,Jon;Kim\n2,,1,overvote,\n",
        "Cast Vote Record,A,,B 1st Choice,B 2nd Choice\n1,Ida,1,Ida|Jon,2\n",
        ",A (Vote For=1),,B (Number of ranks=2),\n,Ida,Jon,Lu(1),Lu(2)\nCvrNumber\n1,1,0,0,1\n"};
    for (int trial = 0; trial < 600; ++trial) {
        ReadingChoices choices;
        for (std::size_t first = random.index(5); first < 5; first += 1 + random.index(3)) {
            choices.columns.push_back(choice_for(first, first, roles[random.index(roles.size())].role));
            choices.columns.back().contest = random.index(2) == 0 ? "" : "A";
        }
        try {
            const CastVotes votes =
                table_of(tables[trial % 3], choices, trial % 2 == 0 ? std::nullopt : std::optional(Method::irv));
            CHECK_NOTHROW(validate(votes.definition));
        } catch (const Error& error) {
            CHECK(error.code() == ErrorCode::invalid_input);
        }
    }
}

TEST_CASE("a first heading with nothing after its digits is not taken for a count of ballots") {
    for (const std::string heading : {"", "1", "12 3", "12:", "*"}) {
        CAPTURE(heading);
        CHECK_THAT(testing::error_of([&] { return table_of(heading + ",Ann,Bo\n7,1,0\n8,0,1\n"); }),
                   !testing::says("notation"));
    }
}
