#include "app/text/names.hpp"

#include "app/text/characters.hpp"
#include "crypto/arithmetic/error.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>

namespace ciphertally {
namespace {

using namespace characters;

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

bool is_space(std::int32_t code) {
    if (code < 0x80) {
        return code == ' ' || (code >= '\t' && code <= '\r');
    }
    return code == 0x200B || code == 0xFEFF || utf8proc_category(code) == UTF8PROC_CATEGORY_ZS;
}

/// The ASCII character for which a word processor or an East Asian keyboard puts this one. Others stay as they are.
std::int32_t as_typed(std::int32_t code) {
    if (code >= 0xFF01 && code <= 0xFF5E) {
        return code - 0xFF01 + '!';
    }
    if (code >= 0x2010 && code <= 0x2014) {
        return '-';
    }
    if (code == 0x2018 || code == 0x2019) {
        return '\'';
    }
    return code == 0x201C || code == 0x201D ? '"' : code;
}

std::string composed(std::string_view text, int options) {
    // Composing takes quadratic time at worst, and cannot bring text this long within the limit for a name.
    if (text.size() > 4 * most_name_bytes && is_utf8(text)) {
        return std::string(text);
    }
    utf8proc_uint8_t* mapped = nullptr;
    const auto size = utf8proc_map(units_of(text), std::ssize(text), &mapped,
                                   static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE | UTF8PROC_COMPOSE));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
    require(size >= 0, ErrorCode::invalid_input, "a name is not valid UTF-8");
    return {reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(size)};
}

} // namespace

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        const Character next = first_character(text);
        if (next.code == stray_byte) {
            return false;
        }
        text.remove_prefix(next.size);
    }
    return true;
}

std::string_view trimmed(std::string_view text) {
    const auto is_visible_ascii = [](unsigned char byte) { return byte > ' ' && byte < 0x80; };
    if (text.empty() || (is_visible_ascii(text.front()) && is_visible_ascii(text.back()))) {
        return text;
    }
    while (!text.empty() && is_space(first_character(text).code)) {
        text.remove_prefix(first_character(text).size);
    }
    while (!text.empty()) {
        const std::size_t start = character_start(text, text.size() - 1);
        const Character last = first_character(text.substr(start));
        if (!is_space(last.code) || start + last.size != text.size()) {
            break;
        }
        text.remove_suffix(last.size);
    }
    return text;
}

std::string clean_name(std::string_view text) {
    text = trimmed(text);
    return is_ascii(text) ? std::string(text) : composed(text, 0);
}

std::optional<std::size_t> find_name(const std::vector<std::string>& names, std::string_view typed) {
    if (const auto exact = std::ranges::find(names, clean_name(typed)); exact != names.end()) {
        return exact - names.begin();
    }
    const std::string folded = folded_name(typed);
    if (std::ranges::count(names, folded, folded_name) != 1) {
        return std::nullopt;
    }
    return std::ranges::find(names, folded, folded_name) - names.begin();
}

std::string folded_name(std::string_view text) {
    std::string folded;
    for (text = trimmed(text); !text.empty();) {
        const Character next = first_character(text);
        const std::int32_t code = as_typed(next.code);
        if (is_space(code)) {
            folded += folded.ends_with(' ') ? "" : " ";
        } else if (code >= 0 && code < 0x80) {
            folded += static_cast<char>(code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code);
        } else {
            folded += text.substr(0, next.size);
        }
        text.remove_prefix(next.size);
    }
    return is_ascii(folded) || !is_utf8(folded) ? folded : composed(folded, UTF8PROC_CASEFOLD);
}

} // namespace ciphertally
