#pragma once

#include "app/election/reports/document.hpp"
#include "app/gui/parts/controls.hpp"

namespace ciphertally::gui {

/// Blocks as widgets, to stand in a scrolling page. The first bold paragraph is named `name`_outcome, and the tables
/// `name`_table, `name`_table_2 and so on.
[[nodiscard]] QBoxLayout* blocks_view(const doc::Blocks& blocks, const std::string& name);

} // namespace ciphertally::gui
