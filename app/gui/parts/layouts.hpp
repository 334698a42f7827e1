#pragma once

#include <QBoxLayout>
#include <QWidget>
#include <initializer_list>
#include <utility>

class QFormLayout;

// Putting widgets beside, below and inside each other.

namespace ciphertally::gui {

/// A widget or a layout with its share of the spare room; or, if neither, the spare room itself.
struct Item {
    Item() = default;
    Item(QWidget* item, int share = 0) : widget(item), stretch(share) {}
    Item(QLayout* item, int share = 0) : layout(item), stretch(share) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 1;
};

inline constexpr Item spring;

[[nodiscard]] QBoxLayout* row(std::initializer_list<Item> items);
[[nodiscard]] QBoxLayout* column(std::initializer_list<Item> items);

/// Fields, each after its caption.
[[nodiscard]] QFormLayout* form(std::initializer_list<std::pair<QString, QWidget*>> fields);

[[nodiscard]] QWidget* panel(QLayout* contents);
[[nodiscard]] QWidget* card(QLayout* contents);
[[nodiscard]] QWidget* scrolling(QLayout* contents);
/// In the middle of the width, and no wider than `most`.
[[nodiscard]] QLayout* centred(QWidget* contents, int most);
/// The page of a tab, with room below the tabs.
[[nodiscard]] QWidget* tab_of(QLayout* contents);

/// A place that shows one thing at a time, and keeps nothing of the thing before.
class Stage : public QWidget {
public:
    Stage();

    void present(QWidget* contents);
    void present(QLayout* contents) { present(panel(contents)); }

private:
    QWidget* contents_ = nullptr;
};

} // namespace ciphertally::gui
