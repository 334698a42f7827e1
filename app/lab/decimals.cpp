#include "app/lab/decimals.hpp"

#include "app/text/reasons/lab.hpp"

namespace ciphertally::lab {

Integer parse_integer(std::string_view text, const Message& what) {
    const std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0);
    if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) {
        reject(reason::lab_not_a_number(what, text));
    }
    if (digits.size() > most_digits) {
        reject(reason::lab_number_too_long(what, most_digits));
    }
    return Integer(std::string(text), 10);
}

Integer parse_natural(std::string_view text, const Message& what) {
    Integer number = parse_integer(text, what);
    if (number < 0) {
        reject(reason::lab_negative(what));
    }
    return number;
}

std::string decimal(const Integer& number, std::size_t most) {
    const std::string text = number.get_str();
    return text.size() <= most + 1 ? text : text.substr(0, most / 2) + "…" + text.substr(text.size() - most / 2);
}

std::string decimal(const Numbers& numbers, std::size_t most) {
    std::string text;
    for (const Integer& number : numbers) {
        text += (text.empty() ? "" : ", ") + decimal(number, most);
    }
    return numbers.size() == 1 ? text : "(" + text + ")";
}

std::string decimal(const PublicKey& key, const Ciphertext& ciphertext, std::size_t most) {
    std::string text;
    for (const Numbers& element : numbers_of(key, ciphertext)) {
        text += (text.empty() ? "" : "; ") + decimal(element, most);
    }
    return text;
}

} // namespace ciphertally::lab
