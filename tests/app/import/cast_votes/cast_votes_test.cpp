#include "app/import/cast_votes/cast_votes.hpp"

#include "app/text/escaping.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

#include <algorithm>
#include <cstdlib>

using namespace ciphertally;
using testing::says;

namespace {

bool obeys(const CastBallot& ballot, const Definition& definition) {
    const auto offered = [&](std::size_t contest) {
        return definition.styles.empty() ||
               std::ranges::binary_search(definition.styles.at(ballot.style).contests, contest);
    };
    std::vector<std::uint64_t> sums(definition.contests.size());
    for (const auto& [contest, option, mark] : ballot.marks) {
        const Contest& rules = definition.contests.at(contest);
        if (!offered(contest) || option >= rules.options.size() || mark > rules.mark) {
            return false;
        }
        sums[contest] += mark;
    }
    for (std::size_t i = 0; i < sums.size(); ++i) {
        if (offered(i) && (sums[i] < definition.contests[i].min || sums[i] > definition.contests[i].max)) {
            return false;
        }
    }
    return true;
}

/// A line `contest,option,total` for each option, after checking that every ballot obeys the definition.
std::string totals(const CastVotes& votes) {
    std::vector<std::vector<std::uint64_t>> sums;
    sums.reserve(votes.definition.contests.size());
    for (const Contest& contest : votes.definition.contests) {
        sums.emplace_back(contest.options.size());
    }
    REQUIRE(std::ranges::all_of(votes.ballots, [&](const auto& ballot) { return obeys(ballot, votes.definition); }));
    for (const CastBallot& ballot : votes.ballots) {
        for (const auto& [contest, option, mark] : ballot.marks) {
            sums[contest][option] += mark * ballot.count;
        }
    }
    std::string lines;
    for (std::size_t i = 0; i < sums.size(); ++i) {
        const Contest& contest = votes.definition.contests[i];
        for (std::size_t j = 0; j < sums[i].size(); ++j) {
            lines +=
                csv_cell(contest.name) + ',' + csv_cell(contest.options[j]) + ',' + std::to_string(sums[i][j]) + '\n';
        }
    }
    return lines;
}

CastVotes votes_in(const std::string& contents) {
    return read_cast_votes(testing::ScratchFolder().write("votes.txt", contents));
}

std::string warnings(const CastVotes& votes) {
    std::string all;
    for (const std::string& warning : votes.warnings) {
        all += warning + '\n';
    }
    return all;
}

/// The first contest's min, max and mark.
std::vector<std::uint32_t> bounds(const CastVotes& votes) {
    const Contest& contest = votes.definition.contests.at(0);
    return {contest.min, contest.max, contest.mark};
}

using Bounds = std::vector<std::uint32_t>;

std::string pabulib(const std::string& meta, const std::string& votes) {
    return "META\nkey;value\ndescription;Parks\n" + meta +
           "\nPROJECTS\nname;project_id\nA 5\" pipe;07\n\"Oak; \"\"elm\"\"\";b\n\"Old\" mill;c\nVOTES\n" + votes;
}

std::string preflib(const std::string& type, const std::string& ballots) {
    return "# TITLE: Club\n# DATA TYPE: " + type +
           "\n# NUMBER ALTERNATIVES: 3\n# NUMBER VOTERS: 10\n# ALTERNATIVE NAME 1: Ada: A\n# ALTERNATIVE NAME 2: Bo\n"
           "# ALTERNATIVE NAME 3: Bo\n" +
           ballots;
}

const std::string dominion_header =
    "Spring vote,5.1\n"
    ",,Mayor (Vote For=1),Mayor (Vote For=1),Board (Vote For=2),Board (Vote For=2),Board (Vote For=2),"
    "\"Clerk (Number of positions=1, Number of ranks=2)\",Levy (Vote For=1)\n"
    ",,Ada,Bo,Cy,Write-in,Write-in,Di(1),Yes\n"
    "CvrNumber,BallotType,RED,BLU,,,,,\n";

std::string nist_record(const std::string& contests) {
    return R"({"CurrentSnapshotId": "new", "CVRSnapshot": [{"@id": "old", "CVRContest": [{"ContestId": "gone"}]},
              {"@id": "new", "CVRContest": [)" +
           contests + "]}]}";
}

std::string nist_vote(const std::string& contest, const std::string& selection, const std::string& position) {
    return R"({"ContestId": ")" + contest + R"(", "CVRContestSelection": [{"ContestSelectionId": ")" + selection +
           R"(", "SelectionPosition": [{"HasIndication": "yes", )" + position + "}]}]}";
}

std::string nist(const std::vector<std::string>& cards) {
    std::string records;
    for (const std::string& card : cards) {
        records += (records.empty() ? "" : ",") + nist_record(card);
    }
    return R"({"CVR": [)" + records + R"(], "Election": [{"Name": "Town",
        "Candidate": [{"@id": "a", "Name": "Ada"}, {"@id": "b", "Name": "Bo"}],
        "Contest": [{"@id": "m", "Name": "Mayor", "VotesAllowed": 1,
                     "ContestSelection": [{"@id": "ab", "CandidateIds": ["a", "b"]}, {"@id": "w", "IsWriteIn": true}]},
                    {"@id": "f", "Name": "Fund", "VoteVariation": "cumulative", "VotesAllowed": 3,
                     "ContestSelection": [{"@id": "p", "Selection": "Park"}]},
                    {"@id": "r", "Name": "Clerk", "ContestSelection": [{"@id": "x"}]}]}]})";
}

} // namespace

TEST_CASE("Pabulib approvals keep the file's bounds, and an overvote counts for nobody") {
    const std::string meta = "vote_type;approval\nmin_length;1\nmax_length;2\nnum_votes;3";
    const CastVotes votes = votes_in(pabulib(meta, "voter_id;vote\n1;07,b\n2;b, 07\n3;c\n"));
    CHECK(votes.reading.format == "Pabulib");
    CHECK(votes.definition.title == "Parks");
    CHECK(totals(votes) == "projects,07,2\nprojects,b,2\nprojects,c,1\n");
    CHECK(votes.ballots.size() == 2);
    CHECK(bounds(votes) == Bounds{1, 2, 1});
    CHECK(votes.warnings.empty());

    const CastVotes repeated = votes_in(pabulib(meta, "voter_id;vote\n1;c,c\n"));
    CHECK(totals(repeated) == "projects,07,0\nprojects,b,0\nprojects,c,2\n");
    CHECK_THAT(warnings(repeated), says("Repeated approvals"));

    const CastVotes overvoted = votes_in(pabulib(meta, "voter_id;vote\n1;07,b,c\n2;b\n"));
    CHECK(totals(overvoted) == "projects,07,0\nprojects,b,1\nprojects,c,0\n");
    CHECK(bounds(overvoted) == Bounds{0, 2, 1});
    CHECK_THAT(warnings(overvoted), says("count for nobody: 1.") && says("has 3 ballots but holds 2"));
}

TEST_CASE("Pabulib points and rankings") {
    const CastVotes points =
        votes_in(pabulib("vote_type;cumulative\nmin_sum_points;5\nmax_sum_points;10", "points;vote\n4,6.0;b,c\n3;b\n"));
    CHECK(totals(points) == "projects,07,0\nprojects,b,7\nprojects,c,6\n");
    CHECK(bounds(points) == Bounds{3, 10, 6});
    CHECK(totals(votes_in(pabulib("vote_type;scoring\ndefault_score;1", "vote;points\nb,c;5,0\n"))) ==
          "projects,07,1\nprojects,b,5\nprojects,c,0\n");
    const CastVotes ranked = votes_in(pabulib("vote_type;ordinal\nmax_length;3", "voter_id;vote\n1;c,b\n2;c\n"));
    CHECK(totals(ranked) == "projects,07,0\nprojects,b,0\nprojects,c,2\n");
    CHECK(bounds(ranked) == Bounds{1, 1, 1});
    CHECK_THAT(warnings(ranked), says("first choices are counted: 1."));
    CHECK(totals(votes_in(
              "META,\nkey,value\nvote_type,approval\nPROJECTS,\nproject_id\n1\n2\nVOTES,\nid,vote\n9,\"1,2\"")) ==
          "projects,1,1\nprojects,2,1\n");
}

TEST_CASE("faulty Pabulib files are refused") {
    CHECK_ERROR(votes_in(pabulib("vote_type;approval", "vote\n7\n")), "votes.txt: row 12: the vote names \"7\"");
    CHECK_ERROR(votes_in(pabulib("vote_type;quadratic", "vote\nb\n")), "the types are");
    CHECK_ERROR(votes_in(pabulib("vote_type;scoring", "vote;points\nb,c;1\n")), "differ in length");
    CHECK_ERROR(votes_in(pabulib("vote_type;scoring", "vote;points\nb;-1\n")), "\"-1\" is not a whole number");
    CHECK_ERROR(votes_in(pabulib("vote_type;scoring", "vote;points\nb;1000001\n")), "limit");
    CHECK_ERROR(votes_in(pabulib("vote_type;scoring", "vote\nb\n")), "no column \"points\"");
    CHECK_ERROR(votes_in(pabulib("vote_type;approval", "vote\n")), "no ballots");
    CHECK_ERROR(votes_in("META\nkey;value\nvote_type;approval\n"), "no VOTES section");
}

TEST_CASE("PrefLib gives first choices or the first category") {
    const CastVotes orders = votes_in(preflib("toi", "5: 2, {1, 3}\n3: {1,2},3\n2: {3}\n"));
    CHECK(totals(orders) == "election,Ada: A,0\nelection,Bo,5\nelection,Bo (2),2\n");
    CHECK(bounds(orders) == Bounds{0, 1, 1});
    CHECK_THAT(warnings(orders), says("tie for first place, which count for nobody: 3.") && !says("cut short"));
    CHECK(bounds(votes_in(preflib("soi", "10: 1,2\n"))) == Bounds{1, 1, 1});
    const CastVotes categories = votes_in(preflib("cat", "5: {1,2},3\n3: {},{1,2,3}\n2: 1,{}\n"));
    CHECK(totals(categories) == "election,Ada: A,7\nelection,Bo,5\nelection,Bo (2),0\n");
    CHECK(bounds(categories) == Bounds{0, 2, 1});

    CHECK_ERROR(votes_in(preflib("soi", "1: 1,4\n")), "line 8: the header has no alternative \"4\"");
    CHECK_ERROR(votes_in(preflib("toi", "1: {1,2\n")), "has no }");
    CHECK_ERROR(votes_in(preflib("soi", "-1: 1\n")), "whole number");
    CHECK_ERROR(votes_in(preflib("soi", "1: 1\n99999999999999999999999: 1\n")), "more than 100,000,000 ballots");
    CHECK_ERROR(votes_in(preflib("wmd", "1,2,1.0\n")), "holds no ballots");
    CHECK_ERROR(votes_in("# NUMBER ALTERNATIVES: 4000000000\n1: 1\n"), "more than 5,000 options");
    CHECK_ERROR(votes_in("2\n1,Ada\n2,Bo\n3,3,1\n3,1,2\n"), "before September 2022");
}

TEST_CASE("Dominion cards become styles, and what is left out is counted") {
    const CastVotes votes = votes_in(dominion_header + "=\"1\",A,1,0,1,1,0,1,\n"
                                                       "2,A,1,1,0,1 (93%),1,0,\n"
                                                       "3,B,=\"0\",=\"1\",,,,,\n"
                                                       "4,C,,,,,,1,\n"
                                                       "5,B,*,*,1,0,0,,\n"
                                                       "Redacted and Aggregated,A,1,0,0,0,0,,\n"
                                                       ",A,20,7,0,0,0,,\n");
    CHECK(votes.definition.title == "Spring vote");
    CHECK(totals(votes) == "Mayor (Vote For=1),Ada,1\nMayor (Vote For=1),Bo,1\nBoard (Vote For=2),Cy,2\n"
                           "Board (Vote For=2),Write-in,2\nBoard (Vote For=2),Write-in (2),1\n"
                           "Levy (Vote For=1),Yes,0\n");
    CHECK(votes.definition.styles ==
          std::vector<Style>{{"style 1", {0, 1}}, {"style 2", {0}}, {"style 3", {1}}, {"contests on no ballot", {2}}});
    CHECK(votes.definition.contests[1].seats == 2);
    CHECK_THAT(warnings(votes), says("since no method is chosen (1): \"Clerk") && says("not ballots: 2.") &&
                                    says("count for nobody: 1.") && says("no contest that is counted: 1.") &&
                                    says("Redacted contests on ballots, left out: 1."));
    CHECK(votes_in(dominion_header + "1,A,1,0,0,0,0,,1\n").definition.styles.empty());
    CHECK_THAT(warnings(votes_in(dominion_header + "1,A,1,0,0,0,0,,1\n2,A,1")), says("cut short"));
    CHECK_ERROR(votes_in(dominion_header + "1,A,2,0,,,,,\n"),
                "row 5: column \"Mayor (Vote For=1): Ada\": it holds \"2\"");
}

TEST_CASE("cards of more kinds than there may be styles still count") {
    std::string contests;
    std::string options;
    std::string cards;
    std::string expected;
    for (unsigned contest = 0; contest < 11; ++contest) {
        contests += ",C" + std::to_string(contest);
        options += ",Yes";
        expected += "C" + std::to_string(contest) + ",Yes,1024\n";
    }
    for (unsigned card = 1; card < 2048; ++card) {
        cards += "\n1";
        for (unsigned contest = 0; contest < 11; ++contest) {
            cards += (card >> contest & 1U) != 0 ? ",1" : ",";
        }
    }
    const CastVotes votes = votes_in(contests + "\n" + options + "\nCvrNumber" + cards);
    CHECK(totals(votes) == expected);
    CHECK_THAT(warnings(votes), says("more styles than the limit"));
}

TEST_CASE("NIST records count their current snapshot") {
    const std::string yes = R"("IsAllocable": "yes")";
    const CastVotes votes = votes_in(nist({
        nist_vote("m", "ab", yes) + "," + nist_vote("f", "p", R"("NumberVotes": 3)"),
        nist_vote("m", "w", yes) + "," + nist_vote("r", "x", R"("Rank": 2)"),
        nist_vote("m", "", R"("CVRWriteIn": {"Text": "Cy"})"),
        nist_vote("m", "ab", R"("IsAllocable": "no"}, {"IsAllocable": "no")"),
        nist_vote("m", "ab", R"("IsAllocable": "no")"),
        nist_vote("m", "w", R"("IsAllocable": "unknown")"),
        nist_vote("f", "p", R"("NumberVotes": 4)"),
    }));
    CHECK(totals(votes) == "Mayor,Ada / Bo,1\nMayor,w,1\nMayor,Write-in,1\nFund,Park,3\n");
    CHECK(votes.definition.styles.size() == 3);
    CHECK_THAT(warnings(votes), says("since no method is chosen (1): \"Clerk\"") && says("count for nobody: 2.") &&
                                    says("not allocable: 1.") && says("undecided: 1."));

    CHECK_ERROR(votes_in(nist({nist_vote("z", "ab", yes)})), "line 2: no Election defines the contest \"z\"");
    CHECK_ERROR(votes_in(nist({nist_vote("m", "z", yes)})), "no selection \"z\"");
    CHECK_ERROR(votes_in(nist({nist_vote("m", "w", R"("NumberVotes": -1)")})), "whole number");
    CHECK_ERROR(votes_in(nist({nist_vote("m", "w", R"("IsAllocable": "perhaps")")})), "yes, no or unknown");
    CHECK_ERROR(votes_in(nist({nist_vote("m", "w", yes)}).substr(0, 200)), "not valid JSON");
    CHECK_ERROR(votes_in(R"({"CVR": [{"CurrentSnapshotId": "s"}]})"), "no snapshot");
    CHECK_ERROR(votes_in(R"({"Sessions": [{}]})"), "Dominion's own JSON");
    CHECK_ERROR(votes_in(R"({"title": "T", "contests": []})"), "definition");
    CHECK_ERROR(votes_in("```json\n{\n}\n```\n"), "line 1: this is not valid JSON");
    CHECK_ERROR(votes_in("[{}]"), "not a NIST SP 1500-103 report");
}

TEST_CASE("NIST marks that the rules invalidated are no votes, and ranks feed a method") {
    const std::string invalid = R"("Status": ["invalidated-rules"])";
    const CastVotes votes =
        votes_in(nist({nist_vote("m", "ab", invalid), nist_vote("m", "w", invalid + R"(, "IsAllocable": "yes")"),
                       nist_vote("m", "ab", R"("NumberVotes": 1)").insert(1, invalid + ",")}));
    CHECK_THAT(totals(votes), says("Mayor,Ada / Bo,0\nMayor,w,1\n"));
    CHECK_THAT(warnings(votes), says("invalidated them: 2."));

    const std::string report =
        R"({"CVR": [)" + nist_record(R"({"ContestId": "r", "CVRContestSelection": [
        {"ContestSelectionId": "x", "SelectionPosition": [{"Rank": 3, "IsAllocable": "unknown"}]},
        {"ContestSelectionId": "y", "Rank": 1, "SelectionPosition": [{"HasIndication": "yes"}]}]})") +
        R"(], "Election": [{"Contest": [{"@id": "r", "ContestSelection": [{"@id": "x"}, {"@id": "y"}]}]}]})";
    CHECK(totals(votes_in(report)) == "r,x,0\nr,y,1\n");
    const CastVotes ranked = read_cast_votes(testing::ScratchFolder().write("votes.json", report), Method::irv);
    CHECK(ranked.definition.contests.at(0).method == Method::irv);
    REQUIRE(ranked.ballots.at(0).marks.size() == 2);
    for (const CastMark& rank : ranked.ballots[0].marks) {
        CHECK(rank.mark == (rank.option == 0 ? 2 : 1));
    }
}

TEST_CASE("a plain table with a column for each contest") {
    const std::string expected = "Chair,Ada,2\nChair,Bo,1\nMeeting date,May,2\nMeeting date,June,1\n";
    const CastVotes votes =
        votes_in("Ballot ID,Timestamp,Chair,Meeting date\n1,9:00,Ada,May; June\n2,9:01,Bo,\n3,,ADA,May\n");
    CHECK(totals(votes) == expected);
    CHECK(bounds(votes) == Bounds{1, 1, 1});
    CHECK(votes.definition.contests[1].max == 2);
    CHECK_THAT(warnings(votes), says("typography only: 1."));
    CHECK(votes.reading.columns.at(1).why == "times");
    CHECK(totals(votes_in("Votes\n\nid;Chair;Meeting date;\n1;Ada;\"May;June\";\n2;Bo\n;;;\n3;Ada;May\nTotal;3;3")) ==
          expected);
    CHECK(totals(votes_in("Chair\nAda;Bo\nAda;Cy\n")) == "Chair,Ada,2\nChair,Bo,1\nChair,Cy,1\n");
    CHECK(totals(votes_in("Poll\n\nChair\nAda\nBo\nAda\n")) == "Chair,Ada,2\nChair,Bo,1\n");
    CHECK(totals(votes_in("Chair,count\nAda,5\novervote,2\nundervote,1\n")) == "Chair,Ada,5\n");
    CHECK_THAT(warnings(votes_in("Chair\nAda\nAda.\n")), says("counted apart (1): \"Ada.\""));
    CHECK(totals(votes_in("Chair,Floor\nAda,2\nAda,2.0\n")) == "Chair,Ada,2\nFloor,2,2\n");
}

TEST_CASE("a plain table with a column for each option") {
    const CastVotes votes = votes_in("voterID,Ada,Bo,Cy\nk,5,1.0,\nm,0,3,\n");
    CHECK(totals(votes) == "election,Ada,5\nelection,Bo,4\nelection,Cy,0\n");
    CHECK(bounds(votes) == Bounds{0, 6, 5});
    CHECK(totals(votes_in(",Yes,No\n0,x,\n1,,X\n2,TRUE,FALSE\n")) == "election,Yes,2\nelection,No,1\n");

    CHECK_ERROR(votes_in("Ada,Bo\n1,0\n0,oops\n0,1\n"), "row 3: column \"Bo\": the mark \"oops\"");
    CHECK_ERROR(votes_in("Ada,Bo\n1,0.5\n"), "not a whole number");
    CHECK_ERROR(votes_in("Ada,Bo\n1,0\n1,0\n1,0,1\n"), "row 4: \"1\" lies beyond");
    CHECK_ERROR(votes_in("1,0\n0,1\n1,0\n"), "not a header");
    CHECK_ERROR(votes_in("Ada,Park\nBo,Park\nAda,Pool\n"), "not a header");
    CHECK_ERROR(votes_in("id,name\n1,Ada\n"), "no column holds votes");
    CHECK_ERROR(votes_in("Ada,Bo\n"), "no ballots");
}

TEST_CASE("a column in which every row differs is not a contest") {
    std::string table = "Who,Seq,Chair\n";
    for (int i = 0; i < 40; ++i) {
        table += "person " + std::to_string(i) + "," + std::to_string(i + 7) + ",Ada\n";
    }
    CHECK(totals(votes_in(table)) == "Chair,Ada,40\n");
}

static std::vector<std::string> a_file_of_each_kind() {
    return {
        pabulib("vote_type;cumulative\nmax_sum_points;9", "vote;points\nb,c;4,5\n07;2\n"),
        preflib("toi", "5: 2,{1,3}\n3: {1,2},3\n"),
        dominion_header + "1,A,1,0,1,1,0,1,\n2,B,0,1,,,,,1\n",
        nist({nist_vote("m", "ab", R"("NumberVotes": 1)")}),
        "id,Chair,Fund\n1,Ada,\"Park;Pool\"\n2,Bo,\n",
    };
}

TEST_CASE("reading any kind of file can be cancelled halfway") {
    struct Impatient final : Progress {
        std::uint64_t bytes = 0;
        void advance(std::uint64_t count) override { bytes += count; }
        [[nodiscard]] bool cancelled() const override { return bytes > 1'500'000; }
    };
    const testing::ScratchFolder folder;
    for (const std::string& file : a_file_of_each_kind()) {
        CAPTURE(file);
        std::string long_file = file;
        while (long_file.size() < 4'000'000) {
            long_file += std::string(999, ' ') + '\n';
        }
        Impatient progress;
        CHECK_THROWS_WITH(read_cast_votes(folder.write("votes", long_file), progress), "the work was cancelled");
        CHECK(progress.bytes < long_file.size());
    }
}

TEST_CASE("a damaged file is refused, or gives ballots that obey its definition") {
    const testing::ScratchFolder folder;
    const std::string slips = "\"\n,;{}0-\xFF";
    for (const std::string& file : a_file_of_each_kind()) {
        for (std::size_t at = 0; at < file.size(); at += 1 + file.size() / 150) {
            for (const std::string& damaged :
                 {file.substr(0, at), std::string(file).replace(at, 1, 1, slips[at % 9])}) {
                CAPTURE(damaged);
                try {
                    const CastVotes votes = read_cast_votes(folder.write("votes", damaged));
                    CHECK_FALSE(totals(votes).empty());
                } catch (const Error& error) {
                    CHECK(error.code() == ErrorCode::invalid_input);
                }
            }
        }
    }
}

TEST_CASE("the elections in the folder CIPHERTALLY_ELECTIONS give their expected totals") {
    const char* folder = std::getenv("CIPHERTALLY_ELECTIONS");
    if (folder == nullptr) {
        SKIP("CIPHERTALLY_ELECTIONS names no folder of cast-vote files");
    }
    std::size_t replayed = 0;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        const std::string expected = entry.path().string() + ".expected.csv";
        if (std::filesystem::exists(expected)) {
            CAPTURE(entry.path());
            std::string lines = testing::contents_of(expected);
            std::erase(lines, '\r');
            CHECK("contest,option,total\n" + totals(read_cast_votes(entry.path())) == lines);
            ++replayed;
        }
    }
    CHECK(replayed > 0);
}
