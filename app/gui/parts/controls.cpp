#include "app/gui/parts/controls.hpp"

#include <QAccessible>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QStyle>
#include <QTabBar>
#include <QTabWidget>
#include <QWheelEvent>

namespace ciphertally::gui {
namespace {

struct Controls {
    Q_DECLARE_TR_FUNCTIONS(Controls)
};

void restyle(QWidget& widget, const char* property, const QVariant& value) {
    widget.setProperty(property, value);
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
}

/// Scrolling past it must not change it, least of all on a ballot.
class SteadySpinBox : public QSpinBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

QFont code_font() {
    QFont font;
    font.setFamilies({"monospace", QFontDatabase::systemFont(QFontDatabase::FixedFont).family()});
    font.setStyleHint(QFont::Monospace);
    return font;
}

QLabel* label(const QString& text, Look look, const char* name) {
    auto* made = new QLabel;
    made->setObjectName(name);
    made->setTextFormat(Qt::PlainText);
    made->setText(text);
    made->setWordWrap(true);
    made->setMinimumWidth(1); // One long word must not widen the window.
    if (*name != '\0') {
        made->setTextInteractionFlags(Qt::TextSelectableByMouse);
    }
    if (look == Look::quiet) {
        made->setProperty("look", "quiet");
    } else if (look == Look::code) {
        made->setFont(code_font());
    } else if (look != Look::body) {
        scale_font(*made, look == Look::title ? 1.6 : (look == Look::heading ? 1.25 : 1), true);
    }
    return made;
}

QPushButton* button(const char* name, const QString& text, const Action& action, Emphasis emphasis) {
    auto* made = new QPushButton(text);
    made->setObjectName(name);
    made->setAutoDefault(true); // So that Enter presses it while it has the focus.
    if (emphasis != Emphasis::normal) {
        made->setProperty("look", emphasis == Emphasis::primary ? "primary" : "link");
    }
    QObject::connect(made, &QPushButton::clicked, made, [action] { action(); });
    return made;
}

QLineEdit* line_edit(const char* name, const QString& spoken, const QString& hint) {
    auto* made = named(new QLineEdit, name, spoken);
    made->setProperty("look", "field");
    made->setPlaceholderText(hint);
    made->setTextMargins(3, 3, 3, 3);
    return made;
}

QLineEdit* passphrase_edit(const char* name, const QString& spoken) {
    QLineEdit* made = line_edit(name, spoken);
    made->setEchoMode(QLineEdit::Password);
    return made;
}

QSpinBox* spin_box(const char* name, const QString& spoken, int least, int most, int value) {
    auto* made = named(new SteadySpinBox, name, spoken);
    made->setFocusPolicy(Qt::StrongFocus);
    made->setLocale(QLocale::English);
    made->setGroupSeparatorShown(true);
    made->setRange(least, most);
    made->setValue(value);
    made->setMinimumHeight(made->sizeHint().height() + 4);
    return made;
}

QComboBox* combo_box(const char* name, const QString& spoken, const QStringList& items) {
    auto* made = named(new QComboBox, name, spoken);
    made->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    made->setMinimumContentsLength(10);
    made->setMinimumHeight(made->sizeHint().height() + 4);
    made->addItems(items);
    return made;
}

QListWidget* list_box(const char* name, const QString& spoken) {
    auto* made = named(new QListWidget, name, spoken);
    made->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    made->setSpacing(2);
    return made;
}

QCheckBox* check_box(const char* name, const QString& text) {
    return named(new QCheckBox(text), name, text);
}

QTabWidget* tab_widget(const char* name, const QString& spoken) {
    auto* made = named(new QTabWidget, name, spoken);
    made->tabBar()->setAccessibleName(spoken);
    return made;
}

QPlainTextEdit* code_pane(const char* name, const QString& spoken) {
    auto* made = named(new QPlainTextEdit, name, spoken);
    made->setReadOnly(true);
    made->setTabChangesFocus(true);
    made->setFont(code_font());
    made->setWordWrapMode(QTextOption::WrapAnywhere);
    return made;
}

QPushButton* copy_link(const char* name, const QString& caption, const QString& text) {
    return button(name, caption, [text] { QGuiApplication::clipboard()->setText(text); }, Emphasis::link);
}

QWidget* hash_view(const char* name, const QString& spoken, const Digest& hash) {
    QPushButton* copy = copy_link("", Controls::tr("Copy"), shown(to_hex(hash)));
    copy->setAccessibleName(Controls::tr("Copy: %1").arg(spoken));
    QLabel* text = label(hash_text(hash), Look::code, name);
    limit_width(*text, qRound(text->fontMetrics().horizontalAdvance(text->text() + "  ") / text_scale()));
    return panel(row({{text, 1000}, copy, spring}));
}

SecretBytes take_passphrase(QLineEdit& field, QLineEdit* repeated) {
    QByteArray typed = field.text().toUtf8();
    SecretBytes passphrase(typed.cbegin(), typed.cend());
    wipe(typed.data(), typed.size());
    const bool agrees = repeated == nullptr || repeated->text() == field.text();
    field.setText({});
    if (repeated != nullptr) {
        repeated->setText({});
    }
    if (passphrase.empty() || !agrees) {
        field.setFocus();
        complain(agrees ? Controls::tr("Type the passphrase first.")
                        : Controls::tr("The two passphrases differ. Type them again."));
    }
    return passphrase;
}

QWidget* folded(const char* name, const QString& caption, QWidget* contents) {
    QPushButton* link =
        button(name, "▸ " + caption, [contents] { contents->setVisible(contents->isHidden()); }, Emphasis::link);
    link->setAccessibleName(caption);
    link->setCheckable(true);
    QObject::connect(link, &QPushButton::toggled, link,
                     [=](bool open) { link->setText((open ? "▾ " : "▸ ") + caption); });
    QWidget* made = panel(column({row({link, spring}), contents}));
    contents->hide();
    return made;
}

Notice::Notice(const char* name, Look look) : symbol_(new QLabel), text_(label({}, look, name)) {
    symbol_->setObjectName("symbol");
    scale_font(*symbol_, look == Look::body ? 1.3 : 1.8, true);
    setLayout(row({symbol_, {text_, 1}}));
    layout()->setContentsMargins(12, 8, 12, 8);
    hide();
}

Notice::Notice(const char* name, Tone tone, const QString& text, Look look) : Notice(name, look) {
    say(tone, text);
}

void Notice::say(Tone tone, const QString& text) {
    text_->setText(text);
    symbol_->setText(symbol_of(tone));
    restyle(*this, "tone", static_cast<int>(tone));
    restyle(*symbol_, "for", static_cast<int>(tone));
    setAccessibleName(text);
    if (parentWidget() == nullptr && !text.isEmpty()) {
        // Showing it now would open it as a window of its own.
        setAttribute(Qt::WA_WState_ExplicitShowHide, false);
        return;
    }
    setVisible(!text.isEmpty());
    if (isVisible()) {
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void Notice::allow_dismissal() {
    layout()->addWidget(button("dismiss", tr("Dismiss"), [this] { clear(); }, Emphasis::link));
}

StepStrip::StepStrip(const char* name, const QStringList& steps) : steps_(steps) {
    setObjectName(name);
    QBoxLayout* box = row({});
    box->setSpacing(6);
    for (qsizetype i = 0; i < steps.size(); ++i) {
        box->addWidget(labels_.emplace_back(label({})), 1);
        labels_.back()->setAlignment(Qt::AlignTop);
    }
    setLayout(box);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    stand_at(-1);
}

void StepStrip::stand_at(int current, const QStringList& details) {
    for (int i = 0; i < steps_.size(); ++i) {
        const QString text = steps_[i] + (i < details.size() ? "\n" + details[i] : QString());
        QLabel& step = *labels_[i];
        step.setText((i < current ? symbol_of(Tone::good) : QString::number(i + 1) + '.') + ' ' + text);
        step.setAccessibleName(
            (i < current ? tr("Done: %1") : (i == current ? tr("Now: %1") : tr("To come: %1"))).arg(text));
        restyle(step, "step", i < current ? "done" : (i == current ? "current" : "later"));
    }
}

} // namespace ciphertally::gui
