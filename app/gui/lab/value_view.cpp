#include "app/gui/lab/value_view.hpp"

#include "app/gui/parts/text_size.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>

namespace ciphertally::gui {

ValueView::ValueView() : text_(code_pane("value", tr("The selected value in full"))) {
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    text_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    keep_height(*text_, 76);
    QPushButton* copy =
        button("copy_value", tr("Copy"), [this] { QGuiApplication::clipboard()->setText(copied_); }, Emphasis::link);
    setLayout(column({row({{caption_, 1}, copy}), {text_, 1}}));
    layout()->setSpacing(2);
}

void ValueView::present(const QString& caption, const QString& text, const QString& copied) {
    caption_->setText(caption);
    text_->setPlainText(text);
    copied_ = copied;
}

} // namespace ciphertally::gui
