#pragma once

#include "app/compare/trials/jobs.hpp"

// A machine is slower at some moments than at others. Trials take turns, so that such a moment hits all alike, and
// shows.

namespace ciphertally::compare {

/// A trial, as far as taking turns is concerned.
struct Contender {
    std::string title; ///< Goes before any error.
    Pace pace = Pace::batches;
    std::function<ReadyJob()> prepare;
    std::function<void(const Timing&)> report; ///< After each of its rounds, of all so far.
};

/// Jobs that take turns keep their keys and tables, so they are gathered in cohorts of about this much memory.
inline constexpr std::size_t cohort_bytes = 512U << 20;

/// Gives every contender a first round as soon as it is prepared, then each a second, and so on. `progress` gets a step
/// for each round of each.
void interleave(std::span<const Contender> contenders, const Sampling& sampling, Progress& progress);

} // namespace ciphertally::compare
