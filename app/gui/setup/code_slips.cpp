#include "app/gui/setup/code_slips.hpp"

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
constexpr int slips_down = 7;

/// What is the same on every slip.
struct SlipWording {
    explicit SlipWording(const Definition& definition) : title(shown(definition.title)) {
        if (definition.closes) {
            notes << phrase::closes(shown(moment_text(*definition.closes)));
        }
        if (!definition.contact.empty()) {
            notes << phrase::contact(description_text(definition.contact).split('\n', Qt::SkipEmptyParts).join(", "));
        }
    }

    QString title;
    QStringList notes;
};

void draw_slip(QPainter& painter, const QRect& place, const SlipWording& wording, const QString& voter,
               const QString& code) {
    painter.setPen(QPen(Qt::gray, 1, Qt::DashLine));
    painter.drawRect(place);
    painter.setPen(Qt::black);
    QRect room = place.adjusted(45, 35, -45, -15);
    const auto write = [&](const QString& text, const QFont& font, int lines, int gap) {
        painter.setFont(font);
        const QFontMetrics metrics = painter.fontMetrics();
        // Wrapping leaves the end of each line but the last unused.
        const int width = room.width() + (lines - 1) * room.width() * 3 / 4;
        QRect used;
        painter.drawText(room, Qt::TextWordWrap, metrics.elidedText(text, Qt::ElideMiddle, width), &used);
        room.setTop(used.bottom() + gap);
    };
    QFont fixed("monospace", 10, QFont::Bold);
    fixed.setStyleHint(QFont::Monospace);
    write(wording.title, QFont("sans-serif", 10, QFont::Bold), 1, 8);
    write(phrase::slip_voter(voter), QFont("sans-serif", 9), 1, 22);
    write(code, fixed, 2, 22);
    write(phrase::slip_advice(), QFont("sans-serif", 7), 3, 10);
    for (const QString& note : wording.notes) {
        write(note, QFont("sans-serif", 7), 2, 2);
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

void write_code_slips(NewFile& output, const Definition& definition, const Roll& roll, std::span<const VoterCode> codes,
                      Progress& progress) {
    progress.begin(Slips::tr("Laying out the slips").toStdString(), roll.size());
    const SlipWording wording(definition);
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
                      wording, shown(roll[i].name), shown(codes[i].text()));
            progress.step();
        }
    }
    draft.finish();
}

} // namespace ciphertally::gui
