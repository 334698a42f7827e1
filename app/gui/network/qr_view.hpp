#pragma once

#include "app/qr/qr_code.hpp"

class QPainter;
class QRect;
class QWidget;

namespace ciphertally::gui {

/// As a square in the middle of the place. Each module is a whole number of the device's pixels, so that none blurs.
void draw_qr_code(QPainter& painter, const QRect& place, const QrCode& code);

/// A link as a QR code, black on white in every theme, and as large as its room allows.
[[nodiscard]] QWidget* qr_view(const char* name, const std::string& link, int least_side);

} // namespace ciphertally::gui
