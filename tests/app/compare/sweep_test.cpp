#include "app/compare/figures/sweep_figures.hpp"
#include "app/compare/trials/jobs.hpp"
#include "app/compare/trials/trial_keys.hpp"
#include "app/text/reasons/comparison.hpp"
#include "crypto/schemes/outline.hpp"
#include "tests/support/catch.hpp"

namespace ciphertally::compare {
namespace {

using namespace testing;

TEST_CASE("An outline has the size of the real public key") {
    for (const char* text :
         {"cl-hsm", "cl-hsm-compact", "cl-hsm-2k", "cl-variant,primes=2,crt=3", "paillier", "paillier-3", "bcp", "ou",
          "cnp", "elgamal", "elgamal-generalized,group=ristretto255", "elgamal-linear,group=ristretto255,dimension=5",
          "elgamal-linear-generalized,group=ristretto255,dimension=6"}) {
        CAPTURE(text);
        const Choice choice = parse_choice(text, 112);
        CHECK(outline_of(*make_scheme(choice), 20).key_bytes ==
              TrialKeys().key_for(choice, 20, no_progress())->public_key()->encode().size());
    }
}

TEST_CASE("A sweep has each election's own sizes, and a CL key grows with the voters") {
    const Sweep result =
        sweep({.choices = {parse_choice("cl-hsm"), parse_choice("paillier")}, .options = 50}, no_progress());
    REQUIRE(result.points.size() == 2 * 15);
    for (const SweepPoint& point : result.points) {
        const auto plan = trial_election(parse_choice(point.scheme), 50, point.voters);
        CHECK(point.ballot_bytes == plan->ballot_bytes());
        CHECK(point.ciphertext_bytes == plan->layout().limits().size() * plan->sizes().ciphertext_bytes);
        CHECK(point.record_bytes > point.voters * point.ballot_bytes);
        CHECK(point.election_seconds == 0);
    }
    CHECK(result.points[0].key_bytes < result.points[14].key_bytes);
    CHECK(result.points[15].key_bytes == result.points[29].key_bytes);

    const Figure figure = figure_of(result, Quantity::key_and_ciphertext);
    CHECK(figure.series.size() == 4);
    CHECK_THAT(paragraph_of(caption_of(figure)),
               says("paillier overtakes cl-hsm (ciphertexts of a ballot)") && says("are exact") && !says("estimate"));
    CHECK_THAT(paragraph_of(figure_of(result, Quantity::record).notes), says("estimated") && !says("are exact"));
}

TEST_CASE("A sweep's times are called estimates") {
    const Sweep result =
        sweep({.choices = {parse_choice("elgamal,group=ristretto255")}, .swept = Swept::options, .with_times = true},
              no_progress());
    const Figure figure = figure_of(result, Quantity::time);
    CHECK(figure.x.title == "Options");
    CHECK(figure.series.at(0).data.back().x == 1000);
    CHECK(figure.series.at(0).data.back().y > 0);
    CHECK_THAT(paragraph_of(figure.notes), says("not measurements"));
    CHECK_THAT(to_markdown(table_of(result)), says("Estimated time") && says("not measurements"));
}

TEST_CASE("A sweep names what it leaves out, and refuses what cannot be") {
    const Choice absent = parse_choice("ou-multiprime");
    const Sweep result = sweep({.choices = {absent, parse_choice("ou"), parse_choice("ou")}}, no_progress());
    CHECK(result.points.size() == 15);
    CHECK(figure_of(result, Quantity::ballot).notes.back().is(reason::cannot_hold));
    CHECK_ERROR(sweep({.choices = {absent}}, no_progress()), "ou-multiprime");
    CHECK_ERROR(sweep({}, no_progress()), "at least one scheme");
    CHECK_ERROR(sweep({.choices = {absent}, .options = 5001}, no_progress()), "5,000 options");
    CHECK_ERROR(sweep({.choices = {absent}, .swept = Swept::options, .voters = 0}, no_progress()),
                "100,000,000 voters");
}

} // namespace
} // namespace ciphertally::compare
