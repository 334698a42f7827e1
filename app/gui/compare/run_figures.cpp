#include "app/gui/compare/run_figures.hpp"

#include "app/gui/parts/text.hpp"

#include <QCoreApplication>

#include <set>

namespace ciphertally::gui {
namespace {

struct Figures {
    Q_DECLARE_TR_FUNCTIONS(Figures)
};

std::vector<Measurement> measurements_of(const Run& run, Operation operation) {
    std::vector<Measurement> found;
    std::ranges::copy_if(run.measurements, std::back_inserter(found),
                         [&](const Measurement& one) { return one.operation == operation; });
    return found;
}

QString level_text(const Measurement& one) {
    return Figures::tr("level %1").arg(one.security);
}

QString message_size_text(const Measurement& one) {
    return Figures::tr("%1-bit").arg(one.message_bits);
}

Cell bytes_cell(std::size_t bytes) {
    return bytes == 0 ? Cell() : Cell{bytes_text(static_cast<double>(bytes)), static_cast<double>(bytes)};
}

Cell time_cell(double seconds) {
    return seconds > 0 ? Cell{duration_text(seconds), seconds} : Cell();
}

} // namespace

std::vector<Bar> bars_of(const Run& run, Operation operation) {
    std::vector<Measurement> found = measurements_of(run, operation);
    std::ranges::stable_sort(found, {}, [](const Measurement& one) { return std::pair(one.security, one.seconds); });
    const auto varies = [&](auto field) {
        return std::ranges::any_of(found, [&](const Measurement& one) { return one.*field != found.front().*field; });
    };
    std::vector<Bar> bars;
    for (const Measurement& one : found) {
        QStringList name = {shown(one.scheme)};
        if (varies(&Measurement::security)) {
            name << level_text(one);
        }
        if (varies(&Measurement::message_bits) && !uses_ballots(operation)) {
            name << message_size_text(one);
        }
        const bool is_unfit = !one.standing.fit_for_elections;
        bars.push_back({name.join(" · "), one.per_second(),
                        is_unfit ? Figures::tr("%1 (not for elections)").arg(figure_text(one.per_second()))
                                 : figure_text(one.per_second()),
                        is_unfit, one.high_seconds > 0 ? 1 / one.high_seconds : 0,
                        one.low_seconds > 0 ? 1 / one.low_seconds : 0});
    }
    return bars;
}

std::vector<Curve> curves_of(const Run& run, Operation operation, Against against) {
    const auto x_of = [against](const Measurement& one) {
        return against == Against::security ? one.security : one.message_bits;
    };
    std::vector<Measurement> found = measurements_of(run, operation);
    std::erase_if(found, [&](const Measurement& one) { return x_of(one) == 0; });
    std::ranges::stable_sort(found, {}, x_of);
    // A scheme with two measurements at one x gets a curve for each value of the other setting.
    std::set<std::pair<std::string, std::size_t>> seen;
    std::set<std::string> forked;
    for (const Measurement& one : found) {
        if (!seen.emplace(one.scheme, x_of(one)).second) {
            forked.insert(one.scheme);
        }
    }
    std::vector<Curve> curves;
    for (const Measurement& one : found) {
        QString name = shown(one.scheme);
        if (forked.contains(one.scheme)) {
            name += " · " + (against == Against::security ? message_size_text(one) : level_text(one));
        }
        const auto curve = std::ranges::find(curves, name, &Curve::name);
        (curve == curves.end() ? curves.emplace_back(Curve{name}) : *curve)
            .points.emplace_back(static_cast<double>(x_of(one)), one.per_second());
    }
    if (std::ranges::none_of(curves, [](const Curve& curve) { return curve.points.size() > 1; })) {
        curves.clear();
    }
    return curves;
}

Cell standing_cell(const Standing& standing) {
    if (!standing.fit_for_elections) {
        return {Figures::tr("✗ Comparison only"), {}, Tone::warning, shown(standing.explanation)};
    }
    return {standing.trusts_key_maker ? Figures::tr("✓ Trusts key maker") : Figures::tr("✓ Fit"),
            {},
            Tone::plain,
            shown(standing.explanation)};
}

void fill_with_measurements(Table& table, const Run& run) {
    QStringList headings = {Figures::tr("Scheme"), Figures::tr("Level"),      Figures::tr("Operation"),
                            Figures::tr("Bits"),   Figures::tr("Per second"), Figures::tr("Spread"),
                            Figures::tr("Each"),   Figures::tr("Ciphertext"), Figures::tr("Key"),
                            Figures::tr("Ballot"), Figures::tr("Tables"),     Figures::tr("Standing")};
    constexpr int published_column = 7;
    const bool has_published =
        std::ranges::any_of(run.measurements, [](const Measurement& one) { return one.published.has_value(); });
    if (has_published) {
        headings.insert(published_column, Figures::tr("In the paper"));
    }
    std::vector<Cells> rows;
    for (const Measurement& one : run.measurements) {
        Cells& cells =
            rows.emplace_back(Cells{{shown(one.scheme)},
                                    number_cell(one.security),
                                    {shown(name_of(one.operation)), {}, Tone::plain, shown(meaning_of(one.operation))},
                                    number_cell(one.message_bits),
                                    {figure_text(one.per_second()), one.per_second()},
                                    {QString::number(100 * one.spread(), 'f', 0) + '%', one.spread()},
                                    time_cell(one.seconds),
                                    bytes_cell(one.ciphertext_bytes),
                                    bytes_cell(one.key_bytes),
                                    bytes_cell(one.ballot_bytes),
                                    time_cell(one.table_seconds),
                                    standing_cell(one.standing)});
        if (has_published) {
            Cell published = time_cell(one.published ? one.published->seconds : 0);
            published.tip = one.published ? shown(one.published->source) : QString();
            cells.insert(cells.begin() + published_column, published);
        }
    }
    table.fill(headings, std::move(rows), -1);
}

} // namespace ciphertally::gui
