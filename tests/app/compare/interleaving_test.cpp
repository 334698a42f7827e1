#include "app/compare/doubts.hpp"
#include "app/compare/trials/interleaving.hpp"
#include "tests/app/compare/made_up_runs.hpp"
#include "tests/support/catch.hpp"

namespace ciphertally::compare {
namespace {

using namespace testing;

/// Jobs that spend only its time, at a cost that may depend on the moment.
struct Stopwatch {
    class Spender final : public Job {
    public:
        explicit Spender(Stopwatch& watch) : watch_(watch) {}
        [[nodiscard]] std::size_t full_run() const override { return 1; }
        void prepare(std::size_t /*count*/) override { watch_.now += 1.0 / 1024; }
        void run(std::size_t /*first*/, std::size_t /*count*/) override { watch_.now += watch_.cost_at(watch_.now); }
        [[nodiscard]] bool results_hold() override { return watch_.now < watch_.wrong_from; }

    private:
        Stopwatch& watch_;
    };

    double now = 0;
    double wrong_from = 1e9;
    std::function<double(double)> cost_at = [](double /*moment*/) { return 0.125; };
    std::string turns;
    Run run;

    /// A job for each letter.
    void measure(const std::string& names, double seconds, std::size_t rounds, std::size_t table_bytes = 0) {
        run.measurements.assign(names.size(), {});
        std::vector<Contender> contenders;
        for (std::size_t i = 0; i < names.size(); ++i) {
            const auto report = [&, i](const Timing& timing) {
                turns += names[i];
                run.measurements[i] = {.scheme = {names[i]},
                                       .seconds = timing.median,
                                       .low_seconds = timing.first_quartile,
                                       .high_seconds = timing.third_quartile,
                                       .samples = timing.samples,
                                       .rounds = timing.rounds};
            };
            contenders.push_back({{names[i]},
                                  Pace::one_by_one,
                                  [&] { return ReadyJob{std::make_unique<Spender>(*this), 0, table_bytes}; },
                                  report});
        }
        interleave(contenders, {seconds, rounds, [this] { return now; }}, no_progress());
    }

    [[nodiscard]] std::string doubts(std::size_t job) const {
        return names_of(doubts_about(run.measurements.at(job), run));
    }
};

TEST_CASE("Trials take turns, and share their time among the rounds") {
    Stopwatch watch;
    watch.measure("abc", 1.5, 3);
    CHECK(watch.turns == "abcabcabc");
    for (std::size_t job = 0; job < 3; ++job) {
        CHECK(watch.run.measurements[job].seconds == 0.125);
        CHECK(watch.run.measurements[job].samples == 12);
        CHECK(watch.run.measurements[job].rounds.span_seconds > 3.5);
        CHECK(watch.doubts(job).empty());
    }
}

TEST_CASE("Trials take turns only with as many as memory holds") {
    Stopwatch watch;
    watch.measure("abcde", 0, 2, cohort_bytes / 2);
    CHECK(watch.turns == "ababcdcdee");
}

TEST_CASE("A slow spell shows as a doubt, and never as a tight wrong figure") {
    const std::size_t rounds = GENERATE(1, 3);
    Stopwatch watch;
    watch.cost_at = [](double moment) { return moment < 2 ? 0.25 : 0.125; };
    watch.measure("ab", 1.5, rounds);
    const Measurement& hit = watch.run.measurements[0];
    if (rounds == 1) {
        CHECK(hit.seconds == 0.25);
        CHECK(hit.spread() == 0);
        CHECK(watch.doubts(0) == "unspaced");
    } else {
        CHECK(hit.seconds == 0.125);
        CHECK(whisker_of(hit) == std::pair(0.125, 0.25));
        CHECK(watch.doubts(0) == "drift");
    }
}

TEST_CASE("Rounds that follow at once, or end early, are doubted") {
    Stopwatch alone;
    alone.measure("a", 0.3, 3);
    CHECK(alone.doubts(0) == "unspaced");

    Stopwatch slow;
    slow.cost_at = [](double /*moment*/) { return 16; };
    slow.measure("ab", 0.3, 5);
    CHECK(slow.turns == "abab");
    CHECK(slow.doubts(0) == "few");
}

TEST_CASE("A wrong result in a later round names its trial") {
    Stopwatch watch;
    watch.wrong_from = 2.2;
    CHECK_ERROR(watch.measure("ab", 1.5, 3), "b: a result was wrong");
    CHECK(watch.turns == "aba");
}

TEST_CASE("A lower level that is slower, and scattered samples, are doubted") {
    Run run = run_of({steady("ou", 112, 64, 1.2), steady("ou", 128, 64, 1), steady("ou", 192, 64, 5),
                      steady("ou", 128, 16, 0.5), steady("bcp", 112, 64, 9)});
    run.measurements[4].high_seconds = 12;
    std::vector<std::string> doubts(run.measurements.size());
    std::ranges::transform(run.measurements, doubts.begin(),
                           [&](const Measurement& one) { return names_of(doubts_about(one, run)); });
    CHECK(doubts == std::vector<std::string>{"reversed", "reversed", "", "", "scatter"});
}

} // namespace
} // namespace ciphertally::compare
