#include "app/compare/bench.hpp"
#include "app/compare/papers.hpp"
#include "app/compare/trials/jobs.hpp"
#include "app/compare/trials/trial_keys.hpp"
#include "crypto/arithmetic/parallel.hpp"
#include "crypto/schemes/outline.hpp"
#include "tests/support/catch.hpp"

#include <atomic>

namespace ciphertally::compare {
namespace {

const std::string quick_scheme = "elgamal,group=ristretto255";

Run measured(const Comparison& comparison) {
    return run_trials(trials_of(comparison), {.trial_seconds = 0}, no_progress());
}

Timing time_job(Job& job, Pace pace, double seconds, const Progress& progress) {
    Sampler sampler(job, pace, {seconds, default_rounds}, progress);
    while (!sampler.is_done()) {
        sampler.take_round();
    }
    return sampler.timing();
}

SecretKeyPointer new_key(const Choice& choice, std::size_t message_bits) {
    return TrialKeys().key_for(choice, message_bits, no_progress());
}

/// Shows one key to those who encrypt, and decrypts everything to one too many.
class FaultySecret final : public SecretKey {
public:
    explicit FaultySecret(SecretKeyPointer honest) : honest_(std::move(honest)) {}

    [[nodiscard]] PublicKeyPointer public_key() const override { return honest_->public_key(); }
    [[nodiscard]] SecretBytes encode() const override { return honest_->encode(); }

    [[nodiscard]] std::vector<Integer> decrypt_many(std::span<const Ciphertext> ciphertexts) const override {
        std::vector<Integer> messages = honest_->decrypt_many(ciphertexts);
        ++messages.back();
        return messages;
    }

private:
    SecretKeyPointer honest_;
};

/// Holds if every operation of a sample ran exactly once.
class CountingJob final : public Job {
public:
    [[nodiscard]] std::size_t full_run() const override { return 24; }
    void prepare(std::size_t count) override { runs = std::vector<std::atomic<int>>(count); }

    void run(std::size_t first, std::size_t count) override {
        last_call = count;
        for (std::size_t i = first; i < first + count; ++i) {
            ++runs.at(i);
        }
    }

    [[nodiscard]] bool results_hold() override {
        return std::ranges::all_of(runs, [](const std::atomic<int>& count) { return count == 1; });
    }

    std::vector<std::atomic<int>> runs;
    std::atomic<std::size_t> last_call = 0;
};

class Switch final : public Progress {
public:
    [[nodiscard]] bool cancelled() const override { return off; }

    std::atomic<bool> off = false;
};

TEST_CASE("A timing is the median and quartiles, for one operation") {
    const Timing timing = timing_of({90, 20, 10, 40, 30}, 10);
    CHECK(timing.first_quartile == 2);
    CHECK(timing.median == 3);
    CHECK(timing.third_quartile == 4);
    CHECK(timing_of({1, 2}, 1).median == 1.5);
    CHECK(timing_of({7}, 1).third_quartile == 7);
}

TEST_CASE("A sample runs each operation that it counts, at the pace asked for") {
    CountingJob job;
    const Pace pace = GENERATE(Pace::batches, Pace::one_by_one);
    const Timing timing = time_job(job, pace, 0, no_progress());
    CHECK(timing.batch == job.runs.size());
    CHECK(timing.samples == 3);
    CHECK(job.last_call == (pace == Pace::batches ? 24 : 1));
}

TEST_CASE("A wrong result stops a trial") {
    const auto plan = trial_election(parse_choice(quick_scheme), 2, 3);
    const auto secret = std::make_shared<FaultySecret>(new_key(plan->choice(), 8));
    const Subject subject{secret, 8};
    Progress& progress = no_progress();
    for (const ReadyJob& ready :
         {encryption_job(subject, 1, progress), addition_job(subject, progress), scaling_job(subject, progress),
          decryption_job(subject, progress), ballot_job(plan, secret, progress)}) {
        CHECK_ERROR(time_job(*ready.job, Pace::one_by_one, 0, progress), "a result was wrong");
    }
}

TEST_CASE("A key serves the next trial only if it is valid there") {
    TrialKeys keys;
    const auto key_for = [&](const char* scheme, std::size_t bits) {
        return keys.key_for(parse_choice(scheme, 112), bits, no_progress())->public_key();
    };
    const Bytes first = key_for("ou-unbalanced", 16)->encode();
    CHECK(key_for("ou-unbalanced,precompute=no", 80)->encode() == first);
    CHECK(key_for("ou-unbalanced,model=regression", 80)->encode() != first);
    CHECK(bit_length(key_for("cl-hsm", 16)->capacity()) < 200);
    CHECK(bit_length(key_for("cl-hsm", 200)->capacity()) > 200);
}

TEST_CASE("Every operation is measured, with its sizes, and delivered after each turn") {
    const Comparison comparison{.schemes = {"cl-hsm,exponents=short"},
                                .levels = {112},
                                .operations = all_operations(),
                                .options = 3,
                                .voters = 20};
    std::size_t updates = 0;
    const Run run = run_trials(trials_of(comparison), {0, 2, [&](const Run& /*so_far*/) { ++updates; }}, no_progress());
    REQUIRE(run.measurements.size() == all_operations().size());
    CHECK(updates >= run.measurements.size());
    CHECK(!run.machine.cpu.empty());

    const auto plan = trial_election(parse_choice(comparison.schemes[0], 112), 3, 20);
    for (const Measurement& one : run.measurements) {
        CAPTURE(name_of(one.operation));
        CHECK((0 < one.low_seconds && one.low_seconds <= one.seconds && one.seconds <= one.high_seconds));
        CHECK(one.threads == (name_of(one.operation).ends_with("-one") ? 1 : thread_count()));
        CHECK(one.key_bytes == outline_of(plan->scheme(), one.message_bits).key_bytes);
        CHECK(one.message_bits == (uses_ballots(one.operation) ? plan->layout().message_bits() : 256));
        CHECK(one.ballot_bytes == (uses_ballots(one.operation) ? plan->ballot_bytes() : 0));
        CHECK(one.ciphertext_bytes == plan->scheme().sizes(one.message_bits).ciphertext_bytes);
        CHECK((one.table_bytes > 0) == (uses_ballots(one.operation) || name_of(one.operation).starts_with("encrypt")));
    }
}

TEST_CASE("What cannot exist is passed over, unless nothing can") {
    const std::string multiplying = quick_scheme + ",messages=multiplicative";
    const Run run = measured({.schemes = {"ou-multiprime", multiplying},
                              .message_bits = {1, 4096},
                              .operations = {Operation::add, Operation::verify}});
    REQUIRE(run.measurements.size() == 1);
    CHECK(!run.measurements[0].standing.fit_for_elections);
    REQUIRE(run.omissions.size() == 5);
    CHECK_THAT(run.omissions[0].reason, testing::says("192 bits"));
    CHECK_THAT(run.omissions[3].reason, testing::says("4096 bits do not fit"));
    CHECK_THAT(run.omissions[4].reason, testing::says("comparison only"));
    CHECK_ERROR(measured({.schemes = {"paillier"}, .operations = {Operation::compose}}), "class-group");
}

TEST_CASE("A comparison is checked before anything runs") {
    CHECK_ERROR(trials_of(Comparison{}), "at least one scheme");
    CHECK_ERROR(trials_of({.schemes = {"cl-hsm", "rsa"}}), "paillier");
    CHECK_ERROR(trials_of({.schemes = {"ou"}, .levels = {100}}), "112, 128");
    CHECK_ERROR(trials_of({.schemes = {"ou"}, .message_bits = {1'000'000}}), "at most");
    CHECK_ERROR(trials_of({.schemes = {"ou"}, .options = 0}), "from 1 to");
    CHECK_ERROR(run_trials(trials_of({.schemes = {"ou"}}), {.rounds = 0}, no_progress()), "1 to 100 rounds");
    CHECK_ERROR(parse_operation("sign"), "encrypt-one");
    // Two spellings of one choice, and ballots once for all message sizes.
    CHECK(trials_of({.schemes = {"ou", "ou,exponents=full"}, .message_bits = {8, 16}}).size() == 2 * 4 + 2);
}

TEST_CASE("A cancelled run has delivered what it finished") {
    Switch progress;
    std::size_t delivered = 0;
    const BenchOptions options{0, default_rounds, [&](const Run& so_far) {
                                   delivered = so_far.measurements.size();
                                   progress.off = delivered == 2;
                               }};
    CHECK_ERROR(run_trials(trials_of({.schemes = {quick_scheme}, .message_bits = {8}}), options, progress),
                "cancelled");
    CHECK(delivered == 2);

    CountingJob job;
    CHECK_ERROR(time_job(job, Pace::batches, 3600, progress), "cancelled");
}

TEST_CASE("Every trial of every paper can exist, and the slow ones must be asked for") {
    REQUIRE(papers().size() == 5);
    for (const Paper& paper : papers()) {
        CAPTURE(paper.name);
        CHECK(std::ranges::count(catalogue(), paper.name, &CatalogueEntry::paper) > 0);
        for (const Trial& trial : trials_of(paper)) {
            CHECK(std::ranges::count(paper.quick_levels, trial.choice.security) == 1);
            CHECK(trial.choice.number("table") <= 16);
        }
        for (const std::size_t level : paper.slow_levels) {
            CHECK(!trials_of(paper, {&level, 1}).empty());
        }
        std::vector<std::size_t> levels = paper.quick_levels;
        levels.insert(levels.end(), paper.slow_levels.begin(), paper.slow_levels.end());
        for (const Trial& trial : trials_of(paper, levels)) {
            CAPTURE(trial.choice.text(), trial.choice.security);
            const auto bits =
                static_cast<double>(8 * make_scheme(trial.choice)->sizes(trial.message_bits).ciphertext_bytes);
            const auto published = static_cast<double>(trial.published.value().ciphertext_bits);
            CHECK((published == 0 || std::abs(bits / published - 1) < 0.02));
        }
    }
    CHECK_ERROR(paper_named("rsa"), "cl-hsm-bicycl");
    CHECK_ERROR(trials_of(paper_named("okamoto-uchiyama-variants"), std::vector<std::size_t>{112}), "128, 192 and 256");
}

} // namespace
} // namespace ciphertally::compare
