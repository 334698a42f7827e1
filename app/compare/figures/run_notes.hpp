#pragma once

#include "app/compare/run.hpp"
#include "app/text/message.hpp"

#include <algorithm>

// What the charts and the tables of runs have in common.

namespace ciphertally::compare {

/// A measurement, with the run that it comes from.
struct RunEntry {
    const Run* run = nullptr;
    const Measurement* one = nullptr;
    std::string source; ///< "run 2".
};

[[nodiscard]] std::vector<RunEntry> entries_of(std::span<const Run> runs);

/// With a dagger if it is for comparison only.
[[nodiscard]] std::string scheme_name(const Measurement& measurement);

/// The published time over the measured one, if there is one.
[[nodiscard]] std::optional<double> ratio_of(const Measurement& measurement);

/// "12%"; nothing for a single sample.
[[nodiscard]] std::optional<std::string> spread_text(const Measurement& measurement);

/// The machine and version of each run, each paper with its hardware, and the meaning of each mark that the entries'
/// times get.
[[nodiscard]] Messages notes_on_times(std::span<const RunEntry> entries);

/// The item's place, at the end if it is new.
template <typename Item>
std::size_t place_of(std::vector<Item>& items, const Item& item) {
    const auto place = static_cast<std::size_t>(std::ranges::find(items, item) - items.begin());
    if (place == items.size()) {
        items.push_back(item);
    }
    return place;
}

} // namespace ciphertally::compare
