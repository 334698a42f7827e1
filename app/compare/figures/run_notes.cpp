#include "app/compare/figures/run_notes.hpp"

#include "app/compare/doubts.hpp"
#include "app/compare/papers.hpp"
#include "app/text/numbers.hpp"
#include "app/text/reasons/comparison.hpp"

#include <cmath>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ciphertally::compare {
namespace {

Messages papers_of(std::span<const RunEntry> entries) {
    std::map<std::string, std::vector<std::string>> sources;
    for (const RunEntry& entry : entries) {
        if (ratio_of(*entry.one) && !entry.run->paper.empty()) {
            place_of(sources[entry.run->paper], entry.one->published->source);
        }
    }
    Messages notes;
    for (const auto& [name, tables] : sources) {
        const Paper& paper = paper_named(name);
        notes.push_back(
            reason::published_origin(paper.title, fmt::format("{}", fmt::join(tables, "; ")), paper.hardware));
    }
    if (!notes.empty()) {
        notes.push_back(reason::ratio_meaning());
    }
    return notes;
}

/// The machine and version of each run.
Messages origins_of(std::span<const RunEntry> entries) {
    Messages origins;
    while (!entries.empty()) {
        const RunEntry& first = entries.front();
        std::size_t threads = 0;
        for (; !entries.empty() && entries.front().run == first.run; entries = entries.subspan(1)) {
            threads = std::max(threads, entries.front().one->threads);
        }
        const Machine& machine = first.run->machine;
        origins.push_back(reason::run_origin(first.source, machine.cpu, machine.vector_level, threads, machine.version,
                                             machine.date.substr(0, machine.date.find('T'))));
    }
    return origins;
}

} // namespace

std::vector<RunEntry> entries_of(std::span<const Run> runs) {
    std::vector<RunEntry> entries;
    for (const Run& run : runs) {
        for (const Measurement& one : run.measurements) {
            entries.push_back({&run, &one, runs.size() > 1 ? "run " + std::to_string(run.number) : "measured"});
        }
    }
    return entries;
}

std::string scheme_name(const Measurement& measurement) {
    return measurement.scheme + (measurement.standing.fit_for_elections ? "" : "†");
}

std::optional<double> ratio_of(const Measurement& measurement) {
    const std::optional<Published>& published = measurement.published;
    return published && published->seconds > 0 ? std::optional(published->seconds / measurement.seconds) : std::nullopt;
}

std::optional<std::string> spread_text(const Measurement& measurement) {
    if (measurement.samples <= 1) {
        return std::nullopt;
    }
    return with_commas(std::llround(std::min(100 * measurement.spread(), 1e9))) + "%";
}

Messages notes_on_times(std::span<const RunEntry> entries) {
    Messages notes = origins_of(entries);
    std::ranges::move(papers_of(entries), std::back_inserter(notes));
    std::vector<Noise> doubts;
    for (const RunEntry& entry : entries) {
        std::ranges::copy(doubts_about(*entry.one, *entry.run), std::back_inserter(doubts));
    }
    std::ranges::move(explanations_of(doubts), std::back_inserter(notes));
    if (std::ranges::any_of(entries, [](const RunEntry& entry) { return !entry.one->standing.fit_for_elections; })) {
        notes.push_back(reason::unfit_marked());
    }
    return notes;
}

} // namespace ciphertally::compare
