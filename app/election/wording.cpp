#include "app/election/wording.hpp"

#include <charconv>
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

std::string trustees_named(std::span<const std::size_t> numbers) {
    std::vector<std::string> items;
    for (const std::size_t number : numbers) {
        items.push_back(std::to_string(number));
    }
    return (items.size() == 1 ? "trustee " : "trustees ") + listed(items);
}

std::string as_sentence(std::string_view message) {
    std::string sentence(message);
    if (!sentence.empty() && sentence.front() >= 'a' && sentence.front() <= 'z') {
        sentence.front() = static_cast<char>(sentence.front() - 'a' + 'A');
    }
    return sentence.ends_with('.') ? sentence : sentence + ".";
}

std::optional<std::pair<std::size_t, std::size_t>> parse_fraction(std::string_view text) {
    std::pair<std::size_t, std::size_t> numbers;
    const char* const begin = text.data();
    const char* const end = begin + text.size();
    const auto first = std::from_chars(begin, end, numbers.first);
    if (first.ec != std::errc() || first.ptr == end || *first.ptr != '/') {
        return std::nullopt;
    }
    const auto second = std::from_chars(first.ptr + 1, end, numbers.second);
    return second.ec == std::errc() && second.ptr == end ? std::optional(numbers) : std::nullopt;
}

} // namespace ciphertally
