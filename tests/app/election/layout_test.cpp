#include "app/election/board/ballots/codes.hpp"
#include "app/election/board/rules/plan.hpp"
#include "app/text/reasons/board.hpp"
#include "app/text/reasons/model.hpp"
#include "tests/support/reasons.hpp"
#include "tests/support/seeded_random.hpp"

#include <set>

using namespace ciphertally;

namespace {

Contest contest_of(std::size_t options, std::uint32_t min, std::uint32_t max, std::uint32_t mark, bool blank,
                   const std::string& name = "c") {
    Contest contest{name, {}, min, max, mark, blank};
    while (contest.options.size() < options) {
        contest.options.push_back("o" + std::to_string(contest.options.size()));
    }
    return contest;
}

bool obeys(const BallotRelation& relation, const std::vector<Integer>& bits) {
    return std::ranges::all_of(relation.rules, [&](const auto& rule) { return rule.form.at(bits) == rule.total; });
}

std::vector<Electorate> voters(std::uint64_t count) {
    return {{count, count}};
}

} // namespace

TEST_CASE("the bits that obey a contest's rule are exactly its valid votes") {
    const std::uint32_t mark = GENERATE(1, 2, 5);
    const std::uint32_t max = GENERATE(1, 2, 3, 11);
    const std::uint32_t min = std::min(GENERATE(0U, 1U, 2U), max);
    const bool blank = GENERATE(false, true);

    CAPTURE(mark, max, min, blank);
    const Contest contest = contest_of(2, min, max, mark, blank);
    const Layout layout({"t", false, {contest}}, voters(1), 64);
    const BallotRelation& relation = layout.relation_of(0);
    REQUIRE(relation.bits == layout.bits_of(0));

    std::set<Integer> honest;
    for (std::uint32_t first = 0; first <= mark + 1; ++first) {
        for (std::uint32_t second = 0; second <= mark + 1; ++second) {
            const Marks marks = {{first, second}};
            const std::uint32_t sum = first + second;
            if (first > mark || second > mark || sum > max || (sum < min && !(blank && sum == 0))) {
                CHECK_THROWS_AS(layout.bits_for(0, marks), Error);
                continue;
            }
            const std::vector<Integer> bits = layout.bits_for(0, marks);
            const Integer message = relation.plaintexts[0].at(bits);
            CHECK(obeys(relation, bits));
            CHECK(layout.marks_in(0, bits) == marks);
            CHECK(layout.totals_in({&message, 1}) ==
                  Totals{{first, second}, std::vector<std::uint64_t>(blank ? 1 : 0, sum == 0 ? 1 : 0)});
            honest.insert(message);
        }
    }
    std::set<Integer> provable;
    for (unsigned pattern = 0; pattern < 1U << relation.bits; ++pattern) {
        std::vector<Integer> bits(relation.bits);
        for (std::size_t i = 0; i < bits.size(); ++i) {
            bits[i] = pattern >> i & 1U;
        }
        if (obeys(relation, bits)) {
            provable.insert(relation.plaintexts[0].at(bits));
        }
    }
    CHECK(provable == honest);
}

TEST_CASE("no total wraps, even if every voter gives every option the top mark") {
    testing::SeededRandom random;
    for (int trial = 0; trial < 60; ++trial) {
        const auto mark = static_cast<std::uint32_t>(1 + random.index(trial % 2 == 0 ? 3 : 1'000'000));
        const std::size_t options = 1 + random.index(40);
        const Definition definition{
            "t",
            false,
            {contest_of(options, 0, 1U << 30, mark, false, "a"), contest_of(3, 0, 3, 1, false, "b")},
            {{"both", {0, 1}}, {"one", {1}}}};
        const std::vector<Electorate> by_style = {{1, power_of_two(random.index(39)).get_ui() - trial % 2 + 1},
                                                  {1, 1 + random.index(1000)}};
        const std::size_t widest = 64 + random.index(400);
        const Layout layout(definition, by_style, widest);
        CHECK(layout.message_bits() <= widest);

        std::vector<Integer> sums(layout.limits().size());
        for (std::size_t style = 0; style < 2; ++style) {
            const std::vector<Integer> bits =
                layout.bits_for(style, {std::vector<std::uint32_t>(style == 0 ? options : 0, mark), {1, 1, 1}});
            for (std::size_t j = 0; j < layout.ciphertexts_of(style).size(); ++j) {
                sums[layout.ciphertexts_of(style)[j]] +=
                    layout.relation_of(style).plaintexts[j].at(bits) * by_style[style].weight;
            }
        }
        for (std::size_t j = 0; j < sums.size(); ++j) {
            CHECK(sums[j] == layout.limits()[j] - 1);
            CHECK(bit_length(sums[j]) <= layout.message_bits());
        }
        std::vector<std::uint64_t> expected(options, mark * by_style[0].weight);
        expected.resize(options + 3, by_style[0].weight + by_style[1].weight);
        CHECK(layout.totals_in(sums).votes == expected);
    }
}

TEST_CASE("the specification's examples") {
    const Layout layout({"t", false, {contest_of(3, 1, 1, 1, true, "a"), contest_of(2, 0, 10, 10, false, "b")}},
                        voters(9), 4096);
    const std::vector<Integer> bits = layout.bits_for(0, {{}, {8, 1}});
    CHECK(layout.limits() == std::vector<Integer>{82810000});
    CHECK(layout.message_bits() == 27);
    CHECK(bits == std::vector<Integer>{0, 0, 0, 1, 1, 0, 1, 1, 1, 0, 0, 0, 1, 0, 0, 0});
    CHECK(layout.relation_of(0).plaintexts[0].at(bits) == 991000);

    Transcript transcript = Transcript("example").absorb_text("text", "abc").absorb_integer("number", 258);
    CHECK(to_hex(transcript.draw("first", 8)) == "347e4d5a0b3d3f6e");
    CHECK(transcript.draw_bits("second", 12) == 2294);
    CHECK(transcript.draw_below("third", 1000) == 650);
    CHECK(to_hex(VoterCode("0004-1061-050R-3GG2-8A1C-60T3-GFFK").signing_key("election", {}).verifying_key()) ==
          "4c04698ad55279b53f0f5394d4523ba7a9d2cc1bba88e71bdd52eb4099b9d60e");
}

TEST_CASE("the key grows with the voters, and impossible plans say why") {
    const Definition definition{"t", false, {contest_of(20, 0, 1, 1, false)}};
    const auto plan = [&](std::vector<Electorate> by_style, const char* scheme = "cl-hsm") {
        return Plan(definition, std::move(by_style), parse_choice(scheme));
    };
    CHECK(plan(voters(3)).sizes().capacity_bits == 128);
    CHECK(plan(voters(1023)).layout().total_bits() == 200);
    CHECK(plan(voters(1023)).sizes().capacity_bits == 200);
    CHECK(plan(voters(1024)).sizes().capacity_bits == 201);
    CHECK(plan({{2, 1'000'000'000'000}}).sizes().capacity_bits == 798);
    CHECK(plan(voters(50'000'000), "paillier").layout().limits().size() == 1);
    CHECK_REFUSAL(plan(voters(0)), reason::no_voters);
    CHECK_ERROR(plan(voters(100'000'001)), "at most 100,000,000 voters");
    CHECK_REFUSAL(plan({{2, 1'000'000'000'001}}), reason::too_much_weight);
    CHECK_ERROR(plan({{2, 1'000'000'000'000}}, "elgamal"), "choose another scheme");
    CHECK_REFUSAL(plan(voters(9), "paillier-3,noise=table"), reason::scheme_for_comparison);
}
