#include "app/compare/figures/figure.hpp"

#include "app/compare/figures/crossovers.hpp"
#include "app/text/numbers.hpp"
#include "app/text/reasons/comparison.hpp"

#include <algorithm>

namespace ciphertally {

void complete(Figure& figure) {
    std::set<double> xs;
    std::set<double> ys;
    for (Series& series : figure.series) {
        std::ranges::stable_sort(series.data, {}, &Datum::x);
        for (const Datum& datum : series.data) {
            xs.insert(datum.x);
            ys.insert({datum.y, datum.low, datum.high});
        }
    }
    ys.erase(0);
    if (ys.empty()) {
        return;
    }
    figure.y.fit_results(ys);
    if (figure.kind == Figure::Kind::curves) {
        figure.x.fit_settings(xs);
        figure.crossovers = crossovers_of(figure);
    }
}

std::string pair_name(const Figure& figure, const Crossover& crossover) {
    const auto [first, second] = std::minmax(crossover.winner, crossover.loser);
    return figure.series[first].name + " and " + full_name(figure, figure.series[second]);
}

std::string full_name(const Figure& figure, const Series& series) {
    return figure.sources.size() > 1 ? series.name + " (" + figure.sources[series.source] + ")" : series.name;
}

std::string datum_text(const Figure& figure, const Datum& datum) {
    return figure.y.text_of(datum.y) + (datum.is_doubtful ? " ?" : "") +
           (datum.ratio ? " (" + number_text(*datum.ratio) + "×)" : "");
}

Messages caption_of(const Figure& figure) {
    Messages caption;
    for (std::size_t i = 0; i < std::min(figure.crossovers.size(), most_marked_crossovers); ++i) {
        const Crossover& one = figure.crossovers[i];
        const Message said =
            reason::crossover(i + 1, figure.series[one.winner].name, full_name(figure, figure.series[one.loser]),
                              figure.x.text_of(one.before), figure.x.text_of(one.after));
        caption.push_back(one.is_uncertain ? reason::uncertain_crossover(said) : said);
    }
    if (figure.crossovers.size() > most_marked_crossovers) {
        caption.push_back(reason::unmarked_crossovers(figure.crossovers.size() - most_marked_crossovers));
    }
    caption.insert(caption.end(), figure.notes.begin(), figure.notes.end());
    return caption;
}

FigureTable table_of(const Figure& figure) {
    const bool has_bars = figure.kind == Figure::Kind::bars;
    FigureTable table{figure.title,
                      {"Scheme", "Series", figure.x.title, figure.y.title, "From", "To", "Ratio", "Doubt"},
                      {},
                      caption_of(figure)};
    const auto cell = [](const Axis& axis, double value) {
        return value > 0 ? FigureCell{axis.text_of(value), value} : FigureCell();
    };
    std::vector<std::pair<double, FigureRow>> placed;
    for (const Series& series : figure.series) {
        for (const Datum& datum : series.data) {
            placed.emplace_back(has_bars ? datum.x : 0,
                                FigureRow{{has_bars ? figure.rows[static_cast<std::size_t>(datum.x)] : series.name},
                                          {figure.sources.size() > 1 ? figure.sources[series.source] : ""},
                                          cell(figure.x, has_bars ? 0 : datum.x),
                                          cell(figure.y, datum.y),
                                          cell(figure.y, datum.low),
                                          cell(figure.y, datum.high),
                                          {datum.ratio ? number_text(*datum.ratio) + "×" : "", datum.ratio},
                                          {datum.is_doubtful ? "?" : ""}});
        }
    }
    std::ranges::stable_sort(placed, {}, [](const auto& row) { return row.first; });
    std::ranges::transform(placed, std::back_inserter(table.rows), [](auto& row) { return std::move(row.second); });
    table.drop_empty_columns();
    return table;
}

} // namespace ciphertally
