#pragma once

#include "app/gui/parts/page.hpp"

namespace ciphertally::gui {

/// Where a voter's own files may go.
enum class Premises {
    own,    ///< The voter's computer: anywhere.
    shared, ///< The officials': to a memory stick, or to a folder for them to hand out, and the disk is never shown.
};

/// Asks where, and answers with the name for a new file, which the caller must not let replace one. On shared premises
/// the voter chooses only the place, and the file gets this name.
void ask_voter_file(Page& page, Premises premises, const Path& election_or_record, const QString& title,
                    const QString& name, const std::function<void(const Path&)>& answer);

} // namespace ciphertally::gui
