#include "app/gui/charts/draughtsman.hpp"

#include "app/gui/charts/patterns.hpp"
#include "app/gui/parts/appearance.hpp"
#include "app/gui/parts/text.hpp"

#include <QCoreApplication>
#include <QFontMetricsF>
#include <QRegularExpression>
#include <QTextLayout>

namespace ciphertally::gui {
namespace {

/// XML has no way to write these two.
QString fit_for_xml(QString text) {
    return text.replace(QChar(0xfffe), QChar::ReplacementCharacter).replace(QChar(0xffff), QChar::ReplacementCharacter);
}

} // namespace

Draughtsman::Draughtsman(const Stationery& stationery)
    : drawing{.paper = stationery.paper}, em(stationery.font.pixelSize()), left(0.75 * em),
      right(stationery.width - left), top(em / 2), font_(stationery.font), ink_(stationery.ink), legend_left_(left) {
    font_.setHintingPreference(QFont::PreferNoHinting); // Hinted text has another width in a PDF.
}

QColor Draughtsman::grey(float share) const {
    return blend(ink_, drawing.paper, share);
}

QColor Draughtsman::colour(std::size_t index) const {
    return series_colour(index, ink_.lightness() > drawing.paper.lightness());
}

QFont Draughtsman::font_of(Type type) const {
    QFont font = font_;
    font.setBold(type == Type::title);
    font.setPixelSize(type == Type::note ? qRound(0.84 * em) : font_.pixelSize());
    return font;
}

double Draughtsman::line_height(Type type) const {
    return QFontMetricsF(font_of(type)).height();
}

double Draughtsman::width_of(const QString& text, Type type) const {
    return QFontMetricsF(font_of(type)).horizontalAdvance(text);
}

QStringList Draughtsman::wrapped(const QString& text, double width, Type type) const {
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    // A scheme's options have no spaces between them, and may break after their commas.
    const QChar invisible_space(0x200b);
    const QString breakable = QString(text).replace(QRegularExpression(",(?=[a-z])"), QString(",") + invisible_space);
    QTextLayout layout(breakable, font_of(type));
    layout.setTextOption(option);
    layout.beginLayout();
    QStringList lines;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        lines << breakable.mid(line.textStart(), line.textLength()).remove(invisible_space).trimmed();
    }
    layout.endLayout();
    return lines;
}

QRectF Draughtsman::box_of(const QString& text, QPointF anchor, Qt::Alignment side, Type type) const {
    const auto share = [side](Qt::AlignmentFlag start, Qt::AlignmentFlag end) {
        return side.testFlag(start) ? 0 : (side.testFlag(end) ? 1 : 0.5);
    };
    const QSizeF size(width_of(text, type), line_height(type));
    return {anchor - QPointF(size.width() * share(Qt::AlignLeft, Qt::AlignRight),
                             size.height() * share(Qt::AlignTop, Qt::AlignBottom)),
            size};
}

bool Draughtsman::is_free(const QRectF& box) const {
    const QRectF padded = box.adjusted(-em / 4, 0, em / 4, 0);
    return box.left() >= left && box.right() <= right &&
           std::ranges::none_of(drawing.words,
                                [&](const Drawing::Words& words) { return words.box.intersects(padded); });
}

void Draughtsman::write(const QString& text, QPointF anchor, Qt::Alignment side, Type type) {
    drawing.words.push_back(
        {fit_for_xml(text), box_of(text, anchor, side, type), font_of(type), grey(type == Type::note ? 0.8F : 1)});
}

void Draughtsman::write_upright(const QString& text, QPointF centre) {
    write(text, centre, Qt::AlignCenter);
    Drawing::Words& words = drawing.words.back();
    words.box = words.box.transposed();
    words.box.moveCenter(centre);
    words.is_upright = true;
}

void Draughtsman::write_paragraph(const QString& text, Type type) {
    for (const QString& line : wrapped(text, right - left, type)) {
        write(line, {left, top}, Qt::AlignLeft | Qt::AlignTop, type);
        top += line_height(type);
    }
}

void Draughtsman::rule(const QLineF& line, const QPen& pen) {
    QPainterPath path(line.p1());
    path.lineTo(line.p2());
    drawing.shapes.push_back({path, pen});
}

void Draughtsman::whisker(const QLineF& line, const QColor& colour) {
    const QPointF cap = line.dx() == 0 ? QPointF(em / 3, 0) : QPointF(0, em / 4);
    for (const QLineF& part :
         {line, QLineF(line.p1() - cap, line.p1() + cap), QLineF(line.p2() - cap, line.p2() + cap)}) {
        rule(part, QPen(colour, em / 12));
    }
}

QRectF Draughtsman::legend_entry(const QString& name) {
    const double sample = 2.6 * em;
    const QStringList lines = wrapped(name, right - left - sample - em / 2);
    if (legend_left_ + sample + em / 2 + width_of(name) > right) {
        end_legend_row();
    }
    const QRectF room(legend_left_, top + 0.15 * line_height(), sample, 0.7 * line_height());
    for (qsizetype i = 0; i < lines.size(); ++i) {
        top += i > 0 ? line_height() : 0;
        write(lines[i], {room.right() + em / 2, top}, Qt::AlignLeft | Qt::AlignTop);
    }
    legend_left_ = room.right() + width_of(name) + 1.75 * em;
    return room;
}

void Draughtsman::end_legend_row() {
    top += legend_left_ > left ? 1.15 * line_height() : 0;
    legend_left_ = left;
}

void Draughtsman::axis_below(const Axis& axis, const QRectF& plot) {
    for (const double tick : axis.ticks) {
        const QPointF foot(plot.left() + plot.width() * axis.share_of(tick), plot.bottom() + em / 3);
        const QString text = shown(axis.tick_text(tick));
        rule({foot, {foot.x(), plot.top()}}, QPen(grey(0.14F), em / 16));
        if (is_free(box_of(text, foot, Qt::AlignTop))) {
            write(text, foot, Qt::AlignTop);
        }
    }
    for (const QPointF& end : {plot.topLeft(), plot.bottomRight()}) {
        rule({plot.bottomLeft(), end}, QPen(grey(0.7F), em / 14));
    }
    top = plot.bottom() + em / 2 + line_height();
    const QString title = axis_title(axis);
    write(title, {std::min(plot.center().x(), right - width_of(title) / 2), top}, Qt::AlignTop);
    top += line_height();
}

QString axis_title(const Axis& axis) {
    return axis.is_logarithmic ? QCoreApplication::translate("Chart", "%1 (log scale)").arg(shown(axis.title))
                               : shown(axis.title);
}

} // namespace ciphertally::gui
