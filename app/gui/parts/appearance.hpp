#pragma once

class QColor;
class QIcon;
class QPalette;
class QString;

namespace ciphertally::gui {

enum class Theme { system, light, dark };

/// Colours are chosen by meaning, and each meaning also has a symbol.
enum class Tone { plain, note, good, warning, bad };

/// Sets the palette and the style sheet of the whole application.
void apply_theme(Theme theme);

[[nodiscard]] QColor colour_of(Tone tone, const QPalette& palette);
[[nodiscard]] QString symbol_of(Tone tone);
/// So much of `ink` over `paper`.
[[nodiscard]] QColor blend(const QColor& ink, const QColor& paper, float share);

/// The picture of ciphertally.svg, drawn here so that the program needs no SVG plug-in.
[[nodiscard]] QIcon application_icon();

} // namespace ciphertally::gui
