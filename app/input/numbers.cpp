#include "app/input/numbers.hpp"

#include "app/input/refusal.hpp"
#include "app/text/escaping.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

namespace ciphertally::input {
namespace {

bool is_digits(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, [](char byte) { return byte >= '0' && byte <= '9'; });
}

std::uint64_t value_of_digits(std::string_view digits) {
    std::uint64_t value = std::numeric_limits<std::uint64_t>::max();
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return value;
}

/// The digits of a number with `separator` between all its thousands, or nothing.
std::optional<std::string> ungrouped(std::string_view text, std::string_view separator) {
    const std::size_t first = text.find(separator);
    if (first == 0 || first > 3 || text[0] == '0') {
        return std::nullopt;
    }
    std::string digits(text.substr(0, first));
    for (text.remove_prefix(first); text.starts_with(separator) && text.size() >= separator.size() + 3;) {
        digits += text.substr(separator.size(), 3);
        text.remove_prefix(separator.size() + 3);
    }
    const bool zero_fraction = text.size() > 1 && (text[0] == '.' || text[0] == ',') && !text.starts_with(separator) &&
                               text.find_first_not_of('0', 1) == std::string_view::npos;
    return is_digits(digits) && (text.empty() || zero_fraction) ? std::optional(digits) : std::nullopt;
}

} // namespace

std::optional<std::uint64_t> decimal_whole_number(std::string_view text) {
    std::int64_t exponent = 0;
    if (const std::size_t e = text.find_first_of("eE"); e != std::string_view::npos) {
        std::string_view power = text.substr(e + 1);
        const bool negative = power.starts_with('-');
        power.remove_prefix(negative || power.starts_with('+') ? 1 : 0);
        if (!is_digits(power) || power.size() > 3) {
            return std::nullopt;
        }
        exponent = static_cast<std::int64_t>(value_of_digits(power)) * (negative ? -1 : 1);
        text = text.substr(0, e);
    }
    std::string digits(text);
    if (const std::size_t point = digits.find('.'); point != std::string_view::npos) {
        digits.erase(point, 1);
        exponent -= static_cast<std::int64_t>(digits.size() - point);
    }
    if (!is_digits(digits)) {
        return std::nullopt;
    }
    for (; exponent < 0 && digits.ends_with('0'); ++exponent) {
        digits.pop_back();
    }
    if (digits.empty()) {
        return 0;
    }
    if (exponent < 0) {
        return std::nullopt;
    }
    return value_of_digits(digits.append(static_cast<std::size_t>(exponent), '0'));
}

std::optional<std::uint64_t> cell_whole_number(std::string_view text) {
    if (is_digits(text)) {
        return value_of_digits(text);
    }
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    for (const std::string_view separator : {",", ".", " ", "'", "\u00A0", "\u202F", "\u2009", "\u2019"}) {
        if (const auto digits = ungrouped(text, separator)) {
            if ((separator == "," || separator == ".") && digits->size() + 1 == text.size()) {
                refuse(in_quotes(text) + " may have a decimal sign or a thousands separator; write the number with "
                                         "digits only");
            }
            return value_of_digits(*digits);
        }
    }
    std::string decimal(text);
    std::ranges::replace(decimal, ',', '.');
    return decimal_whole_number(decimal);
}

std::uint64_t required_mark(std::string_view text) {
    const auto mark = cell_whole_number(text);
    if (!mark) {
        refuse("the mark " + in_quotes(text) + " is not a whole number from 0 up");
    }
    return *mark;
}

std::string_view without_zero_fraction(std::string_view id) {
    const bool has_fraction = id.ends_with(".0") || id.ends_with(",0");
    return has_fraction && is_digits(id.substr(0, id.size() - 2)) ? id.substr(0, id.size() - 2) : id;
}

bool looks_numeric(std::string_view text) {
    text.remove_prefix(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
    return text.find_first_of("0123456789") != std::string_view::npos &&
           text.find_first_not_of("0123456789.,") == std::string_view::npos;
}

} // namespace ciphertally::input
