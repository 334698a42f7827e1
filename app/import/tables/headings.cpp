#include "app/import/tables/headings.hpp"

#include "app/text/names.hpp"

#include <algorithm>

namespace ciphertally::input {

std::string heading_words(std::string_view heading) {
    const auto is_lower = [](char byte) { return byte >= 'a' && byte <= 'z'; };
    const auto is_upper = [](char byte) { return byte >= 'A' && byte <= 'Z'; };
    std::string words;
    char last = ' ';
    for (const char byte : heading) {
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
        cell.size() >= 3 && cell.size() <= 12 && std::string_view("TtSsGg").find(cell[0]) != std::string_view::npos;
    return may && is_among(heading_key(cell), "total totals grandtotal subtotal sum summe gesamt");
}

} // namespace ciphertally::input
