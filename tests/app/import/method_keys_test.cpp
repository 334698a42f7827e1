#include "app/import/definitions/definition_file.hpp"
#include "app/text/reasons/methods.hpp"
#include "app/text/reasons/model.hpp"
#include "tests/support/reasons.hpp"

using namespace ciphertally;
using namespace ciphertally::testing;

namespace {

Definition with_keys(const std::string& keys, const std::string& options = R"("a", "b", "c")") {
    return parse_definition(
        R"({"title": "t", "contests": [{"name": "c", "options": [)" + options + "], " + keys + "}]}", "d.json");
}

std::string objection(const std::string& keys, const std::string& options = R"("a", "b", "c")") {
    return error_of([&] { return with_keys(keys, options); });
}

const std::string priced = R"({"name": "Roof", "cost": 25000}, {"name": "Garden", "cost": 3000})";

} // namespace

TEST_CASE("a definition with any method is written as it was read") {
    for (const Definition& definition :
         {with_keys(R"("method": "schulze", "seats": 2)"), with_keys(R"("method": "borda")"),
          with_keys(R"("method": "IRV")"), with_keys(R"("method": "star")"),
          with_keys(R"("method": "budget", "budget": 9, "max": 1)", priced)}) {
        CHECK(definition.contests[0].method != Method::points);
        CHECK(parse_definition(definition_to_json(definition), "d.json") == definition);
    }
}

TEST_CASE("a budget's voters may approve every project, and limits that change nothing are dropped") {
    const Contest projects = with_keys(R"("method": "budget", "budget": 40000)", priced).contests[0];
    CHECK(projects.max == 2);
    CHECK(projects.costs == std::vector<std::uint64_t>{25000, 3000});
    CHECK(with_keys(R"("method": "star", "mark": 5, "max": 15, "min": 0)") == with_keys(R"("method": "star")"));
    CHECK(with_keys(R"("method": "irv", "max": 3, "blank": true, "seats": 1)") == with_keys(R"("method": "irv")"));
}

TEST_CASE("a contest that its method cannot hold gets the reason and what would work") {
    CHECK_THAT(objection(R"("method": "STV", "seats": 2)"),
               gives(reason::no_transferable_vote) && says("d.json: line 1"));
    CHECK_THAT(objection(R"("method": "single transferable vote")"), gives(reason::no_transferable_vote));
    CHECK_THAT(objection(R"("method": "lottery")"), gives(reason::unknown_method) && says("\"schulze\""));
    CHECK_THAT(objection(R"("method": "irv", "seats": 2)"), gives(reason::one_seat_only));
    CHECK_THAT(objection(R"("method": "irv")", R"("1","2","3","4","5","6","7","8","9")"), gives(reason::try_schulze));
    CHECK_THAT(objection(R"("method": "borda")", R"("a")"), gives(reason::nothing_to_compare));
    CHECK_THAT(objection(R"("method": "star", "mark": 10)"), gives(reason::limits_unused));
    CHECK_THAT(objection(R"("method": "schulze", "max": 2)"), gives(reason::limits_unused));
    CHECK_THAT(objection(R"("method": "schulze", "min": 1)"), gives(reason::limits_unused));
    CHECK_THAT(objection(R"("method": "budget")", priced), gives(reason::budget_needed));
    CHECK_THAT(objection(R"("method": "budget", "budget": 9)", priced + R"(, "Pond")"),
               gives(reason::cost_needed) && says("Pond"));
    CHECK_THAT(objection(R"("method": "budget", "budget": 9)"), gives(reason::cost_needed));
    CHECK_THAT(objection(R"("budget": 9)", priced), gives(reason::costs_without_budget));
}
