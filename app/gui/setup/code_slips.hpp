#pragma once

#include "app/election/codes.hpp"
#include "app/import/rolls/roll_file.hpp"

namespace ciphertally::gui {

/// A PDF with a slip to cut out for each voter, which only its owner can read. It never replaces a file. Safe to call
/// off the window's thread.
void write_code_slips(const Path& file, const std::string& title, const Roll& roll, std::span<const VoterCode> codes,
                      Progress& progress);

} // namespace ciphertally::gui
