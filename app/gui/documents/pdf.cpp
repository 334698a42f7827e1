#include "app/gui/documents/pdf.hpp"

#include "app/gui/documents/pagination.hpp"
#include "app/gui/parts/text.hpp"

#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>
#include <QPdfWriter>

namespace ciphertally::gui {
namespace {

struct Pages {
    Q_DECLARE_TR_FUNCTIONS(Pages)
};

void draw(QPainter& painter, const PlacedLine& placed) {
    for (const Mark& mark : placed.line->marks) {
        const QRectF place = mark.place.translated(0, placed.top);
        if (!mark.text) {
            painter.fillRect(place, mark.colour);
        } else {
            painter.setFont(mark.font);
            painter.setPen(mark.colour);
            painter.drawText(place, static_cast<int>(mark.alignment | Qt::AlignVCenter) | Qt::TextDontClip, *mark.text);
        }
    }
}

void draw_foot(QPainter& painter, const QString& title, const QString& number) {
    const QRect page = painter.viewport();
    painter.setFont(QFont("sans-serif", 8));
    painter.setPen(Qt::darkGray);
    painter.drawText(page, Qt::AlignBottom | Qt::AlignLeft,
                     painter.fontMetrics().elidedText(title, Qt::ElideRight, page.width() * 3 / 4));
    painter.drawText(page, Qt::AlignBottom | Qt::AlignRight, number);
}

} // namespace

std::string to_pdf(const doc::Document& document, Progress& progress) {
    progress.begin(Pages::tr("Laying out the pages").toStdString(), 0);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(600);
        pdf.setPageSize(QPageSize(QPageSize::A4));
        pdf.setPageMargins({20, 18, 20, 12}, QPageLayout::Millimeter);
        pdf.setTitle(shown(document.title));
        const std::vector<SetLine> lines = typeset(document, pdf, progress);
        const std::vector<std::vector<PlacedLine>> pages = paginate(lines, pdf.height() - 0.4 * pdf.resolution());
        QPainter painter(&pdf);
        for (std::size_t page = 0; page < pages.size(); ++page) {
            progress.check();
            if (page > 0) {
                pdf.newPage();
            }
            for (const PlacedLine& placed : pages[page]) {
                draw(painter, placed);
            }
            draw_foot(painter, shown(document.title), Pages::tr("Page %1 of %2").arg(page + 1).arg(pages.size()));
        }
    }
    return buffer.data().toStdString();
}

} // namespace ciphertally::gui
