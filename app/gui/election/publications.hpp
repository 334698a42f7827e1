#pragma once

#include "app/gui/parts/page.hpp"

// What an officer publishes. Each asks where, and writes it there as a task of the page.

namespace ciphertally::gui {

void export_record_from(Page& page, const Path& election, const std::string& title);
/// `ending` is ".pdf" or ".html".
void save_minutes(Page& page, const Path& election_or_record, const std::string& title, const QString& ending);
void save_tracking_codes(Page& page, const Path& election_or_record, const std::string& title);

} // namespace ciphertally::gui
