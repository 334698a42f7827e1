#include "app/gui/charts/charts.hpp"

#include "app/gui/parts/appearance.hpp"
#include "app/gui/parts/text.hpp"

#include <QApplication>
#include <QBarSet>
#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>
#include <QHelpEvent>
#include <QHorizontalStackedBarSeries>
#include <QLineSeries>
#include <QToolTip>

#include <cmath>
#include <set>

namespace ciphertally::gui {
namespace {

constexpr int gap = 10;
constexpr int longest_single_line = 40; ///< In characters. Where a name is longer, every bar gets room for two lines.

QString tick_text(double tick) {
    return tick < 100 ? QString::number(tick) : figure_text(tick);
}

/// Turns values into positions along an axis.
struct Ruler {
    bool is_logarithmic = false;
    double origin = 0; ///< The value at position 0.
    double end = 1;
    std::vector<double> ticks;

    [[nodiscard]] double at(double value) const {
        return is_logarithmic ? std::log10(std::max(value, origin) / origin) : value;
    }

    static Ruler linear(double most) {
        const double unit = std::pow(10.0, std::floor(std::log10(most / 4)));
        double step = 10 * unit;
        for (const double factor : {5, 2, 1}) {
            step = most / (factor * unit) <= 4 ? factor * unit : step;
        }
        step = most >= 1 ? std::max(step, 1.0) : step;
        Ruler ruler{false, 0, most};
        for (int i = 0; i * step <= most; ++i) {
            ruler.ticks.push_back(i * step);
        }
        return ruler;
    }

    static Ruler logarithmic(double least, double most, int most_ticks) {
        const auto first = static_cast<int>(std::floor(std::log10(least / 1.5)));
        const auto last = static_cast<int>(std::ceil(std::log10(most * 1.05)));
        Ruler ruler{true, std::pow(10.0, first), std::pow(10.0, last)};
        for (int power = first; power <= last; power += (last - first) / most_ticks + 1) {
            ruler.ticks.push_back(std::pow(10.0, power));
        }
        return ruler;
    }
};

} // namespace

// Qt Charts reads its labels as HTML and cuts long ones to nothing, so it draws the axes, bars and lines, and the names
// are drawn over that.
class Chart::View : public QChartView {
    Q_DECLARE_TR_FUNCTIONS(Chart)

public:
    View() {
        setRenderHint(QPainter::Antialiasing);
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setViewportUpdateMode(FullViewportUpdate);
        setInteractive(false);
        chart()->legend()->hide();
        chart()->layout()->setContentsMargins(0, 0, 0, 0);
        chart()->setBackgroundRoundness(0);
    }

    void fill(const QString& caption, std::vector<Bar> bars, std::vector<Curve> curves, Scale scale) {
        caption_ = caption;
        bars_ = std::move(bars);
        curves_ = std::move(curves);
        scale_ = scale;
        build();
    }

protected:
    void changeEvent(QEvent* event) override {
        QChartView::changeEvent(event);
        if (event->type() == QEvent::StyleChange && chart()->backgroundBrush().color() != paper()) {
            build();
        }
    }

    void resizeEvent(QResizeEvent* event) override {
        QChartView::resizeEvent(event);
        place_plot();
    }

    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

    bool viewportEvent(QEvent* event) override {
        if (event->type() != QEvent::ToolTip) {
            return QChartView::viewportEvent(event);
        }
        const auto& help = *static_cast<QHelpEvent*>(event);
        for (std::size_t i = 0; i < bars_.size(); ++i) {
            if (line_of(i).contains(help.pos())) {
                QToolTip::showText(help.globalPos(), as_tooltip(bars_[i].name + '\n' + bars_[i].figure), this);
            }
        }
        return true;
    }

    void drawForeground(QPainter* painter, const QRectF& exposed) override {
        painter->setFont(font());
        painter->setPen(blend(ink(), paper(), 0.7F));
        const QString caption = ruler_.is_logarithmic ? tr("%1 (log scale)").arg(caption_) : caption_;
        painter->drawText(QRectF(gap, 6, width() - 2 * gap, line_height()), Qt::AlignVCenter,
                          fontMetrics().elidedText(caption, Qt::ElideRight, width() - 2 * gap));
        painter->setPen(ink());
        for (std::size_t i = 0; i < bars_.size(); ++i) {
            if (line_of(i).intersects(exposed)) {
                annotate_bar(*painter, bars_[i], line_of(i));
            }
        }
        name_curves(*painter);
    }

private:
    [[nodiscard]] static QColor ink() { return QApplication::palette().color(QPalette::Text); }
    [[nodiscard]] static QColor paper() { return QApplication::palette().color(QPalette::Base); }
    [[nodiscard]] int line_height() const { return fontMetrics().height() + 9; }

    [[nodiscard]] static QColor curve_colour(std::size_t index) {
        return QColor::fromHsl(static_cast<int>((212 + 137 * index) % 360), 170, ink().lightness() > 128 ? 170 : 95);
    }

    [[nodiscard]] QRectF line_of(std::size_t bar) const {
        const double height = plot_.height() / static_cast<double>(bars_.size());
        return {0, plot_.top() + static_cast<double>(bar) * height, static_cast<double>(width()), height};
    }

    QCategoryAxis* add_axis(const Ruler& ruler, Qt::Alignment side) {
        auto* axis = new QCategoryAxis;
        axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        axis->setStartValue(-1);
        for (const double tick : ruler.ticks) {
            axis->append(tick_text(tick), ruler.at(tick));
        }
        axis->setRange(0, ruler.at(ruler.end));
        axis->setTruncateLabels(false);
        axis->setLabelsFont(font());
        axis->setLabelsColor(blend(ink(), paper(), 0.7F));
        axis->setGridLineColor(blend(ink(), paper(), 0.12F));
        axis->setLineVisible(false);
        chart()->addAxis(axis, side);
        return axis;
    }

    void build() {
        chart()->removeAllSeries();
        for (QAbstractAxis* axis : chart()->axes()) {
            chart()->removeAxis(axis);
            delete axis;
        }
        chart()->setBackgroundBrush(paper());
        setBackgroundBrush(paper());
        ruler_ = {};
        const auto lines = static_cast<int>(bars_.size() + curves_.size());
        const bool has_long_names =
            std::ranges::any_of(bars_, [](const Bar& bar) { return bar.name.size() > longest_single_line; });
        const int pitch = has_long_names ? line_height() + fontMetrics().height() : line_height();
        setMinimumHeight(3 * line_height() + lines * (bars_.empty() ? fontMetrics().height() + 2 : pitch));
        if (!bars_.empty()) {
            build_bars();
        } else if (!curves_.empty()) {
            build_curves();
        }
        place_plot();
    }

    void build_bars() {
        double least = HUGE_VAL;
        double most = 0;
        for (const Bar& bar : bars_) {
            least = bar.value > 0 ? std::min(least, bar.value) : least;
            most = std::max({most, bar.value, bar.high});
        }
        ruler_ = scale_ == Scale::logarithmic_if_needed && most > 25 * least ? Ruler::logarithmic(least, most, 5)
                                                                             : Ruler::linear(most > 0 ? most : 1);
        auto* series = new QHorizontalStackedBarSeries;
        series->setBarWidth(0.66);
        for (const bool muted : {false, true}) {
            auto* set = new QBarSet({});
            QList<double> lengths;
            for (auto bar = bars_.rbegin(); bar != bars_.rend(); ++bar) {
                lengths << (bar->is_muted == muted ? ruler_.at(bar->value) : 0);
            }
            set->append(lengths);
            set->setColor(blend(colour_of(Tone::note, QApplication::palette()), paper(), muted ? 0.4F : 0.85F));
            set->setBorderColor(Qt::transparent);
            series->append(set);
        }
        chart()->addSeries(series);
        QCategoryAxis* axis = add_axis(ruler_, Qt::AlignTop);
        series->attachAxis(axis);
        axis->setRange(0, ruler_.at(ruler_.end));
    }

    void build_curves() {
        std::set<double> xs;
        std::set<double> ys;
        for (const Curve& curve : curves_) {
            for (const QPointF& point : curve.points) {
                xs.insert(point.x());
                ys.insert(point.y());
            }
        }
        ruler_ = Ruler::logarithmic(*ys.begin(), *ys.rbegin(), 8);
        across_ = {true, *xs.begin() / 1.04, *xs.rbegin() * 1.04, {xs.begin(), xs.end()}};
        QCategoryAxis* x = add_axis(across_, Qt::AlignBottom);
        QCategoryAxis* y = add_axis(ruler_, Qt::AlignLeft);
        for (std::size_t i = 0; i < curves_.size(); ++i) {
            auto* series = new QLineSeries;
            for (const QPointF& point : curves_[i].points) {
                series->append(across_.at(point.x()), ruler_.at(point.y()));
            }
            chart()->addSeries(series);
            series->setPen(QPen(curve_colour(i), 2));
            series->setPointsVisible();
            series->setMarkerSize(3);
            series->attachAxis(x);
            series->attachAxis(y);
        }
        x->setRange(0, across_.at(across_.end));
        y->setRange(0, ruler_.at(ruler_.end));
    }

    void place_plot() {
        int names = 0;
        int figures = 0;
        for (const Bar& bar : bars_) {
            names = std::max(names, fontMetrics().horizontalAdvance(bar.name) + 2);
            figures = std::max(figures, fontMetrics().horizontalAdvance(bar.figure) + 2);
        }
        for (const Curve& curve : curves_) {
            names = std::max(names, fontMetrics().horizontalAdvance(curve.name) + 2);
        }
        names = std::min(names, width() / 2) + 2 * gap;
        if (bars_.empty()) {
            const int ticks = fontMetrics().horizontalAdvance(figure_text(ruler_.end) + "00") + 2 * gap;
            plot_ = QRectF(rect()).adjusted(ticks, 2 * line_height(), -names - 2 * gap, -line_height() - gap);
        } else {
            plot_ = QRectF(rect()).adjusted(names, 2 * line_height() + gap, -figures - 2 * gap, -gap);
            plot_.setHeight(std::min(plot_.height(), 1.7 * line_height() * static_cast<double>(bars_.size())));
        }
        chart()->setPlotArea(plot_);
        // Without this the axes stay where the plot was.
        chart()->layout()->invalidate();
        chart()->layout()->activate();
        viewport()->update();
    }

    /// On one line or two, and cut short if that is not enough.
    [[nodiscard]] QString fitted(const QString& name, const QSizeF& room) const {
        const auto cut = [&](const QString& text) {
            return fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(room.width()));
        };
        QString first = cut(name);
        if (first == name || room.height() < 2 * fontMetrics().height()) {
            return first;
        }
        const qsizetype space = first.lastIndexOf(' ');
        const qsizetype end = space > first.size() / 2 ? space : std::max<qsizetype>(first.size() - 1, 0);
        return name.left(end) + '\n' + cut(name.mid(end).trimmed());
    }

    void annotate_bar(QPainter& painter, const Bar& bar, const QRectF& line) const {
        const auto x_of = [&](double value) {
            return plot_.left() + plot_.width() * ruler_.at(value) / ruler_.at(ruler_.end);
        };
        const QRectF name(gap, line.top(), plot_.left() - 2 * gap, line.height());
        painter.drawText(name, Qt::AlignRight | Qt::AlignVCenter, fitted(bar.name, name.size()));
        if (bar.high > bar.low) {
            const double y = line.center().y();
            painter.drawLine(QLineF(x_of(bar.low), y, x_of(bar.high), y));
            for (const double end : {bar.low, bar.high}) {
                painter.drawLine(QLineF(x_of(end), y - 4, x_of(end), y + 4));
            }
        }
        painter.drawText(line.adjusted(x_of(std::max(bar.value, bar.high)) + 6, 0, 0, 0), Qt::AlignVCenter, bar.figure);
    }

    void name_curves(QPainter& painter) const {
        std::vector<std::pair<QPointF, std::size_t>> ends;
        for (std::size_t i = 0; i < curves_.size(); ++i) {
            const QPointF last = curves_[i].points.back();
            ends.emplace_back(QPointF(plot_.left() + plot_.width() * across_.at(last.x()) / across_.at(across_.end),
                                      plot_.bottom() - plot_.height() * ruler_.at(last.y()) / ruler_.at(ruler_.end)),
                              i);
        }
        std::ranges::sort(ends, {}, [](const auto& end) { return end.first.y(); });
        const double pitch = fontMetrics().height();
        const double left = plot_.right() + 2 * gap;
        double y = 0;
        for (std::size_t place = 0; place < ends.size(); ++place) {
            const auto& [end, index] = ends[place];
            // Below the name before it, with room for those still to come.
            y = std::min(std::max(end.y(), y + pitch), height() - pitch * static_cast<double>(ends.size() - place));
            painter.setPen(QPen(curve_colour(index), 1, Qt::DotLine));
            painter.drawLine(end, QPointF(left, y));
            painter.drawText(
                QRectF(left + 4, y - pitch / 2, width() - left, pitch), Qt::AlignVCenter,
                fontMetrics().elidedText(curves_[index].name, Qt::ElideMiddle, width() - static_cast<int>(left) - gap));
        }
    }

    QString caption_;
    std::vector<Bar> bars_;
    std::vector<Curve> curves_;
    Scale scale_ = Scale::linear;
    Ruler ruler_;  ///< For the values.
    Ruler across_; ///< For the curves' x.
    QRectF plot_;
};

Chart::Chart(const char* name, const QString& spoken) : view_(new View) {
    setObjectName(name);
    setAccessibleName(spoken);
    setProperty("look", "chart");
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(view_);
}

void Chart::show_bars(const QString& caption, std::vector<Bar> bars, Scale scale) {
    QStringList spoken = {caption};
    for (const Bar& bar : bars) {
        spoken << bar.name + ": " + bar.figure;
    }
    setAccessibleDescription(spoken.join('\n'));
    view_->fill(caption, std::move(bars), {}, scale);
}

void Chart::show_curves(const QString& caption, std::vector<Curve> curves) {
    QStringList spoken = {caption};
    for (const Curve& curve : curves) {
        for (const QPointF& point : curve.points) {
            spoken << curve.name + ", " + figure_text(point.x()) + ": " + figure_text(point.y());
        }
    }
    setAccessibleDescription(spoken.join('\n'));
    view_->fill(caption, {}, std::move(curves), Scale::logarithmic_if_needed);
}

QImage Chart::picture() const {
    QImage image(view_->size() * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    QPainter painter(&image);
    view_->QWidget::render(&painter);
    return image;
}

} // namespace ciphertally::gui
