#include "app/compare/figures/sweep_figures.hpp"

#include "app/compare/figures/run_notes.hpp"
#include "app/compare/figures/tables.hpp"
#include "app/text/reasons/comparison.hpp"

namespace ciphertally {
namespace {

std::string meaning_of(Quantity quantity) {
    return std::string(std::ranges::find(quantities, quantity, &QuantityWords::quantity)->meaning);
}

std::string against_text(const Sweep& sweep) {
    return sweep.request.swept == Swept::voters ? " by the number of voters" : " by the number of options";
}

double value_of(const SweepPoint& point, Quantity quantity) {
    switch (quantity) {
    case Quantity::key:
        return static_cast<double>(point.key_bytes);
    case Quantity::capacity:
        return static_cast<double>(point.capacity_bits);
    case Quantity::ballot:
        return static_cast<double>(point.ballot_bytes);
    case Quantity::record:
        return static_cast<double>(point.record_bytes);
    case Quantity::time:
        return point.election_seconds;
    default:
        return static_cast<double>(point.ciphertext_bytes);
    }
}

Axis axis_for(Quantity quantity) {
    if (quantity == Quantity::time) {
        return {"Estimated time", Axis::Unit::seconds};
    }
    return quantity == Quantity::capacity ? Axis{"Bits", Axis::Unit::bits} : Axis{"Size", Axis::Unit::bytes};
}

Messages notes_on(const Sweep& sweep, std::span<const Quantity> shown) {
    const auto shows = [&](Quantity quantity) { return std::ranges::count(shown, quantity) > 0; };
    Messages notes = {sweep.conditions()};
    if (shown.front() != Quantity::record && shown.front() != Quantity::time) {
        notes.push_back(reason::exact_sizes());
    }
    if (shows(Quantity::key)) {
        notes.push_back(reason::key_as_published());
    }
    if (shows(Quantity::record)) {
        notes.push_back(reason::nearly_exact_record());
    }
    if (shows(Quantity::time)) {
        notes.insert(notes.end(), {note_on_estimates(), reason::election_time()});
    }
    notes.insert(notes.end(), sweep.gaps.begin(), sweep.gaps.end());
    return notes;
}

} // namespace

Figure figure_of(const Sweep& sweep, Quantity quantity) {
    const bool by_voters = sweep.request.swept == Swept::voters;
    const std::vector<Quantity> parts = quantity == Quantity::key_and_ciphertext
                                            ? std::vector{Quantity::ciphertext, Quantity::key}
                                            : std::vector{quantity};
    Figure figure{.title = meaning_of(quantity) + against_text(sweep),
                  .x = {by_voters ? "Voters" : "Options"},
                  .y = axis_for(quantity),
                  .is_estimate = quantity == Quantity::time,
                  .notes = notes_on(sweep, parts)};
    std::vector<std::string> schemes;
    for (const Quantity part : parts) {
        const std::size_t source = compare::place_of(
            figure.sources, std::string(part == Quantity::key ? "public key" : "ciphertexts of a ballot"));
        for (const SweepPoint& point : sweep.points) {
            if (figure.series.empty() || figure.series.back().name != point.scheme ||
                figure.series.back().source != source) {
                figure.series.push_back({point.scheme, {}, compare::place_of(schemes, point.scheme), source});
            }
            figure.series.back().data.push_back(
                {static_cast<double>(by_voters ? point.voters : point.options), value_of(point, part)});
        }
    }
    if (parts.size() == 1) {
        figure.sources = {meaning_of(quantity)};
    }
    complete(figure);
    if (quantity == Quantity::capacity) { // Neither more nor less of it is better.
        figure.crossovers.clear();
    }
    return figure;
}

FigureTable table_of(const Sweep& sweep) {
    FigureTable table{"Elections" + against_text(sweep),
                      {"Scheme", "Voters", "Options", "Key holds, bits", "Public key", "Ciphertexts", "Their size",
                       "Ballot", "Record", "Estimated time"}};
    for (const SweepPoint& one : sweep.points) {
        table.rows.push_back({{one.scheme},
                              count_cell(one.voters),
                              count_cell(one.options),
                              count_cell(one.capacity_bits),
                              size_cell(one.key_bytes),
                              count_cell(one.ciphertexts),
                              size_cell(one.ciphertext_bytes),
                              size_cell(one.ballot_bytes),
                              size_cell(one.record_bytes),
                              time_cell(one.election_seconds)});
    }
    std::vector<Quantity> shown = {Quantity::ballot, Quantity::key, Quantity::record};
    if (sweep.request.with_times) {
        shown.push_back(Quantity::time);
    }
    table.notes = notes_on(sweep, shown);
    table.drop_empty_columns();
    return table;
}

} // namespace ciphertally
