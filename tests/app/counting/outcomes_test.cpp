#include "app/counting/funding.hpp"
#include "app/counting/runoffs.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/seeded_random.hpp"

#include <algorithm>
#include <numeric>

using namespace ciphertally;
using namespace ciphertally::testing;

namespace {

using Counts = std::vector<std::uint64_t>;
/// So many ballots, and their ranking of the options a, b, c and so on.
using Piles = std::vector<std::pair<std::uint64_t, std::string>>;

/// A letter for each option: W if it is elected, T if tied.
std::string letters(const std::vector<Placing>& placings) {
    std::string text;
    for (const Placing placing : placings) {
        text += std::string_view(".WT").at(static_cast<std::size_t>(placing));
    }
    return text;
}

Runoff runoff_of(std::size_t options, const Piles& piles) {
    FirstChoices counts(only(options), Counts(options));
    for (OptionSet set = 0; set < counts.size(); ++set) {
        for (const auto& [ballots, ranking] : piles) {
            const auto first = std::ranges::find_if(ranking, [&](char name) { return (set & only(name - 'a')) != 0; });
            if (first != ranking.end()) {
                counts[set][*first - 'a'] += ballots;
            }
        }
    }
    return instant_runoff(counts);
}

/// By trying every path.
std::uint64_t strongest_path(const PairTable& d, std::size_t from, std::size_t to, OptionSet unvisited) {
    std::uint64_t best = from == to ? UINT64_MAX : 0;
    for (const std::size_t next : members_of(from == to ? 0 : unvisited)) {
        if (d[from][next] > d[next][from]) {
            best = std::max(best, std::min(d[from][next], strongest_path(d, next, to, unvisited & ~only(next))));
        }
    }
    return best;
}

/// By trying every order in which the votes fall.
std::string funded_in_every_order(const Counts& totals, const Counts& costs, std::uint64_t budget) {
    std::vector<std::size_t> order(totals.size());
    std::iota(order.begin(), order.end(), 0);
    std::string found;
    do {
        if (!std::ranges::is_sorted(order, std::greater(), [&](std::size_t project) { return totals[project]; })) {
            continue;
        }
        found.resize(totals.size());
        std::uint64_t left = budget;
        for (const std::size_t project : order) {
            const char fate = totals[project] > 0 && costs[project] <= left ? 'W' : '.';
            left -= fate == 'W' ? costs[project] : 0;
            found[project] = found[project] == 0 || found[project] == fate ? fate : 'T';
        }
    } while (std::ranges::next_permutation(order).found);
    return found;
}

} // namespace

TEST_CASE("Schulze settles a cycle at its weakest win, and leaves an even one tied") {
    const PairTable cycle = {{0, 7, 4}, {2, 0, 6}, {5, 3, 0}};
    CHECK(!beats_every_other(cycle));
    CHECK(letters(schulze_order(cycle, 1).placings) == "W..");
    CHECK(letters(schulze_order(cycle, 2).placings) == "WW.");
    CHECK(schulze_order(cycle, 1).places == std::vector<std::size_t>{1, 2, 3});
    CHECK(borda_points(cycle) == Counts{11, 8, 8});

    const PairTable even = {{0, 2, 1, 0}, {1, 0, 2, 0}, {2, 1, 0, 0}, {3, 3, 3, 0}};
    CHECK(beats_every_other(even) == 3);
    CHECK(letters(schulze_order(even, 2).placings) == "TTTW");
    CHECK(schulze_order(even, 2).places == std::vector<std::size_t>{2, 2, 2, 1});
    CHECK(letters(schulze_order({{0, 0}, {0, 0}}, 2).placings) == "..");
    // By margins, c's loss of 6 to 5 would be the weakest.
    CHECK(letters(schulze_order({{0, 4, 0}, {0, 0, 6}, {7, 5, 0}}, 1).placings) == ".W.");
}

TEST_CASE("Schulze's order is that of the strongest among all paths") {
    SeededRandom random;
    for (int trial = 0; trial < 300; ++trial) {
        const std::size_t options = 2 + random.index(4);
        PairTable d(options, Counts(options));
        for (std::size_t cell = 0; cell < options * options; ++cell) {
            d[cell / options][cell % options] = cell % (options + 1) == 0 ? 0 : 1 + random.index(5);
        }
        const auto path = [&](std::size_t i, std::size_t j) { return strongest_path(d, i, j, only(options) - 1); };
        std::vector<std::size_t> places(options, 1);
        for (std::size_t i = 0; i < options; ++i) {
            for (std::size_t j = 0; j < options; ++j) {
                places[i] += path(j, i) > path(i, j) ? 1 : 0;
            }
        }
        CAPTURE(d);
        REQUIRE(schulze_order(d, 1).places == places);
        if (const auto winner = beats_every_other(d)) {
            REQUIRE(schulze_order(d, 1).placings[*winner] == Placing::leads);
        }
    }
}

TEST_CASE("a runoff transfers ballots until one option has most of those still counting") {
    const Runoff runoff = runoff_of(3, {{5, "a"}, {4, "b"}, {2, "cb"}, {1, "c"}});
    CHECK(letters(runoff.placings) == ".W.");
    REQUIRE(runoff.rounds.size() == 2);
    CHECK(runoff.rounds[0].lowest == only(2));
    CHECK(runoff.rounds[1].counts == Counts{5, 6, 0});
    CHECK(runoff.rounds[1].exhausted == 1);
    CHECK(runoff.branches.empty());

    CHECK(runoff_of(3, {{4, "a"}, {2, "b"}, {1, "c"}}).rounds.size() == 1);
    CHECK(runoff_of(3, {{3, "a"}, {2, "b"}, {1, "c"}}).rounds.size() == 2);
    CHECK(letters(runoff_of(3, {}).placings) == "...");
}

TEST_CASE("a tie for going out is followed down every branch") {
    CHECK(letters(runoff_of(2, {{2, "a"}, {2, "b"}}).placings) == "TT");

    const Runoff decisive = runoff_of(3, {{3, "a"}, {2, "bc"}, {2, "cb"}});
    CHECK(letters(decisive.placings) == ".TT");
    REQUIRE(decisive.branches.size() == 2);
    CHECK(decisive.branches[0].winners == only(2));

    const Runoff harmless = runoff_of(3, {{3, "a"}, {2, "ba"}, {2, "ca"}});
    CHECK(letters(harmless.placings) == "W..");
    CHECK(harmless.rounds.size() == 1);
    CHECK(harmless.branches.size() == 2);

    const Runoff rejoined = runoff_of(5, {{4, "a"}, {3, "b"}, {2, "cb"}});
    CHECK(letters(rejoined.placings) == ".W...");
    REQUIRE(rejoined.rounds.size() == 3);
    CHECK(rejoined.rounds[0].lowest == (only(3) | only(4)));
}

TEST_CASE("STAR's runoff may overturn the scores, and equal scores bring every possible runoff") {
    const Runoff overturned = star_runoff(Counts{9, 8, 1}, {{0, 1, 3}, {2, 0, 3}, {0, 0, 0}}, 4);
    CHECK(letters(overturned.placings) == ".W.");
    CHECK(overturned.rounds.at(0).exhausted == 1);
    CHECK(letters(star_runoff(Counts{8, 9}, {{0, 2}, {2, 0}}, 4).placings) == ".W");
    CHECK(letters(star_runoff(Counts{9, 9}, {{0, 2}, {2, 0}}, 4).placings) == "TT");
    CHECK(letters(star_runoff(Counts{9, 8, 8}, {{0, 3, 3}, {1, 0, 2}, {1, 2, 0}}, 4).placings) == "W..");
    CHECK(letters(star_runoff(Counts{9, 8, 8}, {{0, 3, 1}, {1, 0, 2}, {3, 2, 0}}, 4).placings) == "T.T");
    CHECK(star_runoff(Counts{8, 8, 8}, PairTable(3, Counts(3)), 4).rounds.size() == 3);
    CHECK(letters(star_runoff(Counts{0, 0}, {{0, 0}, {0, 0}}, 4).placings) == "..");
}

TEST_CASE("a budget passes over what no longer fits, and funds only what every order of a tie funds") {
    const Funding funding = fund_projects(Counts{9, 8, 7, 0}, Counts{60, 50, 30, 1}, 100);
    CHECK(letters(funding.placings) == "W.W.");
    CHECK(funding.spent == 90);
    CHECK(letters(fund_projects(Counts{5, 5, 5, 1}, Counts{60, 50, 10, 35}, 100).placings) == "TTWT");

    SeededRandom random;
    for (int trial = 0; trial < 300; ++trial) {
        Counts totals(1 + random.index(6));
        Counts costs(totals.size());
        std::ranges::generate(totals, [&] { return random.index(4); });
        std::ranges::generate(costs, [&] { return 1 + random.index(9); });
        const std::uint64_t budget = 1 + random.index(20);
        CAPTURE(totals, costs, budget);
        REQUIRE(letters(fund_projects(totals, costs, budget).placings) == funded_in_every_order(totals, costs, budget));
    }
}

TEST_CASE("a budget's search through ties has a bound") {
    CHECK(!fund_projects(Counts(12, 1), Counts(12, 2), 7).is_cut_short);
    CHECK(!fund_projects(Counts(5000, 1), Counts(5000, 2), 10'000).is_cut_short);

    Counts totals(13, 2);
    Counts costs(13, 2);
    totals.insert(totals.end(), {3, 1, 1});
    costs.insert(costs.end(), {3, 7, 8});
    const Funding many = fund_projects(totals, costs, 10);
    CHECK(many.is_cut_short);
    CHECK(letters(many.placings) == std::string(13, 'T') + "WT.");

    // Any six of these twelve fit, and each of the 924 choices leaves another amount.
    Counts distinct(12);
    for (std::size_t i = 0; i < 12; ++i) {
        distinct[i] = 10'000 + only(i);
    }
    CHECK(!fund_projects(Counts(12, 2), distinct, 65'000).is_cut_short);
    Counts then_one(12, 2);
    then_one.push_back(1);
    distinct.push_back(1);
    CHECK(letters(fund_projects(then_one, distinct, 65'000).placings) == std::string(13, 'T'));
}
