#include "app/model/cautions.hpp"
#include "app/model/limits.hpp"
#include "app/model/results.hpp"
#include "app/model/revisions.hpp"
#include "app/text/numbers.hpp"
#include "app/text/reasons/model.hpp"
#include "crypto/arithmetic/integer.hpp"
#include "tests/support/reasons.hpp"
#include "tests/support/seeded_random.hpp"

using namespace ciphertally;
using namespace ciphertally::testing;

namespace {

Definition bylaw(const Motion& motion, std::optional<TurnoutQuorum> quorum = {}) {
    return {.title = "t",
            .contests = {{.name = "Bylaw", .options = {"Yes", "No", "Abstain"}, .motion = motion}},
            .quorum = quorum};
}

Decision decision_on(const Definition& definition, std::uint64_t yes, std::uint64_t no, Electorate voted,
                     Electorate eligible) {
    return results_of(definition, {{yes, no, voted.weight - yes - no}, {}}, std::array{eligible}, std::array{voted})
        .contests[0]
        .decision;
}

/// Small ones often meet a boundary exactly, and large ones would overflow careless arithmetic.
std::uint64_t small_or_near(std::uint64_t limit, SeededRandom& random) {
    return random.index(2) == 0 ? 1 + random.index(12) : limit - random.index(12);
}

} // namespace

TEST_CASE("a motion and a quorum turn exactly at their fractions") {
    SeededRandom random;
    for (int trial = 0; trial < 1000; ++trial) {
        const auto denominator = static_cast<std::uint32_t>(small_or_near(limits::denominator, random));
        const Share share{static_cast<std::uint32_t>(1 + random.index(denominator)), denominator};
        const bool inclusive = share.numerator == denominator || random.index(2) == 0;
        const std::uint64_t whole = small_or_near(limits::total_weight, random);
        const std::uint64_t near = Integer(Integer(whole) * share.numerator / denominator).get_ui();
        for (std::uint64_t part = near - std::min<std::uint64_t>(near, 1); part <= std::min(near + 1, whole); ++part) {
            CAPTURE(share.numerator, denominator, inclusive, whole, part);
            const Integer excess = Integer(part) * denominator - Integer(whole) * share.numerator;
            const Electorate all{1, limits::total_weight}; // The others abstain.
            CHECK(decision_on(bylaw({0, 1, share, inclusive}), part, whole - part, all, all) ==
                  (excess > 0 || (inclusive && excess == 0) ? Decision::passed : Decision::rejected));
            CHECK(Turnout{{1, part}, {1, whole}, TurnoutQuorum{share, true}}.has_quorum() == (excess >= 0));
            CHECK(Turnout{{part, 1}, {whole, 1}, TurnoutQuorum{share, false}}.has_quorum() == (excess >= 0));
        }
    }
}

TEST_CASE("abstaining counts for the quorum, and for neither side") {
    const Definition definition = bylaw({0, 1, {2, 3}, true}, TurnoutQuorum{{1, 3}});
    CHECK(decision_on(definition, 2, 1, {20, 20}, {60, 60}) == Decision::passed);
    CHECK(decision_on(definition, 5, 3, {20, 20}, {60, 60}) == Decision::rejected);
    CHECK(decision_on(definition, 0, 0, {20, 20}, {60, 60}) == Decision::rejected);
    CHECK(decision_on(definition, 19, 0, {19, 19}, {60, 60}) == Decision::without_quorum);
}

TEST_CASE("shares are read exactly or refused, and percentages are rounded") {
    CHECK(parse_share(" 2 / 3 ") == Share{2, 3});
    CHECK(parse_share("60 %") == Share{60, 100});
    for (const char* text : {"0/3", "4/3", "1/0", "101%", "1/1000001", "4294967297/4294967298"}) {
        CHECK_REFUSAL(parse_share(text), reason::impossible_share);
    }
    for (const char* text : {"", "0.5", "66.7%", "-1/2", "1/2/3", "1/2%", "half"}) {
        CHECK_REFUSAL(parse_share(text), reason::share_misspelled);
    }
    CHECK(percent_text(1, 16) == "6.3%");
    CHECK(percent_text(1, 3) == "33.3%");
    CHECK(percent_text(0, 0) == "0.0%");
}

TEST_CASE("no change that a revision may make goes unlisted") {
    Definition before = bylaw({});
    before.contests.push_back({.name = "Seats", .options = {"a", "b"}});
    before.contests.push_back({.name = "Works", .options = {"c"}, .method = Method::budget, .budget = 2, .costs = {1}});
    before.styles = {{"all", {0, 1, 2}}};
    before.quorum = TurnoutQuorum{};
    const std::vector<std::function<void(Definition&)>> changes = {
        [](auto& d) { d.title += "x"; },
        [](auto& d) { d.description = "x"; },
        [](auto& d) { d.contact = "x"; },
        [](auto& d) { d.closes = Moment(); },
        [](auto& d) { d.quorum.reset(); },
        [](auto& d) { d.quorum->by_weight = false; },
        [](auto& d) { d.quorum->share = {1, 3}; },
        [](auto& d) { d.styles[0].name = "x"; },
        [](auto& d) { d.contests[0].name = "x"; },
        [](auto& d) { d.contests[0].description = "x"; },
        [](auto& d) { d.contests[0].options[2] = "x"; },
        [](auto& d) { d.contests[0].descriptions = {"", "x", ""}; },
        [](auto& d) { d.contests[0].shuffle = true; },
        [](auto& d) { d.contests[0].motion.reset(); },
        [](auto& d) { d.contests[0].motion = Motion{1, 0}; },
        [](auto& d) { d.contests[0].motion->inclusive = true; },
        [](auto& d) { d.contests[0].motion->share = {2, 3}; },
        [](auto& d) { d.contests[1].seats = 2; },
        [](auto& d) { d.contests[2].budget = 3; },
        [](auto& d) { d.contests[2].costs = {2}; }};
    for (const auto& change : changes) {
        CAPTURE(&change - changes.data());
        Definition after = before;
        change(after);
        CHECK(have_one_structure(before, after));
        CHECK(changes_between(before, after).size() == 1);
    }
}

TEST_CASE("likely slips in a definition draw a caution, and a proposed reserve is possible") {
    CHECK(cautions_about(bylaw({})).empty());
    CHECK(cautions_about({"t", false, {{"c", {"YES", "no"}}}}).at(0).is(reason::question_without_motion));
    CHECK(cautions_about({"t", false, {{"c", {"a", "b", "c", "d"}, 0, 3}}}).at(0).is(reason::more_ticks_than_seats));
    CHECK(cautions_about_weights("Shares", {3, 3}).empty());
    CHECK(cautions_about_weights("Shares", {3, 9}).size() == 1);
    CHECK(proposed_reserve({60, 90}) == Reserve{6, 12});
    for (const Electorate& voters : {Electorate{1, limits::total_weight}, Electorate{limits::voters, limits::voters}}) {
        CHECK_NOTHROW(validate(proposed_reserve(voters), voters));
    }
}
