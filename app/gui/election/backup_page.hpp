#pragma once

#include "app/gui/parts/page.hpp"

namespace ciphertally::gui {

/// Asks where, and saves a checked copy of the election there.
void ask_to_back_up(Page& page, const Path& election);

} // namespace ciphertally::gui
