#pragma once

#include "app/compare/figures/figure.hpp"

#include <QScrollArea>

namespace ciphertally::gui {

/// Shows a figure in the window's colours, and scrolls if it is too tall.
class Chart : public QScrollArea {
public:
    Chart(const char* name, const QString& spoken);

    void show_figure(Figure figure);
    [[nodiscard]] const Figure& figure() const { return figure_; }

protected:
    bool viewportEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    class Canvas;

    void lay_out();

    Figure figure_;
    Canvas* canvas_;
};

} // namespace ciphertally::gui
