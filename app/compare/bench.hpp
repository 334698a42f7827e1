#pragma once

#include "app/compare/run.hpp"

#include <functional>

namespace ciphertally {

inline constexpr double default_trial_seconds = 0.3;

struct BenchOptions {
    /// About how long each trial is sampled for. Keys, tables, warm-up and checks come on top, and a slow operation
    /// takes as long as its few samples need. Batches shrink until one takes at most a second, or this long if that is
    /// more, since work can be cancelled only between them.
    double trial_seconds = default_trial_seconds;
    /// Called on the caller's thread as each trial ends, so that a cancelled run keeps what it has.
    std::function<void(const Measurement&)> on_measurement;
    std::function<void(const Omission&)> on_omission;
};

/// Measures the trials in order, on thread_count() threads; the "-one" operations use one. Progress has one stage with
/// a step for each trial. A trial that cannot exist becomes an Omission, but if none can, the first reason is thrown as
/// ErrorCode::invalid_input. A wrong result throws ErrorCode::refused.
[[nodiscard]] Run run_trials(std::span<const Trial> trials, const BenchOptions& options, Progress& progress);

} // namespace ciphertally
