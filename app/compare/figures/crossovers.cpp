#include "app/compare/figures/crossovers.hpp"

#include <algorithm>
#include <cmath>

namespace ciphertally {
namespace {

/// Estimates that lie closer than this are a tie.
constexpr double estimate_margin = 1.25;

/// Where a curve passes one x, in shares of the vertical axis.
struct Passage {
    double y = 0;
    double low = 0;
    double high = 0;
    bool is_doubtful = false;
};

Passage passage_of(const Figure& figure, const Datum& datum) {
    const double margin = figure.is_estimate ? std::sqrt(estimate_margin) : 1;
    return {figure.y.share_of(datum.y), figure.y.share_of(datum.low > 0 ? datum.low : datum.y / margin),
            figure.y.share_of(std::max(datum.high, datum.y * margin)), datum.is_doubtful};
}

/// For an x within the series.
Passage passage_at(const Figure& figure, const Series& series, double x) {
    const auto next = std::ranges::lower_bound(series.data, x, {}, &Datum::x);
    const Passage right = passage_of(figure, *next);
    if (next->x == x) {
        return right;
    }
    const Passage left = passage_of(figure, next[-1]);
    const double start = figure.x.share_of(next[-1].x);
    const double t = (figure.x.share_of(x) - start) / (figure.x.share_of(next->x) - start);
    return {std::lerp(left.y, right.y, t), std::lerp(left.low, right.low, t), std::lerp(left.high, right.high, t),
            left.is_doubtful || right.is_doubtful};
}

/// Two curves at one x.
struct Gap {
    double x = 0;
    Passage first;
    Passage second;

    [[nodiscard]] double width() const { return first.y - second.y; }
    [[nodiscard]] bool is_clear() const {
        return !first.is_doubtful && !second.is_doubtful && (first.low > second.high || second.low > first.high);
    }
};

/// At each point of either, where both exist.
std::vector<Gap> gaps_between(const Figure& figure, const Series& first, const Series& second) {
    std::set<double> xs;
    for (const Series* series : {&first, &second}) {
        std::ranges::transform(series->data, std::inserter(xs, xs.end()), &Datum::x);
    }
    std::vector<Gap> gaps;
    for (const double x : xs) {
        if (x >= std::max(first.data.front().x, second.data.front().x) &&
            x <= std::min(first.data.back().x, second.data.back().x)) {
            gaps.push_back({x, passage_at(figure, first, x), passage_at(figure, second, x)});
        }
    }
    return gaps;
}

void add_crossovers(const Figure& figure, std::size_t a, std::size_t b, std::vector<Crossover>& found) {
    const std::vector<Gap> gaps = gaps_between(figure, figure.series[a], figure.series[b]);
    const Gap* apart = nullptr; // The latest that was no tie.
    for (const Gap& gap : gaps) {
        if (gap.width() == 0) {
            continue;
        }
        if (apart != nullptr && (apart->width() > 0) != (gap.width() > 0)) {
            const Gap& next = apart[1];
            const double t = apart->width() / (apart->width() - next.width());
            const bool first_wins = (gap.width() > 0) == (figure.y.unit == Axis::Unit::rate);
            found.push_back({first_wins ? a : b, first_wins ? b : a,
                             figure.x.value_at(std::lerp(figure.x.share_of(apart->x), figure.x.share_of(next.x), t)),
                             figure.y.value_at(std::lerp(apart->first.y, next.first.y, t)), apart->x, gap.x,
                             !apart->is_clear() || !gap.is_clear()});
        }
        apart = &gap;
    }
}

} // namespace

std::vector<Crossover> crossovers_of(const Figure& figure) {
    std::vector<Crossover> found;
    for (std::size_t a = 0; a < figure.series.size(); ++a) {
        for (std::size_t b = a + 1; b < figure.series.size(); ++b) {
            const Series& first = figure.series[a];
            const Series& second = figure.series[b];
            if (first.source == second.source && first.conditions == second.conditions) {
                add_crossovers(figure, a, b, found);
            }
        }
    }
    std::ranges::stable_sort(found, {}, &Crossover::x);
    return found;
}

} // namespace ciphertally
