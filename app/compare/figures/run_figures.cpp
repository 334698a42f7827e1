#include "app/compare/figures/run_figures.hpp"

#include "app/compare/doubts.hpp"
#include "app/compare/figures/conditions.hpp"
#include "app/text/reasons/comparison.hpp"

#include <numeric>

namespace ciphertally {
namespace {

using namespace compare;

/// Sorts the measurements of one operation into series: of curves if there is something to plot against, or of bars.
class Plotter {
public:
    Plotter(std::span<const Run> runs, Operation operation, Speed speed, std::optional<Against> against)
        : entries_(entries_of(runs)), speed_(speed), against_(against) {
        // Counting every operation's schemes gives each one colour in all the charts.
        for (const RunEntry& entry : entries_) {
            place_of(schemes_, scheme_name(*entry.one));
        }
        std::erase_if(entries_, [&](const RunEntry& entry) {
            return entry.one->operation != operation || (against && x_of(*entry.one) == 0);
        });
        if (entries_.empty()) {
            figure_.notes = {schemes_.empty() ? reason::nothing_measured()
                                              : reason::operation_unmeasured(name_of(operation))};
            return;
        }
        const Conditions conditions(entries_, against);
        entitle(operation, conditions);
        for (const RunEntry& entry : entries_) {
            place_of(figure_.sources, entry.source);
        }
        for (const std::size_t i : order()) {
            plot(entries_[i], conditions.own(i));
        }
        complete(figure_);
    }

    [[nodiscard]] Figure figure() && { return std::move(figure_); }

private:
    [[nodiscard]] double x_of(const Measurement& one) const {
        return static_cast<double>(against_ == Against::security ? one.security : one.message_bits);
    }

    [[nodiscard]] double y_of(double seconds) const { return speed_ == Speed::time ? seconds : 1 / seconds; }

    /// Bars go by level, and then quickest first.
    [[nodiscard]] std::vector<std::size_t> order() const {
        std::vector<std::size_t> places(entries_.size());
        std::iota(places.begin(), places.end(), 0);
        if (!against_) {
            std::ranges::stable_sort(places, {}, [&](std::size_t i) {
                return std::tuple(entries_[i].one->security, entries_[i].run, entries_[i].one->seconds);
            });
        }
        return places;
    }

    void entitle(Operation operation, const Conditions& conditions) {
        figure_.kind = against_ ? Figure::Kind::curves : Figure::Kind::bars;
        figure_.title = meaning_of(operation);
        figure_.y = speed_ == Speed::time ? Axis{"Time for one operation", Axis::Unit::seconds}
                                          : Axis{"Operations per second", Axis::Unit::rate};
        figure_.x = against_ == Against::security ? Axis{"Security level in bits", Axis::Unit::level}
                                                  : Axis{"Message size in bits", Axis::Unit::bits};
        if (!conditions.shared().empty()) {
            figure_.notes.push_back(reason::measured_under(conditions.shared()));
        }
        figure_.notes.insert(figure_.notes.end(), {reason::medians(), reason::whiskers()});
        std::ranges::move(notes_on_times(entries_), std::back_inserter(figure_.notes));
    }

    void plot(const RunEntry& entry, const std::string& conditions) {
        const Measurement& one = *entry.one;
        const std::string scheme = scheme_name(one);
        const std::string name = conditions.empty() ? scheme : scheme + " · " + conditions;
        const double x = against_ ? x_of(one) : static_cast<double>(place_of(figure_.rows, name));
        const auto [fastest, slowest] = whisker_of(one);
        const auto [low, high] = std::minmax({y_of(fastest), y_of(slowest)});
        Series like{name, {}, place_of(schemes_, scheme), place_of(figure_.sources, entry.source), conditions};
        add(like, {x, y_of(one.seconds), low, high, !doubts_about(one, *entry.run).empty(), ratio_of(one)});
        if (ratio_of(one)) {
            like.source =
                place_of(figure_.sources, "published" + (entry.run->paper.empty() ? "" : " in " + entry.run->paper));
            add(like, {x, y_of(one.published->seconds)});
        }
    }

    /// A second datum for one x is passed over: two runs of a paper bring the same published figures.
    void add(const Series& like, const Datum& datum) {
        auto found = std::ranges::find_if(figure_.series, [&](const Series& series) {
            return series.name == like.name && series.source == like.source;
        });
        std::vector<Datum>& data = (found == figure_.series.end() ? figure_.series.emplace_back(like) : *found).data;
        if (std::ranges::count(data, datum.x, &Datum::x) == 0) {
            data.push_back(datum);
        }
    }

    std::vector<RunEntry> entries_;
    Speed speed_;
    std::optional<Against> against_;
    std::vector<std::string> schemes_;
    Figure figure_;
};

} // namespace

std::vector<Operation> operations_in(std::span<const Run> runs) {
    std::vector<Operation> operations = all_operations();
    std::erase_if(operations, [&](Operation operation) {
        return std::ranges::none_of(runs, [&](const Run& run) {
            return std::ranges::count(run.measurements, operation, &Measurement::operation) > 0;
        });
    });
    return operations;
}

Figure bars_of(std::span<const Run> runs, Operation operation, Speed speed) {
    return Plotter(runs, operation, speed, std::nullopt).figure();
}

Figure curves_of(std::span<const Run> runs, Operation operation, Speed speed, Against against) {
    Figure figure = Plotter(runs, operation, speed, against).figure();
    if (!figure.series.empty() &&
        std::ranges::none_of(figure.series, [](const Series& series) { return series.data.size() > 1; })) {
        return {.notes = {against == Against::security ? reason::needs_two_levels() : reason::needs_two_sizes()}};
    }
    return figure;
}

} // namespace ciphertally
