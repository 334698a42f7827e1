#pragma once

#include "app/compare/run.hpp"

#include <functional>

namespace ciphertally {

inline constexpr double default_trial_seconds = 0.3;
inline constexpr double most_trial_seconds = 3600;
inline constexpr std::size_t default_rounds = 3;
inline constexpr std::size_t most_rounds = 100;

struct BenchOptions {
    /// About how long each trial is sampled for. Keys, tables, warm-up and checks come on top, and a slow operation
    /// takes as long as its few samples need. Batches shrink until one takes at most a second, or this long if that is
    /// more, since work can be cancelled only between them.
    double trial_seconds = default_trial_seconds;
    /// That time is cut into so many rounds, in each of which every trial has a turn.
    std::size_t rounds = default_rounds;
    /// Called on the caller's thread after each turn with the figures so far, so that a cancelled run keeps what it
    /// has.
    std::function<void(const Run&)> on_update;
};

/// Measures the trials, interleaved, on thread_count() threads; the "-one" operations use one. Progress has one stage
/// with a step for each turn. A trial that cannot exist becomes an Omission, but if none can, the first reason is
/// thrown as ErrorCode::invalid_input. A wrong result throws ErrorCode::refused.
[[nodiscard]] Run run_trials(std::span<const Trial> trials, const BenchOptions& options, Progress& progress);

} // namespace ciphertally
