#include "app/import/tables/headings.hpp"

#include "app/text/names.hpp"

#include <algorithm>
#include <array>

namespace ciphertally::input {

std::string visible_text(std::string_view text) {
    // By first and last: those of one length sort as their code points do.
    static constexpr auto invisible = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"\xC2\xAD", "\xC2\xAD"},         // U+00AD
        {"\xD8\x9C", "\xD8\x9C"},         // U+061C
        {"\xE2\x80\x8B", "\xE2\x80\x8F"}, // U+200B to U+200F
        {"\xE2\x80\xAA", "\xE2\x80\xAE"}, // U+202A to U+202E
        {"\xE2\x81\xA0", "\xE2\x81\xA9"}, // U+2060 to U+2069
        {"\xEF\xBB\xBF", "\xEF\xBB\xBF"}, // U+FEFF
    });
    std::string visible;
    while (!text.empty()) {
        const auto starts_in = [&](const auto& range) {
            const std::string_view start = text.substr(0, range.first.size());
            return start >= range.first && start <= range.second;
        };
        const auto range =
            static_cast<unsigned char>(text[0]) < 0xC2 ? invisible.end() : std::ranges::find_if(invisible, starts_in);
        visible += range == invisible.end() ? text.substr(0, 1) : "";
        text.remove_prefix(range == invisible.end() ? 1 : std::min(range->first.size(), text.size()));
    }
    return std::string(trimmed(visible));
}

std::string heading_words(std::string_view heading) {
    const auto is_lower = [](char byte) { return byte >= 'a' && byte <= 'z'; };
    const auto is_upper = [](char byte) { return byte >= 'A' && byte <= 'Z'; };
    std::string words;
    char last = ' ';
    for (const char byte : visible_text(heading)) {
        const bool kept = is_lower(byte) || is_upper(byte) || (byte >= '0' && byte <= '9') || byte == '#' ||
                          static_cast<unsigned char>(byte) >= 0x80;
        if (is_lower(last) && is_upper(byte)) {
            words += ' ';
        }
        words += kept ? byte : ' ';
        last = byte;
    }
    return folded_name(words);
}

std::string heading_key(std::string_view heading) {
    std::string key = heading_words(heading);
    std::erase(key, ' ');
    return key;
}

bool is_among(std::string_view word, std::string_view list) {
    for (std::size_t at = 0; at < list.size();) {
        const std::size_t end = std::min(list.find(' ', at), list.size());
        if (list.substr(at, end - at) == word) {
            return true;
        }
        at = end + 1;
    }
    return false;
}

bool labels_sums(std::string_view cell) {
    const bool may =
        cell.size() >= 3 && cell.size() <= 12 && std::string_view("TtSsGgRr").find(cell[0]) != std::string_view::npos;
    return may && is_among(heading_key(cell),
                           "total totals grandtotal subtotal sum summe gesamt totaal totale totaux somme razem");
}

} // namespace ciphertally::input
