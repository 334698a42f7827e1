#pragma once

#include "app/gui/charts/figure_drawing.hpp"

namespace ciphertally::gui {

/// Makes a Drawing from the top down.
class Draughtsman {
public:
    enum class Type { body, title, note };

    explicit Draughtsman(const Stationery& stationery);

    Drawing drawing;
    const double em;   ///< The size of the font.
    const double left; ///< Of the room between the margins.
    const double right;
    double top; ///< Of the room that is still free.

    /// So much of the ink over the paper.
    [[nodiscard]] QColor grey(float share) const;
    [[nodiscard]] QColor colour(std::size_t index) const;
    [[nodiscard]] double line_height(Type type = Type::body) const;
    [[nodiscard]] double width_of(const QString& text, Type type = Type::body) const;
    [[nodiscard]] QStringList wrapped(const QString& text, double width, Type type = Type::body) const;

    /// Where the text would stand with that side or corner at `anchor`.
    [[nodiscard]] QRectF box_of(const QString& text, QPointF anchor, Qt::Alignment side, Type type = Type::body) const;
    /// Whether the box lies between the margins and clear of all words so far.
    [[nodiscard]] bool is_free(const QRectF& box) const;

    void write(const QString& text, QPointF anchor, Qt::Alignment side, Type type = Type::body);
    void write_upright(const QString& text, QPointF centre);
    /// Across the width, at `top`, which moves down.
    void write_paragraph(const QString& text, Type type);
    void rule(const QLineF& line, const QPen& pen);
    /// A line with a cap at each end.
    void whisker(const QLineF& line, const QColor& colour);

    /// Adds an entry to the rows of the legend, and returns the room for its sample.
    [[nodiscard]] QRectF legend_entry(const QString& name);
    void end_legend_row();

    /// The grid, the ticks that have room and the title below `plot`; `top` moves below them.
    void axis_below(const Axis& axis, const QRectF& plot);

private:
    [[nodiscard]] QFont font_of(Type type) const;

    QFont font_;
    QColor ink_;
    double legend_left_;
};

/// With "(log scale)" if it is one.
[[nodiscard]] QString axis_title(const Axis& axis);

/// The legend and the plot, which ends by `bottom` if it can.
void draw_curves(Draughtsman& pen, const Figure& figure, double bottom);
void draw_bars(Draughtsman& pen, const Figure& figure);

} // namespace ciphertally::gui
