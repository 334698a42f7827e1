#include "app/text/reasons/methods.hpp"
#include "app/text/reasons/model.hpp"
#include "tests/app/election/contests.hpp"
#include "tests/support/reasons.hpp"

#include <numeric>
#include <set>

using namespace ciphertally;
using namespace ciphertally::testing;

namespace {

/// Every pattern of bits that the relation allows.
std::vector<std::vector<Integer>> solutions_of(const BallotRelation& relation) {
    std::vector<std::vector<Integer>> solutions;
    std::vector<Integer> bits(relation.bits);
    for (std::size_t pattern = 0; pattern >> relation.bits == 0; ++pattern) {
        for (std::size_t i = 0; i < bits.size(); ++i) {
            bits[i] = pattern >> i & 1U;
        }
        if (relation.holds_for(bits)) {
            solutions.push_back(bits);
        }
    }
    return solutions;
}

/// Only the products that speak of the pairs' bits alone.
BallotRelation on_pairs(const Layout& layout, std::size_t options) {
    const std::size_t pairs = options * (options - 1);
    std::vector<BitProduct> products = *layout.relation_of(0).products.at(0).list;
    std::erase_if(products, [](const BitProduct& product) { return !product.C.terms.empty(); });
    return {pairs, {}, {}, {{0, std::make_shared<const std::vector<BitProduct>>(products)}}};
}

} // namespace

TEST_CASE("the products on pairs have one solution for each ranking") {
    CHECK(solutions_of(on_pairs(layout_under(Method::schulze, 3), 3)).size() == 13);
    CHECK(solutions_of(on_pairs(layout_under(Method::schulze, 4), 4)).size() == 75);
    CHECK(solutions_of(on_pairs(layout_under(Method::irv, 3), 3)).size() == 10);
    CHECK(solutions_of(on_pairs(layout_under(Method::irv, 4), 4)).size() == 41);
}

TEST_CASE("every pattern of bits that a method allows encrypts what an honest voter could") {
    const auto [method, options, votes] = GENERATE(table<Method, std::size_t, std::size_t>({{Method::schulze, 2, 3},
                                                                                            {Method::schulze, 3, 13},
                                                                                            {Method::borda, 4, 75},
                                                                                            {Method::irv, 2, 3},
                                                                                            {Method::irv, 3, 10},
                                                                                            {Method::star, 2, 36}}));
    const Layout layout = layout_under(method, options);
    const BallotRelation& relation = layout.relation_of(0);
    std::set<Integer> messages;
    for (const std::vector<Integer>& bits : solutions_of(relation)) {
        const Integer message = relation.plaintexts.at(0).at(bits);
        const std::vector<Integer> honest = layout.bits_for(0, layout.marks_in(0, bits));
        CHECK(relation.holds_for(honest));
        CHECK(relation.plaintexts[0].at(honest) == message);
        messages.insert(message);
    }
    CHECK(messages.size() == votes);
}

TEST_CASE("no first choice of the largest runoff can be changed") {
    const Layout layout = layout_under(Method::irv, 8);
    std::vector<Integer> bits = layout.bits_for(0, {{3, 0, 1, 5, 0, 2, 0, 4}});
    REQUIRE(bits.size() == 8 * 128 - 8 + 1 + 3);
    REQUIRE(layout.relation_of(0).holds_for(bits));
    std::size_t allowed = 0;
    for (std::size_t bit = 56; bit < bits.size(); ++bit) {
        bits[bit] = 1 - bits[bit];
        allowed += layout.relation_of(0).holds_for(bits) ? 1 : 0;
        bits[bit] = 1 - bits[bit];
    }
    CHECK(allowed == 0);
}

TEST_CASE("the methods give the specification's test vectors") {
    const auto [method, bits, limit, message, at_100] = GENERATE(table<Method, std::string, long, long, long>(
        {{Method::schulze, "10001100", 10000000, 110001, 145823438},
         {Method::borda, "10001100", 10000000, 110001, 145823438},
         {Method::irv, "10001100100", 10000000000, 100110001, -1428474003250},
         {Method::star, "110000111101001100010000011001011", 97336000000, 10707067919, -22897776325033778}}));
    const Layout layout = layout_under(method, 3);
    const std::vector<Integer> a = layout.bits_for(0, method == Method::star ? Marks{{3, 0, 5}} : Marks{{2, 3, 1}});
    CHECK(std::ranges::equal(a, bits, {}, {}, [](char bit) { return Integer(bit - '0'); }));
    CHECK(layout.limits() == std::vector<Integer>{limit});
    CHECK(layout.relation_of(0).plaintexts.at(0).at(a) == message);
    std::vector<Integer> z(a.size());
    std::iota(z.begin(), z.end(), 1);
    CHECK(layout.relation_of(0).folded_at(z, 100, 2) == mod(at_100, Point::order()));
}

TEST_CASE("marks that a method does not allow get the reason") {
    const auto bits = [](Method method, std::vector<std::uint32_t> marks) {
        return layout_under(method, 3).bits_for(0, {std::move(marks)});
    };
    CHECK_REFUSAL(bits(Method::schulze, {1, 4, 0}), reason::rank_out_of_range);
    CHECK_REFUSAL(bits(Method::irv, {1, 4, 0}), reason::rank_out_of_range);
    CHECK_REFUSAL(bits(Method::borda, {1, 2}), reason::marks_miscounted);
    CHECK_REFUSAL(bits(Method::star, {6, 0, 0}), reason::mark_too_high);
    CHECK_REFUSAL(bits(Method::irv, {1, 1, 0}), reason::tie_not_allowed);
    CHECK_REFUSAL(bits(Method::irv, {1, 1, 2}), reason::tie_not_allowed);
    CHECK_REFUSAL(bits(Method::irv, {1, 1, 1}), reason::tie_not_allowed);
    CHECK(bits(Method::irv, {1, 2, 2}) == bits(Method::irv, {3, 0, 0}));
    CHECK(bits(Method::schulze, {2, 2, 2}) == bits(Method::schulze, {}));
}

TEST_CASE("a vote has the same words in the booth and once it is challenged") {
    const auto [method, marks, words] = GENERATE(table<Method, std::vector<std::uint32_t>, std::string>(
        {{Method::schulze, {4, 1, 3, 3}, "first b; then c and d, equally; last a"},
         {Method::irv, {0, 0, 2, 0}, "first c; last all the others"},
         {Method::borda, {1, 1, 1, 1}, "(blank)"},
         {Method::star, {5, 0, 2, 0}, "a (5 of 5) and c (2 of 5)"},
         {Method::points, {0, 1, 0, 0}, "b"}}));
    const Layout layout = layout_under(method, 4);
    const auto voting = method_of(layout.definition().contests[0]);
    CHECK(voting->in_words(marks).text() == words);
    CHECK(voting->in_words(layout.marks_in(0, layout.bits_for(0, {marks}))[0]).text() == words);
}
