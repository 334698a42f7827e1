#include "app/model/method.hpp"
#include "app/model/results.hpp"
#include "app/text/reasons/model.hpp"
#include "tests/support/reasons.hpp"
#include "tests/support/seeded_random.hpp"

using namespace ciphertally;
using namespace ciphertally::testing;

namespace {

ContestResult result_of(std::uint32_t seats, std::uint32_t max, std::vector<std::uint64_t> totals) {
    const Definition definition{
        "t", false, {{.name = "c", .options = {"a", "b", "c", "263"}, .max = max, .seats = seats}}};
    return results_of(definition, {std::move(totals), {}}, std::array{Electorate{30, 30}},
                      std::array{Electorate{20, 20}})
        .contests[0];
}

} // namespace

TEST_CASE("results show leaders, ties and blanks") {
    const auto outcome = [](std::uint32_t seats, std::vector<std::uint64_t> totals) {
        return result_of(seats, seats, std::move(totals)).outcome().sentence();
    };
    CHECK(outcome(1, {1, 5, 2, 0}) == "Elected: b.");
    CHECK(outcome(1, {5, 5, 2, 0}) == "Tied for 1 seat: a and b.");
    CHECK(outcome(2, {5, 5, 2, 0}) == "Elected: a and b.");
    CHECK(outcome(2, {3, 7, 3, 3}) == "Elected: b. Tied for 1 seat: a, c and 263.");
    CHECK(outcome(2, {0, 0, 0, 0}) == "No option got a vote.");
    CHECK(result_of(1, 1, {1, 5, 2, 0}).blanks == 12U);
    CHECK_FALSE(result_of(1, 2, {1, 5, 2, 0}).blanks);
    CHECK(Turnout{{2, 5}, {3, 20}}.text() == "2 of 3 voters (66.7%), with weight 5 of 20 (25.0%)");
}

TEST_CASE("a seat goes to an option exactly if it would get one however ties were broken") {
    SeededRandom random;
    for (int trial = 0; trial < 300; ++trial) {
        std::vector<std::uint64_t> totals(1 + random.index(7));
        std::ranges::generate(totals, [&] { return random.index(4); });
        const std::size_t seats = 1 + random.index(totals.size());
        const std::vector<Placing> placings = fill_seats(totals, seats);
        for (std::size_t i = 0; i < totals.size(); ++i) {
            const auto at_best = std::ranges::count_if(totals, [&](std::uint64_t other) { return other > totals[i]; });
            const auto at_worst = at_best + std::ranges::count(totals, totals[i]) - 1;
            CHECK((placings[i] == Placing::leads) == (totals[i] > 0 && std::cmp_less(at_worst, seats)));
            CHECK((placings[i] != Placing::none) == (totals[i] > 0 && std::cmp_less(at_best, seats)));
        }
    }
}

TEST_CASE("a method tells the booth what to offer") {
    const auto form = [](const Contest& contest) { return method_of(contest)->form(); };
    CHECK(form({"c", {"a", "b"}, 1, 1}).instruction.is(reason::choose_one));
    CHECK(form({"c", {"a", "b"}, 0, 2}).kind == MarkingForm::Kind::ticks);
    const MarkingForm points = form({"c", {"a", "b"}, 0, 10, 6});
    CHECK((points.kind == MarkingForm::Kind::points && points.most_each == 6 && points.most_in_all == 10));
    CHECK(points.instruction.sentence() ==
          "Give up to 10 points in all, and at most 6 to one option. You may leave it blank.");
}

TEST_CASE("a definition built in code is checked too") {
    CHECK_ERROR(validate({"T", false, {{"C", {"\xFF"}}}}), "not valid UTF-8");
    CHECK_ERROR(validate({"T", false, {{"C", {"A"}}}, {{"s", {1}}}}), "does not exist");
    CHECK_ERROR(validate({"T", false, {{"C", {"A"}}}, {{"s", {0, 0}}}}), "twice or out of order");
    CHECK_ERROR(validate({"T", false, {{"C", std::vector<std::string>(5001)}}}), "more than 5,000 options");
}
