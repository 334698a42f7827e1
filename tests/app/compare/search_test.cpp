#include "app/compare/bench.hpp"
#include "app/compare/papers.hpp"
#include "app/compare/search.hpp"
#include "app/compare/trials/jobs.hpp"
#include "tests/support/catch.hpp"

#include <set>

namespace ciphertally::compare {
namespace {

std::set<std::string> rivals_of(const std::string& scheme, std::size_t bits, SearchExtent extent) {
    const Comparison comparison{.schemes = {scheme}, .message_bits = {bits}, .operations = {Operation::decrypt_one}};
    std::set<std::string> rivals;
    for (const Trial& trial : with_rivals(trials_of(comparison), extent)) {
        CHECK(rivals.insert(trial.choice.text()).second);
        CHECK(make_scheme(trial.choice)->sizes(trial.message_bits).capacity_bits >= bits);
    }
    return rivals;
}

TEST_CASE("The search tries every variant, number of primes, power and crt, under the other options as given") {
    const std::set<std::string> all = rivals_of("cl-variant,primes=3,exponents=short", 3072, SearchExtent::all);
    CHECK(all.size() == 4 * 5 * (1 + 8 * 4));
    CHECK(all.contains("cl-basic,exponents=short"));
    CHECK(all.contains("cl-variant-plus,crt=3,exponents=short,power=6,primes=9"));
    CHECK(
        std::ranges::all_of(all, [](const std::string& text) { return parse_choice(text).is("exponents", "short"); }));
    // For short messages a Plus variant is its plain one.
    CHECK(!rivals_of("cl-basic-plus", 16, SearchExtent::all).contains("cl-basic-plus"));
    CHECK(rivals_of("cl-basic-plus,cofactor=none", 16, SearchExtent::all).size() == 2 * 5);
}

TEST_CASE("The likely rivals are few, and have the variants that the conductor paper found fastest") {
    CHECK(rivals_of("cl-basic,sizes=paper", 16, SearchExtent::likely).contains("cl-basic,sizes=paper"));
    CHECK(rivals_of("cl-basic,sizes=paper", 256, SearchExtent::likely).contains("cl-variant,sizes=paper"));
    const std::set<std::string> longest = rivals_of("cl-basic", 3072, SearchExtent::likely);
    CHECK((longest.contains("cl-variant-plus") && longest.size() <= 4 + 9 + 5 + 4));
}

TEST_CASE("A search keeps published trials and other schemes, and says what it cannot search") {
    const std::vector<Trial> told = trials_of(paper_named("cl-extended-conductors"));
    const std::vector<Trial> searched = with_rivals(told, SearchExtent::likely);
    CHECK(searched.size() > told.size());
    CHECK(std::cmp_equal(std::ranges::count_if(searched, [](const Trial& one) { return one.published.has_value(); }),
                         told.size()));
    CHECK_ERROR(with_rivals(trials_of({.schemes = {"cl-hsm"}}), SearchExtent::all), "none of them");
    CHECK_ERROR(with_rivals(trials_of({.schemes = {"cl-basic"}}), SearchExtent::all), "plan --compare");
    const Comparison too_long{.schemes = {"cl-basic"}, .message_bits = {40'000}, .operations = {Operation::add}};
    CHECK_ERROR(run_trials(with_rivals(trials_of(too_long), SearchExtent::likely), {}, no_progress()), "does not fit");
}

TEST_CASE("The winner has the least sum of times among rivals with every operation, and names its ties") {
    Run run;
    const auto add = [&](const std::string& scheme, std::initializer_list<double> times) {
        for (const double& seconds : times) {
            run.measurements.push_back(
                {.scheme = scheme,
                 .security = 128,
                 .operation = &seconds == times.begin() ? Operation::encrypt : Operation::decrypt,
                 .message_bits = 80,
                 .seconds = seconds,
                 .low_seconds = seconds - 0.5,
                 .high_seconds = seconds + 0.5});
        }
    };
    add("cl-basic", {1, 20});
    add("cl-variant,primes=2", {5, 5});
    add("cl-variant,primes=3", {5, 6});
    add("cl-variant-plus", {1});
    add("paillier", {1, 1});
    add("cl-basic,exponents=short", {2, 2});
    const std::vector<Winner> winners = winners_of(run);
    REQUIRE(winners.size() == 2);
    CHECK(winners[0].message().sentence() ==
          "At level 128, for messages of 80 bits, the fastest is cl-variant,primes=2, of 3 variants measured; the "
          "noise does not tell it from cl-variant,primes=3.");
    CHECK((winners[1].scheme == "cl-basic,exponents=short" && winners[1].measured == 1 && winners[1].ties.empty()));
}

TEST_CASE("The search for an election mends a wasteful conductor, and leaves the best and other schemes alone") {
    const auto plan = trial_election(parse_choice("paillier"), 3, 1'000'000);
    const auto searched = [&](const std::string& scheme) {
        return with_best_conductors({parse_choice(scheme, 112)}, plan->definition(), plan->by_style(), no_progress());
    };
    CHECK(searched("paillier").size() == 1);
    CHECK(searched("cl-basic").size() == 1);
    CHECK(searched("cl-basic,sizes=paper").size() == 1);
    // Its ciphertexts are some thirty times the size that they need be, far beyond any noise in the estimates.
    const std::vector<Choice> mended = searched("cl-basic-plus,primes=9,power=4,crt=3");
    REQUIRE(mended.size() == 2);
    CHECK((mended[1].name == "cl-basic-plus" && mended[1].number("primes") <= 3 && mended[1].is("crt", "0")));
}

TEST_CASE("Scaling is timed and checked where messages add and where they multiply") {
    const Comparison comparison{
        .schemes = {"elgamal,group=ristretto255", "elgamal,group=ristretto255,messages=multiplicative"},
        .message_bits = {1, 12},
        .operations = {Operation::scale}};
    CHECK(run_trials(trials_of(comparison), {.trial_seconds = 0}, no_progress()).measurements.size() == 4);
}

} // namespace
} // namespace ciphertally::compare
