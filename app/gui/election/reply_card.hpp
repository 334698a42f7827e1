#pragma once

#include "app/election/trustees/trustee.hpp"
#include "app/gui/election/overview.hpp"

namespace ciphertally::gui {

/// What came of a trustee's step on `source`, with the ways to pass the reply on. Handing it in closes the page.
[[nodiscard]] QWidget* reply_card(Page& page, const TrusteeOutcome& outcome, const Overview& source);

} // namespace ciphertally::gui
