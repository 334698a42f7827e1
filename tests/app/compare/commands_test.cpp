#include "tests/app/compare/made_up_runs.hpp"
#include "tests/office/office.hpp"

namespace ciphertally {
namespace {

using namespace testing;

TEST_CASE("bench sets saved runs side by side, in every format") {
    const Office office;
    office.write("a.json", to_saved_run(crossing_run()));
    office.write("b.json", to_saved_run(run_of({steady("cl-hsm", 128, 64, 0.25)}, hostile_name)));
    const std::string both = "bench --load a.json --load b.json";
    CHECK_THAT(office.run(both).out, says("Run 1: Chip A") && says("250 ms"));
    CHECK_THAT(office.run(both + " --format latex").out,
               says("\\begin{tabular}") && says("\\textbackslash{}input") && !says("\\input"));
    CHECK_THAT(office.run(both + " --format markdown").out, says("| cl-hsm | 128 | encrypt | 64 | 2 | 250 ms |"));
    CHECK(std::ranges::count(office.run(both + " --format csv").out, '\n') == 1 + 6 + 1);
    CHECK_THAT(office.run("bench --load a.json --against message-bits").out, says("paillier overtakes cl-hsm"));
    CHECK_THAT(office.run("bench --load a.json --against level").err, says("two or more security levels"));
    CHECK(office.run("bench --load a.json --against level --json").status == 2);
}

TEST_CASE("bench samples in the rounds that it is told, and says what it doubts") {
    const Office office;
    const Outcome outcome =
        office.run("bench --scheme elgamal,group=ristretto255 --operation add --seconds 0 --rounds 1 --save a.json");
    CHECK_THAT(outcome.out, says("few unspaced") && says("back to back"));
    CHECK_THAT(office.run("bench --load a.json --json").out,
               says(R"("rounds": 1,)") && says(R"("doubts": "few unspaced")"));
}

TEST_CASE("bench --search names a winner, also of a saved run, and no election takes an option for comparison") {
    const Office office;
    const std::string winner = "for messages of 16 bits, the fastest is";
    CHECK_THAT(office
                   .run("bench --scheme cl-basic,exponents=short --search likely --security 112 --message-bits 16 "
                        "--voters 1 --seconds 0 --rounds 1 --save a.json")
                   .out,
               says(winner));
    CHECK_THAT(office.run("bench --load a.json --search likely --json").err, says(winner));
    CHECK(office.run("bench --scheme ou --search all").status == 2);

    office.write("b.json", R"({"title": "T", "contests": [{"name": "C", "options": ["x", "y"]}]})");
    for (const std::string scheme :
         {"cl-hsm,q=257", "cl-hsm,cofactor=none", "paillier-1,g=2", "paillier-3,bits=3072", "ou-multiprime,primes=3"}) {
        CHECK_THAT(office.run("plan b.json --voters 9 --scheme " + scheme).err, says("for comparison only"));
    }
}

TEST_CASE("sweep and plan --compare print their tables") {
    const Office office;
    CHECK_THAT(office.run("sweep --scheme paillier --format csv").out,
               says("\npaillier,100000000,10,3071,3456,1,768,"));
    CHECK_THAT(office.run("sweep --scheme ou --against options --voters 7 --json").out,
               says(R"("options": 1000)") && says(R"("voters": 7)") && !says("seconds"));
    CHECK_THAT(office.run("sweep --options 50 --quantity ciphertext --format markdown").out,
               says("paillier overtakes cl-hsm"));
    for (const char* wrong :
         {"sweep --voters 5", "sweep --options 0", "sweep --scheme rsa", "sweep --json --format csv"}) {
        CAPTURE(wrong);
        CHECK(office.run(wrong).status == 2);
    }
    office.write("a_b.json", R"({"title": "T", "contests": [{"name": "C", "options": ["x", "y"]}]})");
    CHECK_THAT(office.run("plan a_b.json --voters 9 --security 112 --compare --format latex").out,
               says("a\\_b.json, with 9 voters") && says("not measurements"));
    CHECK_THAT(office.run("plan a_b.json --voters 9 --format latex").err, says("goes with --compare"));
}

} // namespace
} // namespace ciphertally
