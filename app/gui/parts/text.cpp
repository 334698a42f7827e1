#include "app/gui/parts/text.hpp"

#include "app/text/escaping.hpp"
#include "app/text/numbers.hpp"

#include <QCoreApplication>
#include <QFile>

#include <cmath>

namespace ciphertally::gui {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

} // namespace

QString shown(std::string_view text) {
    return QString::fromStdString(printable(text));
}

QString shown(const Message& message) {
    return shown(
        message.sentence([](const Digest& hash) { return hash_text(hash).replace(' ', QChar::Nbsp).toStdString(); }));
}

QString paragraphs(const Messages& messages) {
    QStringList parts;
    for (const Message& message : messages) {
        parts << shown(message);
    }
    return parts.join("\n\n");
}

QString paragraphs(std::span<const std::string> sentences) {
    QStringList parts;
    for (const std::string& sentence : sentences) {
        parts << shown(sentence);
    }
    return parts.join("\n\n");
}

QString message_of(const std::exception& error) {
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) {
        return Text::tr("This computer ran out of memory. Close other programs, and try again.");
    }
    return shown(cause_of(error));
}

QString path_text(const Path& file) {
    return QFile::decodeName(file.c_str());
}

Path path_of(const QString& text) {
    return QFile::encodeName(text).toStdString();
}

QString file_stem(std::string_view title) {
    QString stem = shown(title).left(48).toLower();
    for (QChar& symbol : stem) {
        symbol = symbol.isLetterOrNumber() ? symbol : QChar(' ');
    }
    stem = stem.simplified().replace(' ', '-');
    return stem.isEmpty() ? Text::tr("election") : stem;
}

QString number_text(std::uint64_t number) {
    return QString::fromStdString(with_commas(number));
}

QString figure_text(double value) {
    return shown(ciphertally::number_text(value));
}

QString bytes_text(double bytes) {
    return shown(size_text(std::llround(bytes)));
}

QString duration_text(double seconds) {
    return shown(ciphertally::duration_text(seconds));
}

QString hash_text(const Digest& hash) {
    QString text = shown(to_hex(hash));
    for (qsizetype at = text.size() - 8; at > 0; at -= 8) {
        text.insert(at, ' ');
    }
    return text;
}

std::optional<Digest> typed_hash(const QString& text) {
    const std::optional<Digest> hash = parse_hash(text.toStdString());
    if (!hash && !text.trimmed().isEmpty()) {
        complain(Text::tr("A fingerprint or a head has 64 symbols, each from 0 to 9 or a to f. Check what you typed."));
    }
    return hash;
}

QString as_tooltip(const QString& text) {
    return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString as_caption(QString text) {
    return text.replace('&', "&&");
}

void complain(const QString& message) {
    throw Error(ErrorCode::invalid_input, message.toStdString());
}

} // namespace ciphertally::gui
