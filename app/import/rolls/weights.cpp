#include "app/import/rolls/weights.hpp"

#include "app/import/tables/headings.hpp"
#include "app/input/numbers.hpp"
#include "app/input/refusal.hpp"

#include <algorithm>

namespace ciphertally::input {
namespace {

constexpr std::size_t most_decimals = 6;

struct Decimal {
    std::uint64_t whole;
    char sign;
    std::string_view fraction; ///< Without its final zeros.
    bool may_be_thousands;     ///< As in 1,200.
};

std::optional<Decimal> split_decimal(std::string_view text) {
    const std::size_t at = text.find_last_of(".,");
    if (at == std::string_view::npos || text.find(text[at]) != at ||
        text.find_first_not_of("0123456789", at + 1) != std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view fraction = text.substr(at + 1);
    const auto whole = cell_whole_number(std::string(text.substr(0, at + 1)) + '0');
    if (!whole) {
        return std::nullopt;
    }
    return Decimal{*whole, text[at], fraction.substr(0, fraction.find_last_not_of('0') + 1),
                   fraction.size() == 3 && *whole > 0 && *whole < 1000 && text[0] != '0'};
}

std::string_view without_percent(std::string_view text) {
    return text.ends_with('%') ? trimmed(text.substr(0, text.size() - 1)) : text;
}

} // namespace

void ScaleFinder::see(std::string_view cell) {
    const std::string text = visible_text(cell);
    all_percent_ = all_percent_ && text.ends_with('%');
    const auto decimal = split_decimal(without_percent(text));
    if (!decimal || decimal->fraction.empty() || decimal->fraction.size() > most_decimals) {
        return;
    }
    Sign& sign = decimal->sign == '.' ? point_ : comma_;
    sign.decimals = std::max(sign.decimals, decimal->fraction.size());
    if (!decimal->may_be_thousands || (is_workbook_ && decimal->sign == '.' && !text.ends_with('0'))) {
        sign.is_decimal = true;
        example_ = example_.empty() ? text : example_;
    }
}

WeightScale ScaleFinder::scale() const {
    const char only_sign = point_.is_decimal ? '.' : ',';
    return {std::max(point_.is_decimal ? point_.decimals : 0, comma_.is_decimal ? comma_.decimals : 0),
            point_.is_decimal != comma_.is_decimal ? only_sign : '\0', all_percent_};
}

std::uint64_t factor_of(const WeightScale& scale) {
    std::uint64_t factor = 1;
    for (std::size_t i = 0; i < scale.decimals; ++i) {
        factor *= 10;
    }
    return factor;
}

std::uint64_t scaled_weight(std::string_view cell, const WeightScale& scale) {
    const std::string visible = visible_text(cell);
    const std::string_view text = scale.in_percent ? without_percent(visible) : visible;
    const auto decimal = split_decimal(text);
    const bool is_decimal = decimal && (!decimal->may_be_thousands || decimal->sign == scale.decimal_sign);
    std::string fraction(is_decimal ? decimal->fraction : "");
    if (fraction.size() > scale.decimals) {
        refuse("the weight " + in_quotes(cell) + " has more than " + with_commas(most_decimals) +
               " decimals; round the weights, or multiply them all until they are whole");
    }
    fraction.resize(scale.decimals, '0');
    const std::uint64_t whole = is_decimal ? decimal->whole : cell_whole_number(text).value_or(0);
    const std::uint64_t weight =
        std::min(whole, limits::total_weight + 1) * factor_of(scale) + decimal_whole_number(fraction).value_or(0);
    if (weight == 0) {
        refuse("the weight must be a positive number, " + (cell.empty() ? "but is missing" : "not " + in_quotes(cell)));
    }
    if (weight > limits::total_weight) {
        refuse("the weight" +
               (scale.decimals > 0 ? ", times " + with_commas(factor_of(scale)) + " to make all whole," : "") +
               " is above " + with_commas(limits::total_weight) + ", which is the limit for all voters");
    }
    return weight;
}

} // namespace ciphertally::input
