#pragma once

#include "app/gui/parts/controls.hpp"

namespace ciphertally::gui {

/// One value of the laboratory in full, to read and to copy.
class ValueView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ValueView)

public:
    ValueView();

    /// `copied` is what its button puts on the clipboard.
    void present(const QString& caption, const QString& text, const QString& copied);

private:
    QLabel* caption_ = label({}, Look::strong, "value_caption");
    QPlainTextEdit* text_;
    QString copied_;
};

} // namespace ciphertally::gui
