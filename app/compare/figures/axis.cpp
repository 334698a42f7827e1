#include "app/compare/figures/axis.hpp"

#include "app/text/numbers.hpp"

#include <cmath>
#include <fmt/format.h>
#include <tuple>

namespace ciphertally {
namespace {

constexpr double widest_linear_range = 10;
constexpr double most_steps = 7;

/// Each suffix stands for a thousand times the one before.
std::string with_prefix(double value, std::initializer_list<const char*> suffixes) {
    const auto* suffix = suffixes.begin();
    for (; value >= 999.5 && suffix + 1 != suffixes.end(); ++suffix) {
        value /= 1000;
    }
    return (value >= 999.5 ? number_text(value) : fmt::format("{:.3g}", value)) + *suffix;
}

/// The powers of ten in a range, and their doubles and fivefolds if it is short.
std::vector<double> round_values(double least, double most) {
    const bool is_short = most <= 1000 * least;
    std::vector<double> values;
    for (auto power = static_cast<int>(std::floor(std::log10(least))); std::pow(10.0, power) <= most; ++power) {
        for (const double factor : {1, 2, 5}) {
            const double value = factor * std::pow(10.0, power);
            if ((is_short || factor == 1) && value >= least && value <= most) {
                values.push_back(value);
            }
        }
    }
    return values;
}

} // namespace

double Axis::share_of(double value) const {
    return is_logarithmic ? std::log(value / least) / std::log(most / least) : (value - least) / (most - least);
}

double Axis::value_at(double share) const {
    return is_logarithmic ? least * std::pow(most / least, share) : std::lerp(least, most, share);
}

std::string Axis::text_of(double value) const {
    const auto whole = static_cast<std::uint64_t>(std::llround(std::min(value, 1e18)));
    switch (unit) {
    case Unit::seconds:
        return duration_text(value);
    case Unit::bytes:
        return size_text(whole);
    case Unit::rate:
        return number_text(value);
    default:
        return with_commas(whole);
    }
}

std::string Axis::tick_text(double tick) const {
    if (tick == 0) {
        return "0";
    }
    if (unit == Unit::seconds) {
        return with_prefix(tick / 1e-9, {" ns", " µs", " ms", " s"});
    }
    if (unit == Unit::bytes) {
        return with_prefix(tick, {" B", " kB", " MB", " GB", " TB"});
    }
    return unit == Unit::bits ? text_of(tick) : with_prefix(tick, {"", "k", "M", "G"});
}

void Axis::fit_results(const std::set<double>& values) {
    const double low = *values.begin();
    const double high = *values.rbegin();
    is_logarithmic = high > widest_linear_range * low;
    if (is_logarithmic) {
        least = round_values(low / 13, low / 1.3).back();
        most = high * 1.3;
        ticks = round_values(least, most);
        return;
    }
    least = 0;
    most = high * 1.05;
    const double decade = std::pow(10.0, std::floor(std::log10(most / most_steps)));
    double step = 10 * decade;
    for (const double factor : {5, 2, 1}) {
        step = most / (factor * decade) <= most_steps ? factor * decade : step;
    }
    ticks.clear();
    for (int i = 0; i * step <= most; ++i) {
        ticks.push_back(i * step);
    }
}

void Axis::fit_settings(const std::set<double>& values) {
    constexpr double margin = 0.03;
    is_logarithmic = unit != Unit::level;
    least = *values.begin();
    most = std::max(*values.rbegin(), least * 1.1);
    ticks = unit == Unit::count ? round_values(least, most) : std::vector(values.begin(), values.end());
    std::tie(least, most) = std::pair(value_at(-margin), value_at(1 + margin));
}

} // namespace ciphertally
