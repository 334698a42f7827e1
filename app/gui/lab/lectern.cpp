#include "app/gui/lab/lectern.hpp"

#include "app/gui/parts/text.hpp"
#include "app/gui/parts/text_size.hpp"
#include "app/lab/decimals.hpp"

#include <QHeaderView>

namespace ciphertally::gui {
namespace {

struct Lectern {
    Q_DECLARE_TR_FUNCTIONS(Lectern)
};

constexpr double lectern_scale = 1.55;

} // namespace

QLabel* large_label(const QString& text, Look look, const char* name) {
    QLabel* made = label(text, look, name);
    scale_font(*made, lectern_scale, made->font().bold());
    return made;
}

QWidget* large_notice(const char* name, Tone tone, const QString& text) {
    auto* made = new Notice(name, tone, text);
    scale_font(*made->findChild<QLabel*>(name), lectern_scale);
    return made;
}

Table* large_table(const char* name, const QString& spoken) {
    auto* made = new Table(name, spoken);
    scale_font(*made, lectern_scale);
    scale_font(*made->horizontalHeader(), 1.3);
    made->verticalHeader()->setDefaultSectionSize(made->fontMetrics().height() + 8);
    return made;
}

Cell integer_cell(const Integer& number) {
    return {shown(lab::decimal(number, 18)), number.get_d(), Tone::plain, shown(lab::decimal(number))};
}

Cell ciphertext_cell(const PublicKey& key, const Ciphertext& ciphertext) {
    constexpr int shown_symbols = 14;
    const QString whole = shown(lab::decimal(key, ciphertext));
    return {whole.size() > shown_symbols ? whole.left(shown_symbols) + "…" : whole,
            {},
            Tone::plain,
            shown(lab::decimal(key, ciphertext, 40))};
}

QWidget* ciphertext_card(const char* name, const QString& caption, const PublicKey& key, const Ciphertext& ciphertext) {
    QStringList lines;
    for (const Numbers& element : numbers_of(key, ciphertext)) {
        lines << shown(lab::decimal(element, element.size() == 1 ? 36 : 10));
    }
    QPushButton* copy = copy_link(("copy_" + std::string(name)).c_str(), Lectern::tr("Copy in full"),
                                  shown(lab::decimal(key, ciphertext)));
    copy->setAccessibleName(Lectern::tr("Copy: %1").arg(caption));
    return card(column(
        {row({{large_label(caption, Look::strong), 1}, copy}), large_label(lines.join('\n'), Look::code, name)}));
}

} // namespace ciphertally::gui
