#pragma once

#include "app/election/board/election_file.hpp"

// Tables for the authority alone, which only their owner can read.

namespace ciphertally {

/// A table of `voter` and `voted`.
void write_turnout(const ElectionFile& election, const Path& file, Overwrite overwrite);

/// The voters who have not voted: `voter`, and then every column of the roll. Returns how many they are.
std::uint64_t write_reminders(const ElectionFile& election, const Path& file, Overwrite overwrite);

} // namespace ciphertally
