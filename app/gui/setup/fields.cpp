#include "app/gui/setup/fields.hpp"

#include "app/input/numbers.hpp"
#include "app/text/names.hpp"

#include <QPlainTextEdit>
#include <QRegularExpression>

namespace ciphertally::gui {
namespace {

struct TypedFields {
    Q_DECLARE_TR_FUNCTIONS(TypedFields)
};

class TextBox : public QPlainTextEdit {
public:
    explicit TextBox(int lines) : lines_(lines) {}

    [[nodiscard]] QSize sizeHint() const override { return {200, lines_ * fontMetrics().lineSpacing() + 14}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {80, sizeHint().height()}; }

private:
    int lines_;
};

} // namespace

QPlainTextEdit* text_box(const char* name, const QString& spoken, const QString& hint, int lines) {
    auto* made = named(new TextBox(lines), name, spoken);
    made->setTabChangesFocus(true);
    made->setPlaceholderText(hint);
    return made;
}

std::string typed_name(const QString& text) {
    return clean_name(text.toStdString());
}

QString listed_name(const std::string& name) {
    return name.empty() ? TypedFields::tr("(no name yet)") : shown(name);
}

QString typed_text(const QPlainTextEdit& box) {
    return box.document()->toRawText().replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n');
}

std::uint64_t typed_amount(const QString& text, const QString& what) {
    static const QRegularExpression whole(R"(^(\d*|\d{1,3}([, ]\d{3})+)$)");
    QString digits = text.trimmed();
    if (!whole.match(digits).hasMatch()) {
        complain(TypedFields::tr("%1 must be a whole number, such as 25000, and not “%2”.")
                     .arg(what, shown(digits.toStdString())));
    }
    return input::decimal_whole_number(digits.remove(',').remove(' ').toStdString()).value_or(0);
}

} // namespace ciphertally::gui
