#pragma once

#include "app/compare/figures/axis.hpp"
#include "app/compare/figures/figure_table.hpp"

namespace ciphertally {

/// A bar, or a point of a curve.
struct Datum {
    double x = 0; ///< For a bar, the number of its row.
    double y = 0;
    double low = 0; ///< With `high`, the ends of its whisker; 0 if it has none.
    double high = 0;
    bool is_doubtful = false;
    std::optional<double> ratio; ///< The published time over this one.
};

struct Series {
    std::string name;
    std::vector<Datum> data; ///< By rising x.
    std::size_t scheme = 0;  ///< Picks the colour and the marker.
    std::size_t source = 0;  ///< Picks the dashes or the hatching: an index into Figure::sources.
    /// Series are rivals, which may cross, if they have the same source and the same of these.
    std::string conditions;
};

/// Where the better of two rivals changes.
struct Crossover {
    std::size_t winner = 0; ///< The series that is the better one from here on.
    std::size_t loser = 0;
    double x = 0; ///< Where the two lines meet.
    double y = 0;
    double before = 0; ///< The nearest values of x at which they are known to differ.
    double after = 0;
    bool is_uncertain = false;
};

/// What a chart shows, whatever draws it. All of its text is plain, and all of its values are positive.
struct Figure {
    enum class Kind { bars, curves };

    Kind kind = Kind::curves;
    std::string title;
    Axis x; ///< Only for curves.
    Axis y;
    std::vector<std::string> rows;    ///< Only for bars.
    std::vector<std::string> sources; ///< Runs and a paper, or several quantities.
    std::vector<Series> series;       ///< If there is none, the notes say why.
    bool is_estimate = false;
    std::vector<Crossover> crossovers;
    Messages notes;
};

/// More would hide the curves.
inline constexpr std::size_t most_marked_crossovers = 4;

/// Fits the axes to the series, and finds the crossovers.
void complete(Figure& figure);

/// "cl-hsm and paillier", whichever of them wins.
[[nodiscard]] std::string pair_name(const Figure& figure, const Crossover& crossover);

/// With its source, if the figure has several.
[[nodiscard]] std::string full_name(const Figure& figure, const Series& series);

/// The value, with its ratio and its doubt: "4.39 ms ? (2.10×)".
[[nodiscard]] std::string datum_text(const Figure& figure, const Datum& datum);

/// A sentence for each marked crossover, and then the figure's own notes.
[[nodiscard]] Messages caption_of(const Figure& figure);

/// A row for each datum.
[[nodiscard]] FigureTable table_of(const Figure& figure);

} // namespace ciphertally
