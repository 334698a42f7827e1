#include "app/text/words.hpp"

#include <vector>

namespace ciphertally {

std::string counted(std::uint64_t number, std::string_view noun) {
    return with_commas(number) + " " + std::string(noun) + (number == 1 ? "" : "s");
}

std::string listed(std::span<const std::string> items) {
    std::string text;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i > 0) {
            text += i + 1 == items.size() ? " and " : ", ";
        }
        text += items[i];
    }
    return text;
}

std::vector<std::string> lines_of(std::string_view text) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        if (end > 0) {
            lines.emplace_back(text.substr(0, end));
        }
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return lines;
}

std::string capitalised(std::string text) {
    if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') {
        text.front() = static_cast<char>(text.front() - 'a' + 'A');
    }
    return text;
}

std::string as_sentence(std::string_view message) {
    return capitalised(std::string(message)) + (message.ends_with('.') ? "" : ".");
}

} // namespace ciphertally
