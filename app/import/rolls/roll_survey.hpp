#pragma once

#include "app/import/rolls/roll_file.hpp"
#include "app/input/user_file.hpp"

#include <span>

namespace ciphertally::input {

/// Passes over every row for what the headings cannot tell: the scale of the weights, numbers that may be weights,
/// rows that may be no voters, and addresses that two rows share. Those become doubts. Returns whether any is shared.
bool survey_roll(RollPreview& preview, const WatchedFile& file, std::span<const std::size_t> possible_weights);

} // namespace ciphertally::input
