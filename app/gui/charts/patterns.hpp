#pragma once

#include "app/gui/charts/drawing.hpp"

// What tells series apart. Each repeats after a while, and all but the colours survive greyscale.

namespace ciphertally::gui {

[[nodiscard]] QColor series_colour(std::size_t index, bool on_dark);

/// Solid for 0.
[[nodiscard]] QPen dashed_pen(std::size_t index, const QColor& colour, double width);

/// Six outlines, filled and then hollow.
[[nodiscard]] Drawing::Shape marker(std::size_t index, QPointF centre, double radius, const QColor& colour,
                                    const QColor& paper);

/// None for 0. They are real lines, since Qt's own patterns become bitmaps in a PDF.
[[nodiscard]] QPainterPath hatching(std::size_t index, const QRectF& area, double pitch);

} // namespace ciphertally::gui
