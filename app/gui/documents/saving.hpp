#pragma once

#include "app/election/reports/document.hpp"
#include "app/gui/parts/page.hpp"

namespace ciphertally::gui {

/// Asks where, and makes the document as a task. It is a PDF if the suggestion ends so, and otherwise HTML.
void save_document(Page& page, const QString& title, const QString& suggestion,
                   const std::function<doc::Document(Progress&)>& make);

} // namespace ciphertally::gui
