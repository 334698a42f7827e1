#pragma once

class QLayout;
class QWidget;

namespace ciphertally::gui {

// As panel() and scrolling(), in larger type than the officials' pages.

[[nodiscard]] QWidget* voter_panel(QLayout* contents);
/// A scroll area polishes what it is given, which fixes its fonts: a voter_panel() around it would come too late.
[[nodiscard]] QWidget* voter_scrolling(QLayout* contents);

} // namespace ciphertally::gui
