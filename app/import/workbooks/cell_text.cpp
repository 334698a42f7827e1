#include "app/import/workbooks/cell_text.hpp"

#include "app/import/workbooks/package.hpp"
#include "app/text/escaping.hpp"

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cmath>
#include <fmt/core.h>

namespace ciphertally::input {
namespace {

bool is_whole(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

double stored_value(std::string_view stored) {
    double value = 0;
    const auto [end, failure] = std::from_chars(stored.data(), stored.data() + stored.size(), value);
    if (failure != std::errc() || end != stored.data() + stored.size() || !std::isfinite(value)) {
        refuse_damaged(in_quotes(stored) + " stands for a number");
    }
    return value;
}

std::string without_exponent(double magnitude) {
    const std::string scientific = fmt::format("{:.14e}", magnitude);
    const int exponent = std::stoi(scientific.substr(17));
    std::string digits = std::string(std::max(-exponent, 0), '0') + scientific[0] + scientific.substr(2, 14);
    const std::size_t point = std::max(exponent, 0) + 1;
    digits.resize(std::max(digits.find_last_not_of('0') + 1, point), '0');
    return digits.size() > point ? digits.insert(point, ".") : digits;
}

} // namespace

NumberFormat number_format(std::string_view code) {
    std::string signs; // Without quoted text, escaped characters, colours and locales.
    for (std::size_t at = 0; at < code.size() && code[at] != ';'; ++at) {
        if (code[at] == '"' || code[at] == '[') {
            at = std::min(code.find(code[at] == '"' ? '"' : ']', at + 1), code.size());
        } else if (code[at] == '\\' || code[at] == '_' || code[at] == '*') {
            ++at;
        } else {
            signs += code[at];
        }
    }
    const bool is_plain = signs.find_first_of(".%Ee") == std::string::npos;
    return {signs.find_first_of("yYmMdDhHsS") != std::string::npos && signs.find_first_of("0#") >= signs.find('.') &&
                signs != "Standard",
            is_plain ? static_cast<std::size_t>(std::ranges::count(signs, '0')) : 0};
}

std::string plain_number(std::string_view stored, std::size_t least_digits) {
    std::string text(stored);
    if (!is_whole(text)) {
        const double value = stored_value(stored);
        text = (value < 0 ? "-" : "") + without_exponent(std::abs(value));
    }
    const std::size_t width = std::min<std::size_t>(least_digits, 255);
    return is_whole(text) && text.size() < width ? std::string(width - text.size(), '0') + text : text;
}

std::string plain_date(std::string_view stored, bool counts_from_1904) {
    using namespace std::chrono;
    constexpr double last_day = 2'958'465; // Of the year 9999.
    const double serial = stored_value(stored);
    if (serial < 0 || serial > last_day) {
        return plain_number(stored);
    }
    const seconds elapsed(std::llround(serial * 86'400));
    const days whole = floor<days>(elapsed);
    const hh_mm_ss clock(elapsed - whole);
    std::string time =
        fmt::format("{:02}:{:02}:{:02}", clock.hours().count(), clock.minutes().count(), clock.seconds().count());
    if (whole == days(0)) {
        return time;
    }
    // Day 60 is 29 February 1900, which never was.
    const sys_days origin = counts_from_1904 ? 1904y / 1 / 1 : 1899y / 12 / (serial < 60 ? 31 : 30);
    const year_month_day date(origin + whole);
    return plain_stamp(fmt::format("{:04}-{:02}-{:02}T{}", static_cast<int>(date.year()),
                                   static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()), time));
}

std::string plain_stamp(std::string stamp) {
    stamp.resize(std::min(stamp.find('.'), stamp.size()));
    std::ranges::replace(stamp, 'T', ' ');
    return stamp.ends_with(" 00:00:00") ? stamp.substr(0, stamp.find(' ')) : stamp;
}

} // namespace ciphertally::input
