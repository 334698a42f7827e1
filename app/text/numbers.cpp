#include "app/text/numbers.hpp"

#include "app/text/names.hpp"
#include "crypto/arithmetic/integer.hpp"

#include <fmt/format.h>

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
    return fmt::format("{} {}", number_text(value / unit->size), unit->name);
}

} // namespace

std::string with_commas(std::uint64_t number) {
    return fmt::format("{}", fmt::group_digits(number));
}

std::string percent_text(std::uint64_t part, std::uint64_t whole) {
    const std::uint64_t tenths = whole == 0 ? 0 : Integer((Integer(part) * 2000 / whole + 1) / 2).get_ui();
    return fmt::format("{}.{}%", tenths / 10, tenths % 10);
}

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
    return bytes < 1000 ? fmt::format("{} B", bytes) : in_best_unit(static_cast<double>(bytes), units);
}

std::string number_text(double number) {
    if (!(number > 0)) {
        return "0";
    }
    if (number >= 99.95) {
        return with_commas(std::llround(std::min(number, 1e18)));
    }
    // The factor makes 9.996 count as the 10.0 that it rounds to.
    const int decimals = std::min(12, 2 - static_cast<int>(std::floor(std::log10(number / 0.9995))));
    return fmt::format("{:.{}f}", number, decimals);
}

std::optional<std::pair<std::size_t, std::size_t>> parse_fraction(std::string_view text) {
    std::pair<std::size_t, std::size_t> numbers;
    const char* const begin = text.data();
    const char* const end = begin + text.size();
    const auto first = std::from_chars(begin, end, numbers.first);
    if (first.ec != std::errc() || first.ptr == end || *first.ptr != '/') {
        return std::nullopt;
    }
    const auto second = std::from_chars(first.ptr + 1, end, numbers.second);
    return second.ec == std::errc() && second.ptr == end ? std::optional(numbers) : std::nullopt;
}

std::optional<Digest> parse_hash(std::string_view text) {
    std::string hex = folded_name(text);
    std::erase_if(hex, [](char symbol) { return symbol == ' ' || symbol == '-'; });
    if (hex.size() != 2 * sizeof(Digest) || hex.find_first_not_of("0123456789abcdef") != std::string::npos) {
        return std::nullopt;
    }
    return digest_from_hex(hex);
}

} // namespace ciphertally
