#include "app/gui/parts/text_size.hpp"

#include <QApplication>
#include <QWidget>
#include <algorithm>

namespace ciphertally::gui {
namespace {

double points_of(const QFont& font) {
    return font.pointSizeF() > 0 ? font.pointSizeF() : QFontInfo(font).pointSizeF();
}

void follow_scale(QWidget& widget) {
    const auto scaled = [&](const char* usual) { return widget.property(usual).toDouble() * text_scale(); };
    if (const double points = scaled("usual_points"); points > 0) {
        QFont font = widget.font();
        font.setPointSizeF(points);
        widget.setFont(font);
    }
    if (const double width = scaled("usual_most_width"); width > 0) {
        widget.setMaximumWidth(qRound(width));
    }
    if (const double height = scaled("usual_least_height"); height > 0) {
        widget.setMinimumHeight(qRound(height));
    }
}

} // namespace

double text_scale() {
    return std::max(qApp->property("text_scale").toDouble(), 1.0);
}

void set_text_scale(double scale) {
    QFont font = QApplication::font();
    font.setPointSizeF(points_of(font) * scale / text_scale());
    qApp->setProperty("text_scale", scale);
    QApplication::setFont(font);
    // Widgets keep the font that they were polished with, until the style sheet is set again.
    qApp->setStyleSheet(qApp->styleSheet());
    for (QWidget* widget : QApplication::allWidgets()) {
        follow_scale(*widget);
    }
}

void scale_font(QWidget& widget, double factor, bool bold) {
    QFont font = widget.font();
    font.setBold(bold);
    widget.setFont(font);
    widget.setProperty("usual_points", points_of(font) * factor / text_scale());
    follow_scale(widget);
}

void limit_width(QWidget& widget, int most) {
    widget.setProperty("usual_most_width", most);
    follow_scale(widget);
}

void keep_height(QWidget& widget, int least) {
    widget.setProperty("usual_least_height", least);
    follow_scale(widget);
}

} // namespace ciphertally::gui
