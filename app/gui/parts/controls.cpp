#include "app/gui/parts/controls.hpp"

#include <QAccessible>
#include <QClipboard>
#include <QFontDatabase>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QScrollArea>
#include <QSpinBox>
#include <QStyle>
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

QBoxLayout* filled(QBoxLayout* box, std::initializer_list<Item> items) {
    box->setContentsMargins({});
    box->setSpacing(10);
    for (const Item& item : items) {
        if (item.widget != nullptr) {
            box->addWidget(item.widget, item.stretch);
        } else if (item.layout != nullptr) {
            box->addLayout(item.layout, item.stretch);
        } else {
            box->addStretch(item.stretch);
        }
    }
    return box;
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

QWidget* hash_view(const char* name, const QString& spoken, const Digest& hash) {
    QPushButton* copy = button(
        "", Controls::tr("Copy"), [hash] { QGuiApplication::clipboard()->setText(shown(to_hex(hash))); },
        Emphasis::link);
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

QBoxLayout* row(std::initializer_list<Item> items) {
    return filled(new QHBoxLayout, items);
}

QBoxLayout* column(std::initializer_list<Item> items) {
    return filled(new QVBoxLayout, items);
}

QFormLayout* form(std::initializer_list<std::pair<QString, QWidget*>> fields) {
    auto* made = new QFormLayout;
    made->setContentsMargins({});
    made->setHorizontalSpacing(12);
    made->setVerticalSpacing(7);
    made->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (const auto& [caption, field] : fields) {
        auto* heading = new QLabel;
        heading->setTextFormat(Qt::PlainText);
        heading->setText(caption);
        if (qobject_cast<QLabel*>(field) != nullptr) {
            heading->setAlignment(Qt::AlignTop);
            static_cast<QLabel*>(field)->setAlignment(Qt::AlignTop);
        } else if (field->sizePolicy().expandingDirections().testFlag(Qt::Vertical)) {
            // A heading of fixed height would keep its row from growing.
            heading->setAlignment(Qt::AlignTop);
            heading->setContentsMargins(0, 4, 0, 0);
        } else {
            heading->setFixedHeight(std::min(field->sizeHint().height(), 2 * heading->fontMetrics().height()));
        }
        heading->setProperty("look", "quiet");
        made->addRow(heading, field);
    }
    return made;
}

QWidget* panel(QLayout* contents) {
    auto* made = new QWidget;
    made->setLayout(contents);
    return made;
}

QWidget* card(QLayout* contents) {
    auto* made = new QFrame;
    made->setProperty("look", "card");
    contents->setContentsMargins(16, 14, 16, 14);
    made->setLayout(contents);
    return made;
}

QWidget* scrolling(QLayout* contents) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    contents->setContentsMargins(0, 0, 6, 0); // Room before the scroll bar.
    QWidget* inside = panel(contents);
    inside->setProperty("look", "scrolled");
    area->setWidget(inside);
    return area;
}

QLayout* centred(QWidget* contents, int most) {
    limit_width(*contents, most);
    QBoxLayout* box = row({spring, {contents, 1000}, spring});
    box->setSpacing(0);
    return box;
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

Stage::Stage() {
    setFocusPolicy(Qt::ClickFocus);
    setLayout(column({}));
}

void Stage::present(QWidget* contents) {
    std::vector<QWidget*> stops;
    for (QWidget* stop = contents->nextInFocusChain(); stop != contents; stop = stop->nextInFocusChain()) {
        if (stop->focusPolicy() != Qt::NoFocus && stop->focusProxy() == nullptr && stop->window() == contents) {
            stops.push_back(stop);
        }
    }
    if (contents_ != nullptr) {
        if (contents_->isAncestorOf(window()->focusWidget())) {
            setFocus();
        }
        contents_->hide();
        contents_->deleteLater(); // One of its own buttons may be the caller.
    }
    contents_ = contents;
    layout()->addWidget(contents);
    // Qt would put the new controls last in the whole window's tab order.
    QWidget* before = this;
    for (QWidget* stop : stops) {
        setTabOrder(std::exchange(before, stop), stop);
    }
    contents->show();
}

} // namespace ciphertally::gui
