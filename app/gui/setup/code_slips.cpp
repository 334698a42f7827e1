#include "app/gui/setup/code_slips.hpp"

#include "app/gui/network/qr_view.hpp"
#include "app/gui/voting/phrases.hpp"

#include <QCoreApplication>
#include <QIODevice>
#include <QPainter>
#include <QPdfWriter>

namespace ciphertally::gui {
namespace {

struct Slips {
    Q_DECLARE_TR_FUNCTIONS(Slips)
};

constexpr int slips_across = 2;
constexpr int qr_side = 430; ///< 36 mm.

QStringList slip_notes(const SlipDesign& design) {
    const Definition& definition = design.definition;
    QStringList notes;
    if (definition.closes) {
        notes << phrase::closes.in(design.language, design.language.moment(*definition.closes));
    }
    if (!definition.contact.empty()) {
        notes << phrase::contact.in(design.language,
                                    description_text(definition.contact).split('\n', Qt::SkipEmptyParts).join(", "));
    }
    return notes;
}

QFont slip_font(double points, QFont::Weight weight = QFont::Normal, const char* family = "sans-serif") {
    QFont font(family, -1, weight);
    font.setPointSizeF(points);
    return font;
}

void draw_slip(QPainter& painter, const QRect& place, const SlipDesign& design, const QString& voter,
               const VoterCode& code) {
    painter.setPen(QPen(Qt::gray, 1, Qt::DashLine));
    painter.drawRect(place);
    painter.setPen(Qt::black);
    QRect room = place.adjusted(45, 35, -45, -15);
    const auto write = [&](const QString& text, const QFont& font, int lines, int gap,
                           int wrapping = Qt::TextWordWrap) {
        painter.setFont(font);
        // Wrapping leaves the end of each line but the last unused.
        const int width = room.width() + (lines - 1) * room.width() * 3 / 4;
        QRect used;
        painter.drawText(room, wrapping, painter.fontMetrics().elidedText(text, Qt::ElideMiddle, width), &used);
        room.setTop(used.bottom() + gap);
    };
    const Language& language = design.language;
    write(shown(design.definition.title), slip_font(10, QFont::Bold), 1, 8);
    write(phrase::slip_voter.in(language, voter), slip_font(9), 1, 22);
    write(shown(code.text()), slip_font(10, QFont::Bold, "monospace"), 2, 22);
    if (design.links) {
        const std::string link = design.links->of(code);
        const QRect square(room.right() + 30 - qr_side, room.top() - 10, qr_side, qr_side);
        const QRect below(QPoint(room.left(), square.bottom()), room.bottomRight());
        draw_qr_code(painter, square, QrCode(link));
        room.setCoords(room.left(), room.top() + 14, square.left(), square.bottom());
        write(phrase::slip_scan.in(language), slip_font(7), 4, 8);
        write(shown(design.links->url.text()), slip_font(7.5, QFont::Bold), 4, 16, Qt::TextWrapAnywhere);
        write(phrase::slip_secret.in(language), slip_font(7), 4, 0);
        room = below;
        write(shown(link), slip_font(5), 5, 8, Qt::TextWrapAnywhere);
    } else {
        write(phrase::slip_advice.in(language), slip_font(7), 3, 10);
    }
    for (const QString& note : slip_notes(design)) {
        write(note, slip_font(7), 2, 2);
    }
}

/// Lets Qt write into a NewFile. No exception may pass through Qt, so a failure waits for finish().
class DraftDevice final : public QIODevice {
public:
    explicit DraftDevice(NewFile& file) : file_(file) { QIODevice::open(WriteOnly | Unbuffered); }

    void finish() const {
        if (failure_) {
            std::rethrow_exception(failure_);
        }
    }

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }

    qint64 writeData(const char* data, qint64 size) override {
        try {
            if (!failure_) {
                file_.write({data, static_cast<std::size_t>(size)});
            }
        } catch (const Error&) {
            failure_ = std::current_exception();
        }
        return size;
    }

private:
    NewFile& file_;
    std::exception_ptr failure_;
};

} // namespace

void write_code_slips(NewFile& output, const SlipDesign& design, const Roll& roll, std::span<const VoterCode> codes,
                      Progress& progress) {
    progress.begin(Slips::tr("Laying out the slips").toStdString(), roll.size());
    DraftDevice draft(output);
    {
        QPdfWriter pdf(&draft);
        pdf.setResolution(300);
        pdf.setPageSize(QPageSize(QPageSize::A4));
        pdf.setPageMargins({12, 12, 12, 12}, QPageLayout::Millimeter);
        QPainter painter(&pdf);
        const int slips_down = design.links ? 4 : 7;
        const QSize slip(pdf.width() / slips_across, pdf.height() / slips_down);
        for (std::size_t i = 0; i < roll.size(); ++i) {
            const auto place = static_cast<int>(i % (slips_across * slips_down));
            if (i > 0 && place == 0) {
                pdf.newPage();
            }
            draw_slip(painter,
                      {QPoint(place % slips_across * slip.width(), place / slips_across * slip.height()), slip}, design,
                      shown(roll[i].name), codes[i]);
            progress.step();
        }
    }
    draft.finish();
}

} // namespace ciphertally::gui
