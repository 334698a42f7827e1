#pragma once

#include "app/gui/parts/appearance.hpp"
#include "app/gui/parts/layouts.hpp"
#include "app/gui/parts/text.hpp"
#include "app/gui/parts/text_size.hpp"

#include <QCoreApplication>
#include <QLabel>
#include <QPushButton>

#include <functional>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QSpinBox;
class QTabWidget;

// The small widgets that pages are made of. None of them reads its text as HTML. `name` is an object name, by which
// tests find the widget, and `spoken` is what a screen reader calls it.

namespace ciphertally::gui {

using Action = std::function<void()>;

enum class Look { body, quiet, strong, heading, title, code };
enum class Emphasis { normal, primary, link };

/// Wraps its lines. One with a name holds a fact, and can be selected and copied.
[[nodiscard]] QLabel* label(const QString& text, Look look = Look::body, const char* name = "");
[[nodiscard]] QPushButton* button(const char* name, const QString& text, const Action& action,
                                  Emphasis emphasis = Emphasis::normal);
[[nodiscard]] QLineEdit* line_edit(const char* name, const QString& spoken, const QString& hint = {});
[[nodiscard]] QLineEdit* passphrase_edit(const char* name, const QString& spoken);
[[nodiscard]] QSpinBox* spin_box(const char* name, const QString& spoken, int least, int most, int value);

/// A drop-down list that long items do not widen.
[[nodiscard]] QComboBox* combo_box(const char* name, const QString& spoken, const QStringList& items = {});
[[nodiscard]] QListWidget* list_box(const char* name, const QString& spoken);
[[nodiscard]] QCheckBox* check_box(const char* name, const QString& text);
[[nodiscard]] QTabWidget* tab_widget(const char* name, const QString& spoken);
/// For a long value to read in full. It breaks its lines anywhere, and Tab leaves it.
[[nodiscard]] QPlainTextEdit* code_pane(const char* name, const QString& spoken);
/// A link that puts the text on the clipboard.
[[nodiscard]] QPushButton* copy_link(const char* name, const QString& caption, const QString& text);
/// A hash to read out, beside a link that copies it.
[[nodiscard]] QWidget* hash_view(const char* name, const QString& spoken, const Digest& hash);

/// Empties the fields, and returns what was typed. Throws if that is nothing, or differs from `repeated`.
[[nodiscard]] SecretBytes take_passphrase(QLineEdit& field, QLineEdit* repeated = nullptr);

template <typename Widget>
Widget* named(Widget* widget, const char* name, const QString& spoken) {
    widget->setObjectName(name);
    widget->setAccessibleName(spoken);
    return widget;
}

[[nodiscard]] QFont code_font();

/// Hidden behind a link until the user asks for it.
[[nodiscard]] QWidget* folded(const char* name, const QString& caption, QWidget* contents);

/// A message with a symbol and a colour for its meaning. Hidden while it has none.
class Notice : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(Notice)

public:
    explicit Notice(const char* name, Look look = Look::body);
    Notice(const char* name, Tone tone, const QString& text, Look look = Look::body);

    void say(Tone tone, const QString& text);
    void clear() { say(Tone::plain, {}); }
    void allow_dismissal();

private:
    QLabel* symbol_;
    QLabel* text_;
};

/// A row of steps: those that are done, the current one, and those to come.
class StepStrip : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(StepStrip)

public:
    StepStrip(const char* name, const QStringList& steps);

    /// -1 is before the first step, and the number of steps is after the last. Each detail goes below its step.
    void stand_at(int current, const QStringList& details = {});

private:
    QStringList steps_;
    std::vector<QLabel*> labels_;
};

} // namespace ciphertally::gui
