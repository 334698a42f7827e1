#include "crypto/schemes/options.hpp"

#include <algorithm>
#include <charconv>
#include <functional>
#include <set>

namespace ciphertally {
namespace {

[[noreturn]] void reject(const std::string& message) {
    throw Error(ErrorCode::invalid_input, message);
}

template <typename Items, typename Name = std::identity>
std::string listed(const Items& items, Name name = {}) {
    std::string text;
    for (const auto& item : items) {
        text += (text.empty() ? "" : ", ") + std::invoke(name, item);
    }
    return text;
}

std::size_t level_index(std::size_t security) {
    const auto* level = std::ranges::find(security_levels, security);
    if (level == security_levels.end()) {
        reject("there is no security level " + std::to_string(security) + "; choose 112, 128, 192 or 256");
    }
    return level - security_levels.begin();
}

const CatalogueEntry& entry_named(std::string_view name) {
    const auto entry = std::ranges::find(catalogue(), name, &CatalogueEntry::name);
    if (entry == catalogue().end()) {
        reject("there is no scheme \"" + std::string(name) + "\"; choose one of " +
               listed(catalogue(), &CatalogueEntry::name));
    }
    return *entry;
}

std::optional<std::size_t> whole_number(std::string_view text) {
    std::size_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

std::optional<Integer> long_whole_number(std::string_view text) {
    const bool is_hex = text.starts_with("0x");
    const std::string digits(text.substr(is_hex ? 2 : 0));
    if (digits.empty() || digits.size() > longest_option_bits ||
        digits.find_first_not_of(is_hex ? "0123456789abcdefABCDEF" : "0123456789") != std::string::npos) {
        return std::nullopt;
    }
    Integer value(digits, is_hex ? 16 : 10);
    return bit_length(value) <= longest_option_bits ? std::optional(std::move(value)) : std::nullopt;
}

std::string checked_value(const OptionSpec& spec, const std::string& value) {
    if (std::ranges::find(spec.words, value) != spec.words.end()) {
        return value;
    }
    std::vector<std::string> allowed = spec.words;
    if (spec.most == any_length) {
        if (const auto number = long_whole_number(value); number && *number >= spec.least) {
            return number->get_str();
        }
        allowed.push_back("a number from " + std::to_string(spec.least) + " up, of at most " +
                          std::to_string(longest_option_bits) + " bits");
    } else if (spec.most > 0) {
        if (const auto number = whole_number(value); number && *number >= spec.least && *number <= spec.most) {
            return std::to_string(*number);
        }
        allowed.push_back("a number from " + std::to_string(spec.least) + " to " + std::to_string(spec.most));
    }
    reject("the option " + spec.name + " cannot be \"" + value + "\"; it takes " + listed(allowed));
}

std::string trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(' ');
    return first == std::string_view::npos ? ""
                                           : std::string(text.substr(first, text.find_last_not_of(' ') + 1 - first));
}

} // namespace

std::size_t modulus_bits(std::size_t security) {
    return std::array<std::size_t, 4>{2048, 3072, 7680, 15360}.at(level_index(security));
}

std::size_t discriminant_bits(std::size_t security) {
    return std::array<std::size_t, 4>{1348, 1828, 3598, 5972}.at(level_index(security));
}

bool Choice::is(std::string_view option, std::string_view word) const {
    const auto found = options.find(option);
    return found != options.end() && found->second == word;
}

std::size_t Choice::number(std::string_view option) const {
    const auto found = options.find(option);
    return found == options.end() ? 0 : whole_number(found->second).value_or(0);
}

Integer long_number(const Choice& choice, std::string_view option) {
    const auto found = choice.options.find(option);
    return found == choice.options.end() ? 0 : long_whole_number(found->second).value_or(0);
}

std::string Choice::text() const {
    std::string text = name;
    const std::vector<OptionSpec>& specs = entry_named(name).options;
    for (const auto& [option, value] : options) {
        const auto spec = std::ranges::find(specs, option, &OptionSpec::name);
        if (spec == specs.end() || spec->fallback != value) {
            text += "," + option + "=" + value;
        }
    }
    return text;
}

Choice parse_choice(std::string_view text, std::size_t security) {
    level_index(security);
    std::size_t comma = text.find(',');
    const CatalogueEntry& entry = entry_named(trimmed(text.substr(0, comma)));
    Choice choice{entry.name, security, {}};
    for (const OptionSpec& spec : entry.options) {
        choice.options[spec.name] = spec.fallback;
    }
    std::set<std::string> given;
    while (comma != std::string_view::npos) {
        text.remove_prefix(comma + 1);
        comma = text.find(',');
        const std::string_view setting = text.substr(0, comma);
        const std::size_t equals = setting.find('=');
        const std::string name = trimmed(setting.substr(0, equals));
        const auto spec = std::ranges::find(entry.options, name, &OptionSpec::name);
        if (spec == entry.options.end()) {
            reject(entry.name + " has no option \"" + name + "\"; " +
                   (entry.options.empty() ? "it takes none" : "it takes " + listed(entry.options, &OptionSpec::name)));
        }
        if (!given.insert(name).second) {
            reject("the option " + name + " is given twice");
        }
        choice.options[name] =
            checked_value(*spec, equals == std::string_view::npos ? "yes" : trimmed(setting.substr(equals + 1)));
    }
    return choice;
}

SchemePointer make_scheme(const Choice& choice) {
    return entry_named(choice.name).make(choice);
}

} // namespace ciphertally
