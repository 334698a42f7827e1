#include "app/gui/charts/chart.hpp"

#include "app/gui/charts/figure_drawing.hpp"
#include "app/gui/parts/text.hpp"

#include <QApplication>
#include <QPainter>
#include <QScrollBar>

namespace ciphertally::gui {
namespace {

QString spoken_text(const Figure& figure) {
    QStringList lines = {shown(figure.title)};
    for (const Series& series : figure.series) {
        for (const Datum& datum : series.data) {
            const std::string place = figure.kind == Figure::Kind::bars ? "" : ", " + figure.x.text_of(datum.x);
            lines << shown(full_name(figure, series) + place + ": " + datum_text(figure, datum));
        }
    }
    return (lines << shown(paragraph_of(caption_of(figure)))).join('\n');
}

} // namespace

class Chart::Canvas : public QWidget {
public:
    Drawing drawing;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), drawing.paper);
        drawing.paint(painter);
    }
};

Chart::Chart(const char* name, const QString& spoken) : canvas_(new Canvas) {
    setObjectName(name);
    setAccessibleName(spoken);
    setProperty("look", "chart");
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(canvas_);
}

void Chart::show_figure(Figure figure) {
    figure_ = std::move(figure);
    setAccessibleDescription(spoken_text(figure_));
    lay_out();
}

bool Chart::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show) {
        lay_out();
    }
    return QScrollArea::viewportEvent(event);
}

void Chart::changeEvent(QEvent* event) {
    QScrollArea::changeEvent(event);
    if (event->type() == QEvent::StyleChange || event->type() == QEvent::FontChange ||
        event->type() == QEvent::PaletteChange) {
        lay_out();
    }
}

void Chart::lay_out() {
    if (!isVisible()) {
        return;
    }
    QFont type = font();
    type.setPixelSize(fontInfo().pixelSize());
    const QPalette colours = QApplication::palette();
    // The scroll bar's room is always left, so that its coming and going changes nothing.
    const QSize room = maximumViewportSize();
    canvas_->drawing = drawing_of(figure_, {type, colours.color(QPalette::Text), colours.color(QPalette::Base),
                                            static_cast<double>(room.width() - verticalScrollBar()->sizeHint().width()),
                                            static_cast<double>(room.height())});
    canvas_->resize(room.expandedTo(canvas_->drawing.size.toSize()));
    canvas_->update();
}

} // namespace ciphertally::gui
