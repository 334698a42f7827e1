#include "app/gui/voting/large_type.hpp"

#include "app/gui/parts/controls.hpp"

#include <QVariant>

namespace ciphertally::gui {

QWidget* voter_panel(QLayout* contents) {
    QWidget* screen = panel(contents);
    for (QWidget* part : screen->findChildren<QWidget*>()) {
        const bool has_text =
            part->inherits("QLabel") || part->inherits("QAbstractButton") || part->inherits("QSpinBox");
        if (has_text && !part->property("for_voters").toBool()) {
            part->setProperty("for_voters", true);
            scale_font(*part, 1.2, part->font().bold());
        }
    }
    return screen;
}

QWidget* voter_scrolling(QLayout* contents) {
    return scrolling(column({voter_panel(contents)}));
}

} // namespace ciphertally::gui
