#pragma once

#include "app/gui/parts/text.hpp"

#include <algorithm>
#include <utility>

namespace ciphertally::gui {

/// Puts each value in the place of the next {name}. Braces in a value stay as they are.
[[nodiscard]] QString with_values(std::string_view wording, std::initializer_list<QString> values);

/// A text for voters with so many values, which the compiler counts. They are named as in the catalogues of
/// app/translations.
template <std::size_t Count>
struct Phrase {
    consteval Phrase(const char* words) : wording(words) {
        if (std::cmp_not_equal(std::ranges::count(wording, '{'), Count)) {
            throw std::logic_error("the wording has another number of values");
        }
    }

    template <typename... Values>
        requires(sizeof...(Values) == Count)
    QString operator()(const Values&... values) const {
        return with_values(wording, {values...});
    }

    std::string_view wording;
};

/// A rule or a refusal of the libraries, as a sentence for a voter.
[[nodiscard]] QString for_voter(const Message& message);

/// As shown(), but the lines of a description stay lines.
[[nodiscard]] QString description_text(std::string_view text);

} // namespace ciphertally::gui
