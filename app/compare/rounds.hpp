#pragma once

#include <cstddef>

namespace ciphertally {

/// How the samples of a figure were spread over time. In each round every trial has a turn.
struct Rounds {
    std::size_t count = 1;
    double fastest_seconds = 0; ///< The least of the rounds' medians, for one operation. 0 in a run of format 1.
    double slowest_seconds = 0;
    double span_seconds = 0; ///< From the start of the first sample to the end of the last.
};

} // namespace ciphertally
