#include "app/election/mock/plain_count.hpp"
#include "app/election/reports/reports.hpp"
#include "app/election/reports/result_blocks.hpp"
#include "tests/app/election/contests.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/seeded_random.hpp"

#include <nlohmann/json.hpp>

#include <set>

using namespace ciphertally;
using namespace ciphertally::testing;

namespace {

struct WeighedVote {
    std::vector<std::uint32_t> marks;
    std::uint64_t weight = 1;
};

MockVotes votes_of(const Contest& contest, const std::vector<WeighedVote>& cast) {
    MockVotes votes{{"t", false, {contest}}, {}, [cast](std::size_t voter) { return Marks{cast[voter].marks}; }};
    for (const WeighedVote& vote : cast) {
        votes.roll.push_back({"v", vote.weight});
    }
    return votes;
}

/// So few that ties abound.
std::vector<WeighedVote> random_votes(const Contest& contest, SeededRandom& random) {
    const auto method = method_of(contest);
    std::vector<WeighedVote> cast;
    for (const std::size_t voters = 1 + random.index(7); cast.size() < voters;) {
        WeighedVote vote{std::vector<std::uint32_t>(contest.options.size()), 1 + random.index(2)};
        for (std::uint32_t& mark : vote.marks) {
            mark = static_cast<std::uint32_t>(random.index(3) == 0 ? 0 : 1 + random.index(method->form().most_each));
        }
        if (!method->objection_to(vote.marks)) {
            cast.push_back(vote);
        }
    }
    return cast;
}

/// As tellers would count it, with piles of ballots.
std::set<std::size_t> runoff_by_hand(const std::vector<WeighedVote>& cast, const std::set<std::size_t>& standing) {
    std::map<std::size_t, std::uint64_t> piles;
    std::uint64_t counting = 0;
    for (const WeighedVote& vote : cast) {
        std::multimap<std::uint32_t, std::size_t> choices;
        for (const std::size_t option : standing) {
            piles.try_emplace(option);
            choices.emplace(vote.marks[option] == 0 ? UINT32_MAX : vote.marks[option], option);
        }
        if (choices.count(choices.begin()->first) == 1) {
            piles[choices.begin()->second] += vote.weight;
            counting += vote.weight;
        }
    }
    const auto [least, most] = std::ranges::minmax_element(piles, {}, [](const auto& pile) { return pile.second; });
    if (2 * most->second > counting) {
        return {most->first};
    }
    std::set<std::size_t> winners;
    for (const auto& [option, pile] : piles) {
        if (pile == least->second) {
            std::set<std::size_t> rest = standing;
            rest.erase(option);
            winners.merge(runoff_by_hand(cast, rest));
        }
    }
    return winners;
}

std::string html_of(const Results& results) {
    return to_html(doc::Document{"t", "", decision_blocks(results)});
}

} // namespace

TEST_CASE("the sum of any ballots gives the totals, pairs and rounds of a plain count") {
    SeededRandom random;
    const Method method = GENERATE(Method::schulze, Method::borda, Method::irv, Method::star);
    for (int trial = 0; trial < 150; ++trial) {
        const Contest contest = contest_under(method, 2 + random.index(5));
        const MockVotes votes = votes_of(contest, random_votes(contest, random));
        Results results = counted_in_the_clear(votes);
        CAPTURE(name_of(method), trial);
        REQUIRE(matches_plain_count(results, votes));
        REQUIRE_THAT(html_of(results), says(results.contests[0].outcome().sentence()));
        ++results.contests[0].workings.pairs[0][1];
        REQUIRE(!matches_plain_count(results, votes));
    }
}

TEST_CASE("a runoff from totals elects whom a count of the ballots does, down every branch") {
    SeededRandom random;
    for (int trial = 0; trial < 300; ++trial) {
        const Contest contest = contest_under(Method::irv, 2 + random.index(4));
        const std::vector<WeighedVote> cast = random_votes(contest, random);
        const ContestResult result = counted_in_the_clear(votes_of(contest, cast)).contests[0];
        std::set<std::size_t> all;
        std::set<std::size_t> placed;
        for (std::size_t option = 0; option < contest.options.size(); ++option) {
            all.insert(option);
            if (result.options[option].placing != Placing::none || result.decision == Decision::no_votes) {
                placed.insert(option);
            }
        }
        CAPTURE(trial);
        REQUIRE(placed == runoff_by_hand(cast, all));
        REQUIRE((result.decision == Decision::elected) == (placed.size() == 1));
    }
}

TEST_CASE("reports show a runoff's rounds, the pairs and what a budget leaves") {
    const std::vector<WeighedVote> cast = {{{1, 0, 0}, 5}, {{0, 1, 0}, 4}, {{0, 2, 1}, 2}, {{0, 0, 1}, 1}, {{}, 3}};
    const Results runoff = counted_in_the_clear(votes_of(contest_under(Method::irv, 3), cast));
    CHECK_THAT(html_of(runoff), says("First choices") && says("Round 2") && says(">+2<") && says("Exhausted"));
    const auto json = nlohmann::json::parse(results_json(runoff))["contests"][0];
    CHECK(json["rounds"].dump() == R"([{"a":5,"b":4,"c":3},{"a":5,"b":6}])");
    CHECK(json["exhausted"].dump() == "[0,1]");
    CHECK(json["blanks"] == 3);

    const Results pairs = counted_in_the_clear(votes_of(contest_under(Method::schulze, 3), cast));
    CHECK_THAT(html_of(pairs), says("b beats every other option"));
    CHECK(nlohmann::json::parse(results_json(pairs))["contests"][0]["order"].dump() == R"(["b","a","c"])");

    Contest projects = contest_under(Method::budget, 3);
    projects.costs = {70, 40, 25};
    const auto outcome = [&](std::uint64_t budget, const std::vector<WeighedVote>& votes) {
        projects.budget = budget;
        return counted_in_the_clear(votes_of(projects, votes)).contests[0].outcome().text();
    };
    CHECK(outcome(100, {{{1, 1, 1}}, {{1, 1, 0}}, {{1, 0, 0}}}) == "funded: a and c. That spends 95 and leaves 5");
    CHECK(outcome(100, {{{1, 1, 0}}}) == "tied for the money left: a and b");
    CHECK_THAT(outcome(20, {{{1, 1, 0}}}), says("nothing is funded"));
}

TEST_CASE("the elections in the folder CIPHERTALLY_METHODS give their known outcomes") {
    const char* folder = std::getenv("CIPHERTALLY_METHODS");
    if (folder == nullptr) {
        SKIP("CIPHERTALLY_METHODS names no folder of known outcomes");
    }
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (!entry.path().string().ends_with(".methods.json")) {
            continue;
        }
        const std::filesystem::path name = entry.path().stem().stem();
        const std::filesystem::path file = exists(folder / name) ? folder / name : folder / ("../elections" / name);
        const auto known = nlohmann::json::parse(contents_of(entry.path()));
        for (const auto& [key, outcome] : known.items()) {
            if (const std::optional<Method> method = method_named(key)) {
                CAPTURE(name, key);
                const Results results = counted_in_the_clear(replayed_votes(file, {&*method, 1}, {}, no_progress()));
                auto found = nlohmann::json::parse(results_json(results))["contests"][0];
                for (const OptionResult& option : results.contests[0].options) {
                    found["totals"].push_back(option.total);
                }
                for (const auto& [field, value] : outcome.items()) {
                    CHECK(found[field].dump() == value.dump());
                }
                // A runoff cuts ballots at a tie, which changes their pairs.
                if (known.contains("pairs") && method != Method::irv) {
                    CHECK(found["pairs"].dump() == known["pairs"].dump());
                    CHECK(results.contests[0].contest.options == known["options"].get<std::vector<std::string>>());
                }
            }
        }
    }
}
