#pragma once

#include "app/text/moments.hpp"

#include <QJsonObject>
#include <QLocale>
#include <map>
#include <vector>

class QComboBox;

namespace ciphertally::gui {

/// One catalogue of app/translations, which the browser's booth shares.
class Language {
public:
    using Values = std::map<std::string_view, QString>;

    /// English first.
    [[nodiscard]] static const std::vector<Language>& all();
    /// That of the booth, and the first choice for slips: the system's if there is a catalogue for it, until someone
    /// chooses another. For the window's thread.
    [[nodiscard]] static const Language& of_voters();
    void choose_for_voters() const;

    [[nodiscard]] bool is_english() const { return locale_.language() == QLocale::English; }

    /// Each value takes the place of its {name}, and braces in a value stay as they are. `count` picks a plural form.
    [[nodiscard]] QString say(std::string_view key, const Values& values = {}, std::uint64_t count = 0) const;
    [[nodiscard]] QString number(std::uint64_t number) const;
    [[nodiscard]] QString moment(Moment moment) const;

private:
    explicit Language(const QString& code);
    [[nodiscard]] const char* plural_form(std::uint64_t count) const;

    QLocale locale_;
    QJsonObject texts_;
};

/// Lists the languages, each in itself, and stands at Language::of_voters().
[[nodiscard]] QComboBox* language_box(const char* name, const QString& spoken);
[[nodiscard]] const Language& language_in(const QComboBox& box);

} // namespace ciphertally::gui
