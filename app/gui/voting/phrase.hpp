#pragma once

#include "app/gui/parts/text.hpp"
#include "app/gui/voting/language.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace ciphertally::gui {

/// `form` is as in a Phrase.
[[nodiscard]] QString with_values(const Language& language, std::string_view form,
                                  std::initializer_list<QString> values);

/// A text for voters: its key in the catalogues, and then the {name} of each value, which the compiler counts.
template <std::size_t Count>
struct Phrase {
    consteval Phrase(const char* key_and_names) : form(key_and_names) {
        if (std::cmp_not_equal(std::ranges::count(form, '{'), Count)) {
            throw std::logic_error("the phrase has another number of values");
        }
    }

    template <typename... Values>
        requires(sizeof...(Values) == Count)
    [[nodiscard]] QString in(const Language& language, const Values&... values) const {
        return with_values(language, form, {values...});
    }

    template <typename... Values>
    QString operator()(const Values&... values) const {
        return in(Language::of_voters(), values...);
    }

    std::string_view form;
};

/// In the voters' language, where a comma may be the decimal point.
[[nodiscard]] QString voter_number(std::uint64_t number);

/// As shown(), but the lines of a description stay lines.
[[nodiscard]] QString description_text(std::string_view text);

} // namespace ciphertally::gui
