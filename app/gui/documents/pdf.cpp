#include "app/gui/documents/pdf.hpp"

#include "app/gui/documents/typesetting.hpp"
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

struct PlacedLine {
    const SetLine* line;
    double top;
};

/// Of the lines from this one that stay together.
double height_of_run(std::span<const SetLine> lines) {
    double height = 0;
    for (const SetLine& line : lines) {
        height += line.room_above + line.height;
        if (!line.stays_with_next) {
            break;
        }
    }
    return height;
}

/// Lines that stay together start a new page if they do not fit, unless they are so many that it would waste one.
std::vector<std::vector<PlacedLine>> paginate(std::span<const SetLine> lines, double height) {
    std::vector<std::vector<PlacedLine>> pages(1);
    double top = 0;
    const auto place = [&](const SetLine& line) {
        top += pages.back().empty() ? 0 : line.room_above;
        pages.back().push_back({&line, top});
        top += line.height;
    };
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const SetLine& line = lines[i];
        const double run = i == 0 || !lines[i - 1].stays_with_next ? height_of_run(lines.subspan(i)) : 0;
        if (top + std::max(line.room_above + line.height, run < 0.7 * height ? run : height / 8) > height) {
            pages.emplace_back();
            top = 0;
            if (line.reminder) {
                std::ranges::for_each(*line.reminder, place);
            }
        }
        place(line);
    }
    return pages;
}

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
