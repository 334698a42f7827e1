#include "app/gui/voting/phrase.hpp"

#include <QStringList>

namespace ciphertally::gui {

QString with_values(std::string_view wording, std::initializer_list<QString> values) {
    QString text;
    for (const QString& value : values) {
        text += QString::fromStdString(std::string(wording.substr(0, wording.find('{')))) + value;
        wording.remove_prefix(wording.find('}') + 1);
    }
    return text + QString::fromStdString(std::string(wording));
}

QString for_voter(const Message& message) {
    return shown(message);
}

QString description_text(std::string_view text) {
    QStringList lines = QString::fromStdString(std::string(text)).replace("\r\n", "\n").replace('\t', ' ').split('\n');
    for (QString& line : lines) {
        line = shown(line.toStdString());
    }
    return lines.join('\n');
}

} // namespace ciphertally::gui
