#include "app/import/text.hpp"

#include "app/import/limits.hpp"
#include "crypto/arithmetic/error.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

namespace ciphertally {
namespace {

constexpr std::int32_t stray_byte = -1;

struct Character {
    std::int32_t code = stray_byte;
    std::size_t size = 1;
};

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// The text must not be empty.
Character first_character(std::string_view text) {
    if (static_cast<unsigned char>(text[0]) < 0x80) {
        return {text[0], 1};
    }
    utf8proc_int32_t code = 0;
    const auto size = utf8proc_iterate(bytes_of(text), std::ssize(text), &code);
    return size > 0 ? Character{code, static_cast<std::size_t>(size)} : Character{};
}

/// Where the character that holds this byte starts.
std::size_t character_start(std::string_view text, std::size_t at) {
    for (int steps = 0; steps < 3 && at > 0 && (static_cast<unsigned char>(text[at]) & 0xC0U) == 0x80; ++steps) {
        --at;
    }
    return at;
}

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

bool steers_terminal(std::int32_t code) {
    const bool control = code < 0x20 || (code >= 0x7F && code <= 0x9F);
    const bool line_or_direction = code == 0x061C || code == 0x200E || code == 0x200F ||
                                   (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return control || line_or_direction;
}

std::string hex_escape(char kind, std::uint32_t value, int digits) {
    std::string escape{'\\', kind};
    while (digits-- > 0) {
        escape += "0123456789abcdef"[(value >> (4 * digits)) & 15U];
    }
    return escape;
}

std::string composed(std::string_view text, int options) {
    // Composing takes quadratic time at worst, and cannot bring text this long within the limit for a name.
    if (text.size() > 4 * limits::name_bytes && is_utf8(text)) {
        return std::string(text);
    }
    utf8proc_uint8_t* mapped = nullptr;
    const auto size = utf8proc_map(bytes_of(text), std::ssize(text), &mapped,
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

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const Character next = first_character(text);
        if (!steers_terminal(next.code)) {
            shown += text.substr(0, next.size);
        } else if (next.size == 1) {
            shown += hex_escape('x', static_cast<unsigned char>(text[0]), 2);
        } else {
            shown += hex_escape('u', static_cast<std::uint32_t>(next.code), 4);
        }
        text.remove_prefix(next.size);
    }
    return shown;
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 80;
    if (text.size() <= longest) {
        return '"' + printable(text) + '"';
    }
    return '"' + printable(text.substr(0, character_start(text, longest))) + "...\"";
}

std::string with_commas(std::uint64_t number) {
    std::string digits = std::to_string(number);
    for (std::size_t at = digits.size(); at > 3;) {
        at -= 3;
        digits.insert(at, 1, ',');
    }
    return digits;
}

std::size_t display_width(std::string_view text) {
    std::size_t width = 0;
    while (!text.empty()) {
        const Character next = first_character(text);
        width += next.code == stray_byte ? 1 : static_cast<std::size_t>(utf8proc_charwidth(next.code));
        text.remove_prefix(next.size);
    }
    return width;
}

std::string csv_cell(std::string_view text) {
    // Spreadsheets skip leading spaces, and some take the full-width signs for the plain ones.
    static constexpr std::array formula_signs{"=", "+", "-", "@", "\uFF1D", "\uFF0B", "\uFF0D", "\uFF20"};
    const std::string_view start = trimmed(text);
    const bool formula = text.starts_with('\t') || text.starts_with('\r') ||
                         std::ranges::any_of(formula_signs, [&](const char* sign) { return start.starts_with(sign); });
    std::string cell = formula ? "'" : "";
    if (text.find_first_of(",\"\r\n") == std::string_view::npos) {
        return cell.append(text);
    }
    for (const char byte : text) {
        cell.append(byte == '"' ? 2 : 1, byte);
    }
    return '"' + cell + '"';
}

std::string html_escaped(std::string_view text) {
    static constexpr std::string_view markup = "&<>\"'";
    static constexpr std::array entities{"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
    std::string escaped;
    for (const char byte : text) {
        if (const std::size_t which = markup.find(byte); which != std::string_view::npos) {
            escaped += entities.at(which);
        } else {
            escaped += byte;
        }
    }
    return escaped;
}

} // namespace ciphertally
