#pragma once

#include "app/election/board/ballots/codes.hpp"
#include "app/model/roll.hpp"

namespace ciphertally::gui {

/// A PDF with a slip to cut out for each voter, which only its owner can read. It never replaces a file. Safe to call
/// off the window's thread.
void write_code_slips(NewFile& output, const Definition& definition, const Roll& roll, std::span<const VoterCode> codes,
                      Progress& progress);

} // namespace ciphertally::gui
