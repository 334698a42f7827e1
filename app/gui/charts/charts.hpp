#pragma once

#include <QScrollArea>

#include <vector>

// The only door to Qt Charts, whose licence is the GPL version 3. Names are drawn as plain text.

namespace ciphertally::gui {

struct Bar {
    QString name;
    double value = 0;
    QString figure;        ///< Written at its end.
    bool is_muted = false; ///< Its figure must say why, too.
    double low = 0;        ///< With `high`, a spread to draw around the value.
    double high = 0;
};

struct Curve {
    QString name;
    std::vector<QPointF> points; ///< By rising x. Both coordinates are positive.
};

enum class Scale { linear, logarithmic_if_needed };

/// Shows bars or curves, and scrolls if there are more than fit.
class Chart : public QScrollArea {
public:
    Chart(const char* name, const QString& spoken);

    void show_bars(const QString& caption, std::vector<Bar> bars, Scale scale);
    /// Both axes are logarithmic, and each curve has its name at its end.
    void show_curves(const QString& caption, std::vector<Curve> curves);

    /// The whole chart, however little of it is in view.
    [[nodiscard]] QImage picture() const;

private:
    class View;
    View* view_;
};

} // namespace ciphertally::gui
