#pragma once

#include <set>
#include <string>
#include <vector>

namespace ciphertally {

struct Axis {
    enum class Unit { count, level, bits, bytes, seconds, rate };

    std::string title;
    Unit unit = Unit::count;
    bool is_logarithmic = false;
    double least = 0;
    double most = 1;
    std::vector<double> ticks;

    /// How far along the axis a value lies, from 0 to 1.
    [[nodiscard]] double share_of(double value) const;
    [[nodiscard]] double value_at(double share) const;

    /// With its unit, to about three digits.
    [[nodiscard]] std::string text_of(double value) const;
    /// The same for a round value, as short as it can be.
    [[nodiscard]] std::string tick_text(double tick) const;

    /// For what was found: from 0, unless the values lie so far apart that they need a logarithmic scale.
    void fit_results(const std::set<double>& values);
    /// For what was varied, with a tick at each level or size.
    void fit_settings(const std::set<double>& values);
};

} // namespace ciphertally
