#include "app/gui/charts/drawing.hpp"

#include "app/text/reasons/comparison.hpp"

#include <QBuffer>
#include <QFontMetricsF>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace ciphertally::gui {
namespace {

constexpr int pixels_to_the_inch = 96;

void paint_on(QPaintDevice& device, const Drawing& drawing) {
    QPainter painter(&device);
    drawing.paint(painter);
}

} // namespace

void Drawing::paint(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF({}, size), paper);
    for (const Shape& shape : shapes) {
        painter.setPen(shape.pen);
        painter.setBrush(shape.brush);
        painter.drawPath(shape.path);
    }
    for (const Words& line : words) {
        painter.setFont(line.font);
        painter.setPen(line.colour);
        const QPointF start = line.is_upright ? line.box.bottomLeft() : line.box.topLeft();
        painter.setTransform(QTransform::fromTranslate(start.x(), start.y()).rotate(line.is_upright ? -90 : 0));
        painter.drawText(QPointF(0, QFontMetricsF(line.font).ascent()), line.text);
    }
}

std::string pdf_of(const Drawing& drawing) {
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&file);
    pdf.setTitle(drawing.title);
    pdf.setResolution(pixels_to_the_inch);
    pdf.setPageSize(QPageSize(drawing.size / pixels_to_the_inch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    paint_on(pdf, drawing);
    return file.data().toStdString();
}

std::string svg_of(const Drawing& drawing) {
    QBuffer file;
    QSvgGenerator svg;
    svg.setOutputDevice(&file);
    svg.setTitle(drawing.title.toHtmlEscaped()); // Qt 6.4 escapes text that is drawn, but not this.
    svg.setDescription(QStringLiteral("Drawn by CipherTally"));
    svg.setResolution(pixels_to_the_inch);
    svg.setSize(drawing.size.toSize());
    svg.setViewBox(QRectF({}, drawing.size));
    paint_on(svg, drawing);
    return file.data().toStdString();
}

std::string png_of(const Drawing& drawing) {
    constexpr int sharpness = 2;
    QImage image(drawing.size.toSize() * sharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    paint_on(image, drawing);
    QBuffer file;
    require(image.save(&file, "PNG"), ErrorCode::invalid_input, reason::picture_too_large);
    return file.data().toStdString();
}

} // namespace ciphertally::gui
