#pragma once

#include "tests/support/catch.hpp"

#include <QApplication>
#include <QWidget>
#include <algorithm>

namespace ciphertally::testing {

/// For what the User cannot do or see. Requires that a widget of that name is visible.
template <typename Widget>
Widget& shown_widget(const char* name) {
    const QWidgetList all = QApplication::allWidgets();
    const auto found = std::ranges::find_if(
        all, [&](const QWidget* widget) { return widget->isVisible() && widget->objectName() == name; });
    REQUIRE(found != all.end());
    return dynamic_cast<Widget&>(**found);
}

} // namespace ciphertally::testing
