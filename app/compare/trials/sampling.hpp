#pragma once

#include "crypto/arithmetic/progress.hpp"

#include <chrono>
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
};

/// Seconds for one operation.
struct Timing {
    double median = 0;
    double first_quartile = 0;
    double third_quartile = 0;
    std::size_t samples = 0;
    std::size_t batch = 0;
};

/// Of at least one sample, each the seconds that `batch` operations took.
[[nodiscard]] Timing timing_of(std::vector<double> samples, std::size_t batch);

/// Whether so many samples, which took `spent` seconds, are enough for a trial of `seconds`.
[[nodiscard]] bool enough_samples(std::size_t samples, double spent, double seconds);

/// Warms up, then samples for about `seconds`. Throws ErrorCode::refused for a wrong result.
[[nodiscard]] Timing time_job(Job& job, Pace pace, double seconds, const Progress& progress);

} // namespace ciphertally::compare
