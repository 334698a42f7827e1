#include "app/compare/figures.hpp"

#include "app/import/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <span>

namespace ciphertally {
namespace {

struct Unit {
    const char* name;
    double size;
    double limit; ///< In this unit: from here on the next one reads better.
};

std::string in_best_unit(double value, std::span<const Unit> units) {
    const auto unit = std::find_if(units.begin(), units.end() - 1,
                                   [&](const Unit& candidate) { return value / candidate.size < candidate.limit; });
    return number_text(value / unit->size) + " " + unit->name;
}

} // namespace

std::string duration_text(double seconds) {
    constexpr std::array<Unit, 7> units = {{{"ns", 1e-9, 999.5},
                                            {"µs", 1e-6, 999.5},
                                            {"ms", 1e-3, 999.5},
                                            {"s", 1, 120},
                                            {"min", 60, 120},
                                            {"h", 3600, 48},
                                            {"days", 86'400, 0}}};
    return seconds > 0 ? in_best_unit(seconds, units) : "0 s";
}

std::string size_text(std::uint64_t bytes) {
    constexpr std::array<Unit, 4> units = {
        {{"kB", 1e3, 999.5}, {"MB", 1e6, 999.5}, {"GB", 1e9, 999.5}, {"TB", 1e12, 0}}};
    return bytes < 1000 ? std::to_string(bytes) + " B" : in_best_unit(static_cast<double>(bytes), units);
}

std::string number_text(double number) {
    if (!(number > 0)) {
        return "0";
    }
    if (number >= 99.95) {
        return with_commas(std::llround(std::min(number, 1e18)));
    }
    // The factor makes 9.996 count as the 10.0 that it rounds to. Unlike printf, to_chars ignores the window's locale.
    const int decimals = std::min(12, 2 - static_cast<int>(std::floor(std::log10(number / 0.9995))));
    std::array<char, 32> text{};
    return {text.data(),
            std::to_chars(text.data(), text.data() + text.size(), number, std::chars_format::fixed, decimals).ptr};
}

} // namespace ciphertally
