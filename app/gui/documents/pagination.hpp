#pragma once

#include "app/gui/documents/typesetting.hpp"

#include <span>

namespace ciphertally::gui {

struct PlacedLine {
    const SetLine* line;
    double top;
};

/// Lines that stay together start a new page if they do not fit, unless they are so many that it would waste one.
[[nodiscard]] std::vector<std::vector<PlacedLine>> paginate(std::span<const SetLine> lines, double height);

} // namespace ciphertally::gui
