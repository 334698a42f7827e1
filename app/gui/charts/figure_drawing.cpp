#include "app/gui/charts/figure_drawing.hpp"

#include "app/gui/charts/draughtsman.hpp"
#include "app/gui/parts/text.hpp"

#include <QFontInfo>
#include <cmath>

namespace ciphertally::gui {

Drawing drawing_of(const Figure& figure, const Stationery& stationery) {
    using Type = Draughtsman::Type;
    Draughtsman pen(stationery);
    const QString caption = shown(paragraph_of(caption_of(figure)));
    if (!figure.series.empty()) {
        pen.drawing.title = shown(figure.title);
        pen.write_paragraph(pen.drawing.title, Type::title);
        pen.top += pen.em / 3;
        if (figure.kind == Figure::Kind::bars) {
            draw_bars(pen, figure);
        } else {
            const auto lines = static_cast<double>(pen.wrapped(caption, pen.right - pen.left, Type::note).size());
            draw_curves(pen, figure, stationery.height - lines * pen.line_height(Type::note) - 1.25 * pen.em);
        }
        pen.top += pen.em / 2;
    }
    pen.write_paragraph(caption, figure.series.empty() ? Type::body : Type::note);
    pen.drawing.size = {stationery.width, std::ceil(pen.top + pen.em / 2)};
    return std::move(pen.drawing);
}

Stationery paper_stationery() {
    QFont font(QFontInfo(QFont("sans-serif")).family());
    font.setPixelSize(12);
    return {font, Qt::black, Qt::white, 604, 440};
}

} // namespace ciphertally::gui
