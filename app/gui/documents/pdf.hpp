#pragma once

#include "app/election/reports/document.hpp"
#include "crypto/arithmetic/progress.hpp"

namespace ciphertally::gui {

/// On A4, with numbered pages. Safe to call off the window's thread.
[[nodiscard]] std::string to_pdf(const doc::Document& document, Progress& progress);

} // namespace ciphertally::gui
