#include "app/gui/voting/phrase.hpp"

#include <QStringList>

namespace ciphertally::gui {

QString with_values(const Language& language, std::string_view form, std::initializer_list<QString> values) {
    const std::string_view key = form.substr(0, form.find(' '));
    Language::Values by_name;
    for (const QString& value : values) {
        form.remove_prefix(form.find('{') + 1);
        by_name[form.substr(0, form.find('}'))] = value;
    }
    return language.say(key, by_name);
}

QString voter_number(std::uint64_t number) {
    return Language::of_voters().number(number);
}

QString description_text(std::string_view text) {
    QStringList lines = QString::fromStdString(std::string(text)).replace("\r\n", "\n").replace('\t', ' ').split('\n');
    for (QString& line : lines) {
        line = shown(line.toStdString());
    }
    return lines.join('\n');
}

} // namespace ciphertally::gui
