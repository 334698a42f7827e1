#include "app/gui/charts/patterns.hpp"

#include <QtMath>
#include <array>
#include <cmath>

namespace ciphertally::gui {
namespace {

/// Each line runs `slant` to the right for every step down.
void add_slanted_lines(QPainterPath& lines, const QRectF& area, double pitch, double slant) {
    const double shift = slant * area.height();
    const double step = pitch * std::hypot(1, slant);
    for (int i = 1; i * step < area.width() + std::abs(shift); ++i) {
        const double top = area.left() - std::max(shift, 0.0) + i * step;
        const auto cut_off = [&](double x, double y) {
            const double inside = std::clamp(x, area.left(), area.right());
            return QPointF(inside, slant == 0 ? y : area.top() + (inside - top) / slant);
        };
        lines.moveTo(cut_off(top, area.top()));
        lines.lineTo(cut_off(top + shift, area.bottom()));
    }
}

} // namespace

QColor series_colour(std::size_t index, bool on_dark) {
    // The first six are Okabe and Ito's, which colour-blind readers can tell apart.
    constexpr std::array<QRgb, 8> colours = {0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7,
                                             0xe69f00, 0x56b4e9, 0x7b4fa6, 0x80642d};
    return QColor(colours.at(index % colours.size())).lighter(on_dark ? 125 : 100);
}

QPen dashed_pen(std::size_t index, const QColor& colour, double width) {
    static const std::array<QList<qreal>, 5> dashes = {{{}, {4, 2}, {1, 1.5}, {6, 1.5, 1, 1.5}, {9, 3}}};
    QPen pen(colour, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    pen.setDashPattern(dashes.at(index % dashes.size()));
    return pen;
}

Drawing::Shape marker(std::size_t index, QPointF centre, double radius, const QColor& colour, const QColor& paper) {
    struct Outline {
        int corners;
        double first_degrees;
        double size;
        double dent = 1; ///< Of every second corner.
    };
    constexpr std::array<Outline, 6> outlines = {
        {{16, 0, 1}, {4, 45, 1.25}, {3, -90, 1.35}, {4, 0, 1.3}, {3, 90, 1.35}, {8, 45, 1.5, 0.35}}};
    const Outline& outline = outlines.at(index % outlines.size());
    QPolygonF corners;
    for (int i = 0; i < outline.corners; ++i) {
        const double angle = qDegreesToRadians(outline.first_degrees + 360.0 * i / outline.corners);
        corners << centre + QPointF(std::cos(angle), std::sin(angle)) * radius * outline.size *
                                (i % 2 == 0 ? 1 : outline.dent);
    }
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return {path, QPen(colour, radius / 3), index / outlines.size() % 2 == 0 ? colour : paper};
}

QPainterPath hatching(std::size_t index, const QRectF& area, double pitch) {
    static const std::array<std::vector<double>, 6> slants = {{{}, {-1}, {0}, {-1, 1}, {1}, {2.5}}};
    QPainterPath lines;
    for (const double slant : slants.at(index % slants.size())) {
        add_slanted_lines(lines, area, pitch, slant);
    }
    return lines;
}

} // namespace ciphertally::gui
