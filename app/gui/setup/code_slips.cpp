#include "app/gui/setup/code_slips.hpp"

#include "app/gui/parts/text.hpp"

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
constexpr int slips_down = 7;

void draw_slip(QPainter& painter, const QRect& place, const QString& title, const QString& voter, const QString& code) {
    painter.setPen(QPen(Qt::gray, 1, Qt::DashLine));
    painter.drawRect(place);
    painter.setPen(Qt::black);
    QRect room = place.adjusted(45, 45, -45, -20);
    const auto write = [&](const QString& text, const QFont& font, int height, bool wraps) {
        painter.setFont(font);
        painter.drawText(room, Qt::TextWordWrap,
                         wraps ? text : painter.fontMetrics().elidedText(text, Qt::ElideMiddle, room.width()));
        room.setTop(room.top() + height);
    };
    QFont fixed("monospace", 10, QFont::Bold);
    fixed.setStyleHint(QFont::Monospace);
    write(title, QFont("sans-serif", 10, QFont::Bold), 65, false);
    write(Slips::tr("Voter: %1").arg(voter), QFont("sans-serif", 9), 90, false);
    write(code, fixed, 90, true);
    write(Slips::tr("Enter this code in the voting booth. Keep it secret: whoever has it can vote in your name."),
          QFont("sans-serif", 7), 0, true);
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

void write_code_slips(NewFile& output, const Definition& definition, const Roll& roll, std::span<const VoterCode> codes,
                      Progress& progress) {
    progress.begin(Slips::tr("Laying out the slips").toStdString(), roll.size());
    DraftDevice draft(output);
    {
        QPdfWriter pdf(&draft);
        pdf.setResolution(300);
        pdf.setPageSize(QPageSize(QPageSize::A4));
        pdf.setPageMargins({12, 12, 12, 12}, QPageLayout::Millimeter);
        QPainter painter(&pdf);
        const QSize slip(pdf.width() / slips_across, pdf.height() / slips_down);
        for (std::size_t i = 0; i < roll.size(); ++i) {
            const auto place = static_cast<int>(i % (slips_across * slips_down));
            if (i > 0 && place == 0) {
                pdf.newPage();
            }
            draw_slip(painter,
                      {QPoint(place % slips_across * slip.width(), place / slips_across * slip.height()), slip},
                      shown(definition.title), shown(roll[i].name), shown(codes[i].text()));
            progress.step();
        }
    }
    draft.finish();
}

} // namespace ciphertally::gui
