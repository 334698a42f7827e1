#pragma once

#include <QFont>
#include <QPainterPath>
#include <QPen>
#include <string>
#include <vector>

class QPainter;

namespace ciphertally::gui {

/// Paths and lines of plain text at their places, in pixels. The screen and every file show the same one.
struct Drawing {
    struct Shape {
        QPainterPath path;
        QPen pen = Qt::NoPen;
        QBrush brush;
    };

    struct Words {
        QString text;
        QRectF box; ///< Exactly as large as the text.
        QFont font;
        QColor colour;
        bool is_upright = false; ///< Turned, to be read from the bottom up.
    };

    QString title;
    QSizeF size;
    QColor paper;
    std::vector<Shape> shapes;
    std::vector<Words> words; ///< Over all shapes.

    void paint(QPainter& painter) const;
};

// The contents of a file. The first two hold only vectors and text, on a page of the drawing's size at 96 pixels to the
// inch.
[[nodiscard]] std::string pdf_of(const Drawing& drawing);
[[nodiscard]] std::string svg_of(const Drawing& drawing);
[[nodiscard]] std::string png_of(const Drawing& drawing);

} // namespace ciphertally::gui
