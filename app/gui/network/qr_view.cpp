#include "app/gui/network/qr_view.hpp"

#include "app/gui/parts/controls.hpp"

#include <QPainter>

namespace ciphertally::gui {
namespace {

class QrView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(QrView)

public:
    explicit QrView(const std::string& link) : code_(link) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        draw_qr_code(painter, rect(), code_);
    }

private:
    QrCode code_;
};

} // namespace

void draw_qr_code(QPainter& painter, const QRect& place, const QrCode& code) {
    const int module = std::max(1, std::min(place.width(), place.height()) / code.size());
    QRect square(0, 0, module * code.size(), module * code.size());
    square.moveCenter(place.center());
    const QImage image(code.modules().data(), code.size(), code.size(), code.size(), QImage::Format_Grayscale8);
    // A reader of PDFs may smooth a picture that it enlarges, so this one is enlarged already.
    painter.drawImage(square, image.scaled(square.size()).convertToFormat(QImage::Format_Mono, Qt::ThresholdDither));
}

QWidget* qr_view(const char* name, const std::string& link, int least_side) {
    QWidget* view = named(new QrView(link), name, QrView::tr("QR code"));
    view->setMinimumSize(least_side, least_side);
    return view;
}

} // namespace ciphertally::gui
