#include "app/gui/voting/language.hpp"

#include "app/gui/parts/controls.hpp"
#include "app/gui/parts/text.hpp"

#include <QComboBox>
#include <QDateTime>
#include <QDir>
#include <QJsonDocument>

namespace ciphertally::gui {
namespace {

const Language* voters_language = nullptr;

} // namespace

Language::Language(const QString& code) : locale_(code) {
    QFile file(":/translations/" + code + ".json");
    require(file.open(QFile::ReadOnly), ErrorCode::invalid_input, "a catalogue of voters' text is missing");
    texts_ = QJsonDocument::fromJson(file.readAll()).object();
}

const std::vector<Language>& Language::all() {
    static const std::vector<Language> languages = [] {
        std::vector<Language> found;
        for (const QFileInfo& file : QDir(":/translations").entryInfoList(QDir::Files, QDir::Name)) {
            found.push_back(Language(file.baseName()));
        }
        std::ranges::stable_partition(found, &Language::is_english);
        return found;
    }();
    return languages;
}

const Language& Language::of_voters() {
    if (voters_language != nullptr) {
        return *voters_language;
    }
    const auto found = std::ranges::find(all(), QLocale::system().language(),
                                         [](const Language& one) { return one.locale_.language(); });
    return found == all().end() ? all().front() : *found;
}

void Language::choose_for_voters() const {
    voters_language = this;
}

QString Language::say(std::string_view key, const Values& values, std::uint64_t count) const {
    const QJsonValue entry = texts_[QString::fromStdString(std::string(key))];
    const QStringList parts = (entry.isObject() ? entry[plural_form(count)] : entry).toString().split('{');
    QString text = parts.front();
    for (const QString& part : parts.sliced(1)) {
        const auto value = values.find(part.section('}', 0, 0).toStdString());
        text += value == values.end() ? '{' + part : value->second + part.section('}', 1);
    }
    return text;
}

const char* Language::plural_form(std::uint64_t count) const {
    if (count == 1 || (count == 0 && locale_.language() == QLocale::French)) {
        return "one";
    }
    if (locale_.language() != QLocale::Polish) {
        return "other";
    }
    return count % 10 >= 2 && count % 10 <= 4 && count % 100 / 10 != 1 ? "few" : "many";
}

QString Language::number(std::uint64_t number) const {
    return locale_.toString(static_cast<qulonglong>(number));
}

QString Language::moment(Moment moment) const {
    if (is_english()) {
        return shown(moment_text(moment));
    }
    const QDateTime time = QDateTime::fromSecsSinceEpoch(moment.time_since_epoch().count());
    return locale_.toString(time.date(), QLocale::LongFormat) +
           time.toOffsetFromUtc(time.offsetFromUtc()).toString(", HH:mm (t)");
}

QComboBox* language_box(const char* name, const QString& spoken) {
    auto* box = named(new QComboBox, name, spoken);
    for (const Language& language : Language::all()) {
        box->addItem(language.say("language"));
    }
    box->setCurrentIndex(static_cast<int>(&Language::of_voters() - Language::all().data()));
    return box;
}

const Language& language_in(const QComboBox& box) {
    return Language::all().at(box.currentIndex());
}

} // namespace ciphertally::gui
