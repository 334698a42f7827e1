#pragma once

#include "app/compare/figures/figure.hpp"
#include "app/gui/charts/drawing.hpp"

namespace ciphertally::gui {

/// What a figure is drawn with.
struct Stationery {
    QFont font; ///< With a size in pixels, so that it is the same on every device.
    QColor ink;
    QColor paper;
    double width = 0;
    double height = 0; ///< Curves stretch to fill it. Any figure grows past it if it must.
};

/// The title, the legend, the plot and the caption.
[[nodiscard]] Drawing drawing_of(const Figure& figure, const Stationery& stationery);

/// Black on white, with type of 9 points in the 16 cm of a paper's text.
[[nodiscard]] Stationery paper_stationery();

} // namespace ciphertally::gui
