#pragma once

#include "app/compare/rounds.hpp"
#include "crypto/arithmetic/progress.hpp"

#include <chrono>
#include <functional>
#include <vector>

// How an operation is timed, whatever it is.

namespace ciphertally::compare {

template <typename Action>
[[nodiscard]] double seconds_for(const Action& action) {
    const auto start = std::chrono::steady_clock::now();
    action();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// An operation to repeat. One sample is prepare(), then run() over every index, and only run() is timed.
class Job {
public:
    virtual ~Job() = default;

    /// How many operations the product itself would give to one call.
    [[nodiscard]] virtual std::size_t full_run() const = 0;
    /// The parts of a call between which it can be cancelled.
    [[nodiscard]] virtual double parts_of_a_call() const { return 1; }
    virtual void prepare(std::size_t count) = 0;
    /// Called from several threads at once, for separate ranges.
    virtual void run(std::size_t first, std::size_t count) = 0;
    /// Whether the latest sample's results are right. Where checking costs more than running, it picks some at random.
    [[nodiscard]] virtual bool results_hold() = 0;
};

enum class Pace {
    batches,    ///< Full runs on every thread.
    one_by_one, ///< One operation to a call, on the caller's thread.
    singly,     ///< One operation to a sample, with no warm-up.
};

/// Seconds for one operation.
struct Timing {
    double median = 0;
    double first_quartile = 0;
    double third_quartile = 0;
    std::size_t samples = 0;
    std::size_t batch = 0;
    Rounds rounds;
};

/// Of at least one sample, each the seconds that `batch` operations took.
[[nodiscard]] Timing timing_of(std::vector<double> samples, std::size_t batch);

/// Seconds since some fixed moment.
using Clock = std::function<double()>;
[[nodiscard]] double wall_clock();

struct Sampling {
    double seconds = 0; ///< For each job, over all its rounds.
    std::size_t rounds = 1;
    Clock clock = wall_clock;
};

/// Samples one job, a round at a time.
class Sampler {
public:
    /// Warms the job up.
    Sampler(Job& job, Pace pace, Sampling sampling, const Progress& progress);

    /// At least one sample. Throws ErrorCode::refused for a wrong result.
    void take_round();
    /// A job whose samples are very slow ends before its last round.
    [[nodiscard]] bool is_done() const;
    /// Of the rounds so far, after the first.
    [[nodiscard]] Timing timing() const;

private:
    void warm_up(Pace pace);
    [[nodiscard]] double take_sample();
    [[nodiscard]] std::size_t batch() const { return threads_ * calls_ * run_; }

    Job& job_;
    Sampling sampling_;
    const Progress& progress_;

    std::size_t threads_ = 1;
    std::size_t calls_ = 1; ///< For each thread.
    std::size_t run_ = 1;   ///< Operations in each call.

    std::vector<double> samples_;
    std::vector<double> round_medians_;
    double timed_ = 0;
    double checking_ = 0;
    double began_ = 0;
    double ended_ = 0;
};

} // namespace ciphertally::compare
