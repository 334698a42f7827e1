#include "app/gui/charts/draughtsman.hpp"
#include "app/gui/charts/patterns.hpp"
#include "app/gui/parts/appearance.hpp"
#include "app/gui/parts/text.hpp"

namespace ciphertally::gui {
namespace {

/// A bar's colour is its scheme's. So is its hatching, unless that must tell several sources apart.
class BarPlot {
public:
    BarPlot(Draughtsman& pen, const Figure& figure)
        : pen_(pen), figure_(figure), rows_(figure.rows.size()), pitch_(1.15 * pen.line_height()) {
        for (const Series& series : figure.series) {
            for (const Datum& datum : series.data) {
                rows_[static_cast<std::size_t>(datum.x)].push_back({&series, &datum});
            }
        }
        for (std::vector<Bar>& row : rows_) {
            std::ranges::stable_sort(row, {}, [](const Bar& bar) { return bar.series->source; });
        }
    }

    void draw() {
        draw_legend();
        place_plot();
        pen_.axis_below(figure_.y, plot_);
        double y = plot_.top();
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            draw_row(row, y + height_of(row) / 2);
            y += height_of(row);
        }
    }

private:
    struct Bar {
        const Series* series;
        const Datum* datum;
    };

    [[nodiscard]] bool has_sources() const { return figure_.sources.size() > 1; }
    [[nodiscard]] double x_of(double value) const { return plot_.left() + plot_.width() * figure_.y.share_of(value); }

    [[nodiscard]] double height_of(std::size_t row) const {
        return std::max(pitch_ * static_cast<double>(rows_[row].size()),
                        pen_.line_height() * static_cast<double>(names_[row].size())) +
               pen_.em / 2;
    }

    void draw_legend() {
        for (std::size_t source = 0; has_sources() && source < figure_.sources.size(); ++source) {
            fill(pen_.legend_entry(shown(figure_.sources[source])), pen_.grey(0.7F), source);
        }
        pen_.end_legend_row();
    }

    void place_plot() {
        double names = 0;
        double values = 0;
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            names_.push_back(lines_of_name(shown(figure_.rows[row])));
            for (const QString& line : names_.back()) {
                names = std::max(names, pen_.width_of(line));
            }
            for (const Bar& bar : rows_[row]) {
                values = std::max(values, pen_.width_of(shown(datum_text(figure_, *bar.datum))));
            }
        }
        plot_ = QRectF(QPointF(pen_.left + names + pen_.em / 2, pen_.top),
                       QPointF(pen_.right - values - pen_.em / 2, pen_.top));
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            plot_.setHeight(plot_.height() + height_of(row));
        }
    }

    /// A name that needs more than a line breaks first between the scheme and its conditions.
    [[nodiscard]] QStringList lines_of_name(const QString& name) const {
        const double room = 0.45 * (pen_.right - pen_.left);
        if (pen_.width_of(name) <= room) {
            return {name};
        }
        QStringList lines;
        for (const QString& part : name.split(" · ")) {
            lines << pen_.wrapped(part, room);
        }
        return lines;
    }

    void draw_row(std::size_t row, double middle) {
        double y = middle - pen_.line_height() * static_cast<double>(names_[row].size()) / 2;
        for (const QString& line : names_[row]) {
            pen_.write(line, {plot_.left() - pen_.em / 2, y}, Qt::AlignRight | Qt::AlignTop);
            y += pen_.line_height();
        }
        y = middle - pitch_ * static_cast<double>(rows_[row].size() - 1) / 2;
        for (const Bar& bar : rows_[row]) {
            draw_bar(*bar.series, *bar.datum, y);
            y += pitch_;
        }
    }

    void draw_bar(const Series& series, const Datum& datum, double y) {
        fill({QPointF(plot_.left(), y - 0.42 * pitch_), QPointF(x_of(datum.y), y + 0.42 * pitch_)},
             pen_.colour(series.scheme), has_sources() ? series.source : series.scheme);
        if (datum.high > datum.low) {
            pen_.whisker({x_of(datum.low), y, x_of(datum.high), y}, pen_.grey(1));
        }
        pen_.write(shown(datum_text(figure_, datum)), {x_of(std::max(datum.y, datum.high)) + pen_.em / 2, y},
                   Qt::AlignLeft);
    }

    void fill(const QRectF& area, const QColor& colour, std::size_t pattern) {
        const QPainterPath lines = hatching(pattern, area, pen_.em / 3);
        const QPen edge(colour, pen_.em / 13, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin);
        QPainterPath outline;
        outline.addRect(area);
        pen_.drawing.shapes.push_back(
            {outline, edge, blend(colour, pen_.drawing.paper, lines.isEmpty() ? 0.7F : 0.15F)});
        if (!lines.isEmpty()) {
            pen_.drawing.shapes.push_back({lines, edge});
        }
    }

    Draughtsman& pen_;
    const Figure& figure_;
    std::vector<std::vector<Bar>> rows_;
    std::vector<QStringList> names_;
    double pitch_;
    QRectF plot_;
};

} // namespace

void draw_bars(Draughtsman& pen, const Figure& figure) {
    BarPlot(pen, figure).draw();
}

} // namespace ciphertally::gui
