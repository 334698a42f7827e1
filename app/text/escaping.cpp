#include "app/text/escaping.hpp"

#include "app/text/characters.hpp"
#include "app/text/names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace ciphertally {
namespace {

using namespace characters;

bool steers_terminal(std::int32_t code) {
    const bool control = code < 0x20 || (code >= 0x7F && code <= 0x9F);
    const bool line_or_direction = code == 0x061C || code == 0x200E || code == 0x200F ||
                                   (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return control || line_or_direction;
}

bool starts_formula(std::string_view text) {
    // Spreadsheets skip leading spaces, and some take the full-width signs for the plain ones.
    static constexpr std::array signs{"=", "+", "-", "@", "\uFF1D", "\uFF0B", "\uFF0D", "\uFF20"};
    const std::string_view start = trimmed(text);
    return std::ranges::any_of(signs, [&](const char* sign) { return start.starts_with(sign); });
}

} // namespace

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const Character next = first_character(text);
        if (!steers_terminal(next.code)) {
            shown += text.substr(0, next.size);
        } else if (next.size == 1) {
            shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(text[0]));
        } else {
            shown += fmt::format("\\u{:04x}", next.code);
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
    const bool formula = text.starts_with('\t') || text.starts_with('\r') || starts_formula(text);
    std::string cell = formula ? "'" : "";
    if (text.find_first_of(",;\t\"\r\n") == std::string_view::npos) {
        return cell.append(text);
    }
    for (const char byte : text) {
        cell.append(byte == '"' ? 2 : 1, byte);
    }
    return '"' + cell + '"';
}

std::string next_csv_cell(std::string_view text) {
    std::string guarded;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = std::min(text.find_first_of(";\t\r\n", at), text.size() - 1) + 1;
        const std::string_view part = text.substr(at, end - at);
        const bool formula =
            at > 0 && starts_formula(part.substr(std::min(part.find_first_not_of("\" "), part.size())));
        guarded.append(formula ? "'" : "").append(part);
        at = end;
    }
    return ',' + csv_cell(guarded);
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
