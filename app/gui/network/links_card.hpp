#pragma once

#include "app/election/voting/links.hpp"
#include "app/gui/parts/page.hpp"

namespace ciphertally::gui {

/// Makes the slips and the letters again, from the file that has the codes, now with each voter's link and QR code.
[[nodiscard]] QWidget* links_card(Page& page, const Path& election, const BoothUrl& url);

} // namespace ciphertally::gui
