#pragma once

#include "app/gui/compare/exhibit.hpp"
#include "app/gui/compare/trial_picker.hpp"

namespace ciphertally::gui {

// Both work on the picker's ticked schemes, and forget what they show as soon as anything that it rests on changes.

/// Sizes and time against the voters or the options.
[[nodiscard]] Exhibit* growth_exhibit(Page& page, TrialPicker& picker);
/// One election under each scheme.
[[nodiscard]] Exhibit* projection_exhibit(Page& page, TrialPicker& picker);

} // namespace ciphertally::gui
