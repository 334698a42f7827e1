#pragma once

class QWidget;

namespace ciphertally::gui {

/// Makes all text so many times its usual size, in widgets that exist and in those to come.
void set_text_scale(double scale);
[[nodiscard]] double text_scale();

// Whatever is sized through these follows that scale.

/// Gives the widget type of so many times the size that it has.
void scale_font(QWidget& widget, double factor, bool bold = false);
/// In pixels at the usual size of text.
void limit_width(QWidget& widget, int most);
void keep_height(QWidget& widget, int least);

} // namespace ciphertally::gui
