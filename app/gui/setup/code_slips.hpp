#pragma once

#include "app/election/authority/voter_links.hpp"
#include "app/gui/voting/language.hpp"

namespace ciphertally::gui {

/// What is the same on every slip.
struct SlipDesign {
    const Definition& definition;
    const Language& language;
    std::optional<VoterLinks> links;
};

/// A PDF with a slip to cut out for each voter. Safe to call off the window's thread.
void write_code_slips(NewFile& output, const SlipDesign& design, const Roll& roll, std::span<const VoterCode> codes,
                      Progress& progress);

} // namespace ciphertally::gui
