#pragma once

#include "app/election/reports/facts.hpp"
#include "app/gui/parts/controls.hpp"

namespace ciphertally::gui {

/// Each label beside its value, which can be selected and copied.
[[nodiscard]] QBoxLayout* facts_list(std::span<const Fact> facts);

} // namespace ciphertally::gui
