#pragma once

#include "app/gui/parts/controls.hpp"

namespace ciphertally::gui {

// The fields in which an official types an election, and what they hold.

/// For text of several lines, and at least so many high. Tab leaves it.
[[nodiscard]] QPlainTextEdit* text_box(const char* name, const QString& spoken, const QString& hint, int lines);

[[nodiscard]] std::string typed_name(const QString& text);
/// As a list shows it, even while it is empty.
[[nodiscard]] QString listed_name(const std::string& name);
/// Unlike toPlainText(), it keeps no-break spaces.
[[nodiscard]] QString typed_text(const QPlainTextEdit& box);
/// 0 for nothing. Throws, naming `what`, for anything but a whole number.
[[nodiscard]] std::uint64_t typed_amount(const QString& text, const QString& what);

} // namespace ciphertally::gui
