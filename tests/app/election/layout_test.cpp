#include "app/election/booth.hpp"
#include "app/election/results.hpp"
#include "tests/support/catch.hpp"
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
    const std::uint32_t min = GENERATE(0, 1, 2);
    const bool blank = GENERATE(false, true);
    if (min > max) {
        return;
    }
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
        CHECK(layout.totals_in(sums).options == expected);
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
    CHECK(to_hex(VoterCode("0004-1061-050R-3GG2-8A1C-60T3-GFFK").signing_key({}).verifying_key()) ==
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
    CHECK_ERROR(plan(voters(0)), "at least one voter");
    CHECK_ERROR(plan(voters(100'000'001)), "at most 100,000,000 voters");
    CHECK_ERROR(plan({{2, 1'000'000'000'001}}), "sum to at most");
    CHECK_ERROR(plan({{2, 1'000'000'000'000}}, "elgamal"), "choose another scheme");
    CHECK_ERROR(plan(voters(9), "paillier-3,noise=table"), "for comparison only");
}

TEST_CASE("a voter's code is case-blind, and any one slip is caught") {
    testing::SeededRandom random;
    const std::string text = VoterCode(random).text();
    std::string sloppy = text;
    std::ranges::transform(sloppy, sloppy.begin(),
                           [](char symbol) { return symbol == '-' ? ' ' : static_cast<char>(std::tolower(symbol)); });
    CHECK(VoterCode(" " + sloppy + "\n").text() == text);
    CHECK(VoterCode("OOO4-IO6L-050R-3GG2-8A1C-60T3-GFFK").text() == "0004-1061-050R-3GG2-8A1C-60T3-GFFK");

    std::string plain = text;
    std::erase(plain, '-');
    std::size_t accepted = 0;
    const auto try_out = [&](const std::string& typed) {
        accepted += typed != plain && testing::error_of([&] { return VoterCode(typed); }) == "no error" ? 1 : 0;
    };
    for (std::size_t i = 0; i < plain.size(); ++i) {
        for (const char symbol : std::string_view("0123456789ABCDEFGHJKMNPQRSTVWXYZ")) {
            try_out(std::string(plain).replace(i, 1, 1, symbol));
        }
        std::string swapped = plain;
        std::swap(swapped[i], swapped[std::min(i + 1, plain.size() - 1)]);
        try_out(swapped);
    }
    CHECK(accepted == 0);
    CHECK_ERROR(VoterCode(plain.substr(1)), "has 28 symbols, and this has 27");
    CHECK_ERROR(VoterCode("00U" + plain), "symbol 3");

    TrackingCode code{};
    random.fill(code);
    CHECK(parse_tracking_code(tracking_text(code)) == code);
    const auto [least, most] = tracking_range(tracking_text(code).substr(0, 6));
    CHECK((least <= code && code <= most && least != most));
}

TEST_CASE("choices are matched to names as people type them") {
    Definition definition{"t", false, {{"Chair", {"Ada", "Björn", "a=b"}}, {"x=y", {"Park", "park"}, 0, 10, 10}}};
    const auto marks = [&](const std::vector<std::string>& choices) { return marks_from(definition, choices); };
    CHECK(marks({"chair= BJO\xcc\x88RN", "x=y=park=7"}) == Marks{{0, 1, 0}, {0, 7}});
    CHECK(marks({"Chair=a=b"}) == Marks{{0, 0, 1}, {}});
    CHECK_ERROR(marks({"Chair=Zoe"}), R"(which has "Ada", "Björn" and "a=b")");
    CHECK_ERROR(marks({"Treasurer=Ada"}), R"(which has "Chair")");
    CHECK_ERROR(marks({"x=y=PARK"}), "names no option");
    CHECK_ERROR(marks({"x=y=Park=-1"}), "whole number");
    CHECK_ERROR(marks({"Chair=Ada", "Chair=ada"}), "twice");
}

TEST_CASE("results show leaders, ties and blanks") {
    const auto result = [](std::uint32_t seats, std::uint32_t max, std::vector<std::uint64_t> totals) {
        Contest contest = contest_of(4, 0, max, 1, false);
        contest.seats = seats;
        const ElectionState state{
            .phase = Phase::finished,
            .plan = std::make_shared<const Plan>(Definition{"t", false, {contest}}, voters(30), parse_choice("cl-hsm")),
            .turnout = {20, voters(20)},
            .totals = Totals{std::move(totals), {}}};
        return results_of(state).contests[0];
    };
    CHECK(result(1, 1, {1, 5, 2, 0}).outcome() == "o1 leads.");
    CHECK(result(1, 1, {5, 5, 2, 0}).outcome() == "o0 and o1 are tied for the lead.");
    CHECK(result(2, 2, {5, 5, 2, 0}).outcome() == "o0 and o1 lead.");
    CHECK(result(2, 2, {3, 7, 3, 3}).outcome() == "o1 leads. o0, o2 and o3 are tied for 1 remaining seat.");
    CHECK(result(2, 2, {0, 0, 0, 0}).outcome() == "No option got a vote.");
    ContestResult numbered = result(1, 1, {1, 5, 2, 0});
    numbered.options[1].name = "263";
    CHECK(numbered.outcome() == "No. 263 leads.");
    CHECK(result(1, 1, {1, 5, 2, 0}).blanks == 12U);
    CHECK_FALSE(result(1, 2, {1, 5, 2, 0}).blanks);
    CHECK(turnout_text({2, 5}, {3, 20}) == "2 of 3 voters (66.6%), with weight 5 of 20 (25.0%)");
}

TEST_CASE("a hostile line is refused before it is parsed") {
    CHECK_ERROR(parse_line(std::string(1'000'000, '[')), "nested too deeply");
    std::string many = "[";
    for (int i = 0; i < 1'100'000; ++i) {
        many += "{},";
    }
    CHECK_ERROR(parse_line(many), "too many values");
    CHECK_ERROR(parse_line(std::string(most_line_bytes + 1, ' ')), "32 MiB");
    CHECK_ERROR(parse_line(R"({"type":"close","prev":"","ballots":1e400})"), "not a JSON object");
    CHECK_ERROR(parse_line(R"({"type":"close","prev":"","ballots":-1})"), R"("ballots" does not hold a whole number)");
    CHECK_ERROR(parse_line(R"({"type":"close","prev":"","ballots":99999999999999999999})"), "whole number");
}
