#include "app/gui/charts/draughtsman.hpp"
#include "app/gui/charts/patterns.hpp"
#include "app/gui/parts/appearance.hpp"
#include "app/gui/parts/text.hpp"

namespace ciphertally::gui {
namespace {

/// A curve's colour is its scheme's, and its marker its name's. So are its dashes, unless those must tell several
/// sources apart.
class CurvePlot {
public:
    CurvePlot(Draughtsman& pen, const Figure& figure) : pen_(pen), figure_(figure) {}

    void draw(double bottom) {
        draw_legend();
        draw_axes(bottom);
        for (const Series& series : figure_.series) {
            draw_line(series);
        }
        for (const Series& series : figure_.series) {
            draw_points(series);
        }
        for (std::size_t i = 0; i < std::min(figure_.crossovers.size(), most_marked_crossovers); ++i) {
            mark_crossover(figure_.crossovers[i], QString::number(i + 1));
        }
        for (const Series& series : figure_.series) {
            for (const Datum& datum : series.data) {
                annotate(datum, pen_.colour(series.scheme));
            }
        }
    }

private:
    [[nodiscard]] bool has_sources() const { return figure_.sources.size() > 1; }
    [[nodiscard]] std::size_t number_of(const Series& series) const {
        return std::ranges::find(names_, series.name) - names_.begin();
    }
    [[nodiscard]] QPen line_pen(std::size_t dashes, const QColor& colour) const {
        return dashed_pen(dashes, colour, pen_.em / 8);
    }

    [[nodiscard]] QPointF place_of(double x, double y) const {
        return plot_.bottomLeft() +
               QPointF(plot_.width() * figure_.x.share_of(x), -plot_.height() * figure_.y.share_of(y));
    }

    void draw_marker(const Series& series, QPointF place) {
        pen_.drawing.shapes.push_back(
            marker(number_of(series), place, pen_.em / 4.5, pen_.colour(series.scheme), pen_.drawing.paper));
    }

    void draw_legend() {
        const auto entry = [this](const std::string& name, const QPen& line) {
            const QRectF room = pen_.legend_entry(shown(name));
            pen_.rule({room.left(), room.center().y(), room.right(), room.center().y()}, line);
            return room.center();
        };
        for (const Series& series : figure_.series) {
            if (number_of(series) == names_.size()) {
                names_.push_back(series.name);
                draw_marker(series, entry(series.name,
                                          line_pen(has_sources() ? 0 : number_of(series), pen_.colour(series.scheme))));
            }
        }
        pen_.end_legend_row();
        for (std::size_t source = 0; has_sources() && source < figure_.sources.size(); ++source) {
            entry(figure_.sources[source], line_pen(source, pen_.grey(0.8F)));
        }
        pen_.end_legend_row();
    }

    void draw_axes(double bottom) {
        const Axis& axis = figure_.y;
        double widest = 0;
        for (const double tick : axis.ticks) {
            widest = std::max(widest, pen_.width_of(shown(axis.tick_text(tick))));
        }
        const double top = pen_.top + 0.75 * pen_.em;
        const double least = std::clamp(8 + 1.25 * static_cast<double>(figure_.series.size()), 16.0, 28.0) * pen_.em;
        const double height =
            std::max({bottom - top - 2 * pen_.line_height() - pen_.em / 2, pen_.width_of(axis_title(axis)), least});
        plot_ = QRectF(QPointF(pen_.left + pen_.line_height() + widest + pen_.em, top),
                       QPointF(pen_.right - pen_.em, top + height));
        pen_.write_upright(axis_title(axis), {pen_.left + pen_.line_height() / 2, plot_.center().y()});
        for (const double tick : axis.ticks) {
            const QPointF start(plot_.left() - pen_.em / 2, plot_.bottom() - plot_.height() * axis.share_of(tick));
            const QString text = shown(axis.tick_text(tick));
            pen_.rule({{start.x() + pen_.em / 4, start.y()}, {plot_.right(), start.y()}},
                      QPen(pen_.grey(0.14F), pen_.em / 16));
            if (pen_.is_free(pen_.box_of(text, start, Qt::AlignRight))) {
                pen_.write(text, start, Qt::AlignRight);
            }
        }
        pen_.axis_below(figure_.x, plot_);
    }

    void draw_line(const Series& series) {
        QPolygonF points;
        for (const Datum& datum : series.data) {
            points << place_of(datum.x, datum.y);
        }
        if (points.size() == 1) { // A stub of line shows whose the lone point is.
            points = QPolygonF({points.front() - QPointF(pen_.em, 0), points.front() + QPointF(pen_.em, 0)});
        }
        QPainterPath path;
        path.addPolygon(points);
        pen_.drawing.shapes.push_back(
            {path, line_pen(has_sources() ? series.source : number_of(series), pen_.colour(series.scheme))});
    }

    void draw_points(const Series& series) {
        for (const Datum& datum : series.data) {
            if (datum.high > datum.low) {
                pen_.whisker({place_of(datum.x, datum.low), place_of(datum.x, datum.high)}, pen_.colour(series.scheme));
            }
            draw_marker(series, place_of(datum.x, datum.y));
        }
    }

    void mark_crossover(const Crossover& crossover, const QString& number) {
        const QPointF place = place_of(crossover.x, crossover.y);
        const double radius = 0.55 * pen_.em;
        QPainterPath ring;
        ring.addEllipse(place, radius, radius);
        pen_.drawing.shapes.push_back({ring, QPen(pen_.grey(1), pen_.em / 10)});
        pen_.rule({place + QPointF(0, radius), {place.x(), std::max(plot_.bottom(), place.y() + radius)}},
                  dashed_pen(2, pen_.grey(0.7F), pen_.em / 12));
        write_near(number, place, 0.9 * radius, Draughtsman::Type::title, pen_.grey(1));
    }

    void annotate(const Datum& datum, const QColor& colour) {
        const QString text =
            (datum.ratio ? figure_text(*datum.ratio) + "×" : QString()) + (datum.is_doubtful ? "?" : "");
        if (!text.isEmpty()) {
            write_near(text, place_of(datum.x, datum.y), pen_.em / 4, Draughtsman::Type::note,
                       blend(colour, pen_.grey(1), 0.75F));
        }
    }

    /// At the first free corner around the place. In a crowd there may be none; the figure's table has every value.
    void write_near(const QString& text, QPointF place, double gap, Draughtsman::Type type, const QColor& colour) {
        for (const QPointF& way : {QPointF(-1, -1), QPointF(1, -1), QPointF(1, 1), QPointF(-1, 1)}) {
            const Qt::Alignment corner =
                (way.x() > 0 ? Qt::AlignLeft : Qt::AlignRight) | (way.y() > 0 ? Qt::AlignTop : Qt::AlignBottom);
            const QRectF box = pen_.box_of(text, place + way * gap, corner, type);
            if (box.left() > plot_.left() && pen_.is_free(box)) {
                pen_.write(text, place + way * gap, corner, type);
                pen_.drawing.words.back().colour = colour;
                return;
            }
        }
    }

    Draughtsman& pen_;
    const Figure& figure_;
    std::vector<std::string> names_;
    QRectF plot_;
};

} // namespace

void draw_curves(Draughtsman& pen, const Figure& figure, double bottom) {
    CurvePlot(pen, figure).draw(bottom);
}

} // namespace ciphertally::gui
