#pragma once

#include "app/election/reports/document.hpp"
#include "crypto/arithmetic/progress.hpp"

#include <QColor>
#include <QFont>
#include <QRectF>
#include <memory>
#include <optional>

class QPaintDevice;

namespace ciphertally::gui {

/// Text, or else a patch of colour. Its place is from the top left of its line.
struct Mark {
    QRectF place;
    QColor colour;
    std::optional<QString> text;
    QFont font;
    Qt::Alignment alignment = Qt::AlignLeft;
};

/// The least that a page can hold: a line of a paragraph or of a table's row.
struct SetLine {
    double height = 0;
    std::vector<Mark> marks;
    double room_above = 0; ///< Dropped at the top of a page.
    bool stays_with_next = false;
    /// What must stand above it if it starts a page: the heading of its part, and those of its table.
    std::shared_ptr<const std::vector<SetLine>> reminder;
};

/// A document as lines of this device's width.
[[nodiscard]] std::vector<SetLine> typeset(const doc::Document& document, const QPaintDevice& device,
                                           Progress& progress);

} // namespace ciphertally::gui
