#include "app/gui/documents/typesetting.hpp"

#include "app/gui/parts/text.hpp"

#include <QCoreApplication>
#include <QFontMetricsF>
#include <QPaintDevice>
#include <QTextLayout>
#include <numeric>

namespace ciphertally::gui {
namespace {

using CellKind = doc::Cell::Kind;
using SetLines = std::vector<SetLine>;

constexpr double body_points = 9.5;
constexpr QRgb rule_grey = 0xc4c8cc;
constexpr QRgb track_grey = 0xeceef0;

// By doc::Ink.
constexpr std::array<QRgb, 6> text_colours = {0x1a1a1a, 0x1a1a1a, 0x555555, 0x14632b, 0x755100, 0xa4141c};
constexpr std::array<QRgb, 6> bar_colours = {track_grey, 0x2a63b8, 0x999999, 0x238040, 0xd29a12, 0xb8323a};
constexpr std::array<QRgb, 6> shade_colours = {0xffffff, 0xdbe7f8, 0xeeeeee, 0xd9f0de, 0xfaeec8, 0xf9dedf};

QColor printed(const std::array<QRgb, 6>& colours, doc::Ink ink) {
    return colours.at(static_cast<std::size_t>(ink));
}

class Typesetter {
    Q_DECLARE_TR_FUNCTIONS(Typesetter)

public:
    Typesetter(const QPaintDevice& device, Progress& progress)
        : device_(device), progress_(progress), width_(device.width()), point_(device.logicalDpiY() / 72.0) {}

    void set_title(const doc::Document& document) {
        add(text_lines(shown(document.title), font_of(18, true), doc::Ink::plain), 0);
        add(text_lines(shown(document.subtitle), font_of(12), doc::Ink::faint), 2);
    }

    void set(const doc::Heading& heading) {
        SetLines lines =
            text_lines(shown(heading.text), font_of(heading.level == 1 ? 13.5 : 11, true), doc::Ink::plain);
        lines.back().stays_with_next = true;
        continued_ = nullptr;
        add(std::move(lines), heading.level == 1 ? 20 : 14);

        SetLines again =
            text_lines(tr("%1 (continued)").arg(shown(heading.text)), font_of(body_points, true), doc::Ink::faint);
        again.resize(std::min<std::size_t>(again.size(), 2));
        continued_ = std::make_shared<const SetLines>(std::move(again));
    }

    void set(const doc::Paragraph& paragraph) {
        const bool is_bold = paragraph.ink != doc::Ink::plain && paragraph.ink != doc::Ink::faint;
        SetLines lines = text_lines(shown(paragraph.text), font_of(body_points, is_bold), paragraph.ink);
        lines.back().stays_with_next = paragraph.ink != doc::Ink::plain; // A decision stays with its figures.
        add(std::move(lines), 5);
    }

    void set(const doc::Table& table) {
        constexpr std::size_t most_rows_kept_together = 12;
        const Columns columns = columns_of(table);
        SetLines reminder = continued_ ? *continued_ : SetLines();
        double room_above = 8;
        if (!table.headings.empty()) {
            SetLines headings = row_lines(table.headings, columns, true);
            reminder.insert(reminder.end(), headings.begin(), headings.end());
            headings.back().stays_with_next = true;
            add(std::move(headings), std::exchange(room_above, 0));
        }
        const auto shared = std::make_shared<const SetLines>(std::move(reminder));
        for (const doc::Row& cells : table.rows) {
            progress_.check();
            SetLines lines = row_lines(cells, columns, false);
            for (SetLine& line : lines) {
                line.reminder = shared;
            }
            lines.back().stays_with_next = table.rows.size() <= most_rows_kept_together && &cells != &table.rows.back();
            add(std::move(lines), std::exchange(room_above, 0));
        }
    }

    void set(const doc::Signatures& signatures) {
        const QFont font = font_of(8.5);
        const double gap = 44 * point_;
        for (std::size_t i = 0; i < signatures.captions.size(); ++i) {
            if (i % 2 == 0) {
                lines_.back().stays_with_next = true;
                lines_.push_back({gap + height_of(font)});
            }
            const double left = i % 2 == 0 ? 0 : 0.54 * width_;
            const QString caption =
                QFontMetricsF(font, &device_).elidedText(shown(signatures.captions[i]), Qt::ElideMiddle, 0.46 * width_);
            lines_.back().marks.push_back({{left, gap - 2 * point_, 0.46 * width_, point_ / 2}, Qt::black});
            lines_.back().marks.push_back(
                {{left, gap, 0.46 * width_, height_of(font)}, printed(text_colours, doc::Ink::faint), caption, font});
        }
    }

    [[nodiscard]] SetLines lines() && { return std::move(lines_); }

private:
    struct Columns {
        std::vector<double> widths;
        double scale = 1; ///< Of the type, where a table would be too wide for the page.
    };

    static QFont font_of(double points, bool is_bold = false, bool is_code = false) {
        QFont font(is_code ? "monospace" : "sans-serif");
        font.setStyleHint(is_code ? QFont::Monospace : QFont::SansSerif);
        font.setStyleStrategy(QFont::PreferNoShaping); // A ligature would spoil a search for a name, or a copied hash.
        font.setPointSizeF(points);
        font.setBold(is_bold);
        return font;
    }

    static QFont font_of(const doc::Cell& cell, double scale, bool is_heading) {
        const bool is_code = cell.kind == CellKind::code && !is_heading;
        return font_of((is_code ? 8.5 : 9) * scale, cell.is_strong || is_heading, is_code);
    }

    [[nodiscard]] double height_of(const QFont& font) const { return 1.12 * QFontMetricsF(font, &device_).height(); }

    /// At least one line.
    [[nodiscard]] QStringList wrapped(const QString& text, const QFont& font, double width) const {
        QTextLayout layout(text, font, &device_);
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setTextOption(option);
        QStringList lines;
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width);
            lines << text.mid(line.textStart(), line.textLength()).trimmed();
        }
        layout.endLayout();
        return lines.isEmpty() ? QStringList{QString()} : lines;
    }

    [[nodiscard]] SetLines text_lines(const QString& text, const QFont& font, doc::Ink ink) const {
        SetLines lines;
        for (const QString& line : wrapped(text, font, width_)) {
            lines.push_back({height_of(font),
                             {{{0, 0, width_, height_of(font)}, printed(text_colours, ink), line, font}},
                             0,
                             true});
        }
        lines.back().stays_with_next = false;
        return lines;
    }

    /// Labels and numbers get the width that they need, and the other columns share the rest.
    [[nodiscard]] Columns columns_of(const doc::Table& table) const {
        const doc::Row& model = table.headings.empty() && !table.rows.empty() ? table.rows.front() : table.headings;
        Columns columns{std::vector<double>(model.size())};
        const auto is_rigid = [&](std::size_t i) {
            return model[i].kind == CellKind::label || model[i].kind == CellKind::number;
        };
        const auto measure = [&](const doc::Row& cells, bool is_heading) {
            for (std::size_t i = 0; i < cells.size(); ++i) {
                if (is_rigid(i)) {
                    const double needed = QFontMetricsF(font_of(cells[i], 1, is_heading), &device_)
                                              .horizontalAdvance(shown(cells[i].text));
                    columns.widths[i] = std::max(columns.widths[i], std::min(needed, width_ / 3) + 11 * point_);
                }
            }
        };
        measure(table.headings, true);
        for (const doc::Row& cells : table.rows) {
            measure(cells, false);
        }
        const auto supple = static_cast<double>(std::ranges::count(columns.widths, 0));
        const double rigid = std::accumulate(columns.widths.begin(), columns.widths.end(), 0.0);
        columns.scale = std::min(1.0, width_ / (rigid + supple * width_ / 6));
        for (double& width : columns.widths) {
            width = width > 0 ? width * columns.scale : (width_ - rigid * columns.scale) / supple;
        }
        return columns;
    }

    void mark_bar(SetLine& line, const doc::Cell& cell, QRectF track) const {
        track.adjust(0, 0.2 * track.height(), 0, -0.25 * track.height());
        line.marks.push_back({track, track_grey});
        double left = track.left();
        for (const doc::Stretch& piece : cell.bar) {
            const double length = piece.share * track.width();
            const double parting = &piece == &cell.bar.back() ? 0 : std::min(point_ / 2, length / 2);
            line.marks.push_back(
                {{left, track.top(), length - parting, track.height()}, printed(bar_colours, piece.ink)});
            left += length;
        }
    }

    /// The first and the last line are the row's margins.
    [[nodiscard]] SetLines row_lines(const doc::Row& cells, const Columns& columns, bool is_heading) const {
        const double height = height_of(font_of(9 * columns.scale));
        const double margin = 5 * point_ * columns.scale;
        SetLines lines = {{2 * point_}, {height}};
        double left = 0;
        for (std::size_t i = 0; i < cells.size(); left += columns.widths[i++]) {
            const QRectF place(left + margin, 0, columns.widths[i] - 2 * margin, height);
            if (cells[i].kind == CellKind::bar && !is_heading) {
                mark_bar(lines[1], cells[i], place);
                continue;
            }
            const QFont font = font_of(cells[i], columns.scale, is_heading);
            const QStringList parts = wrapped(shown(cells[i].text), font, place.width() + margin / 2);
            lines.resize(std::max<std::size_t>(lines.size(), parts.size() + 1), {height});
            for (qsizetype n = 0; n < parts.size(); ++n) {
                lines[n + 1].marks.push_back({place, text_colours.front(), parts[n], font,
                                              cells[i].kind == CellKind::number ? Qt::AlignRight : Qt::AlignLeft});
            }
        }
        lines.push_back(
            {2 * point_, {{{0, 1.5 * point_, width_, point_ / 2}, is_heading ? text_colours.front() : rule_grey}}});
        for (SetLine& line : lines) {
            shade(line, cells, columns);
            line.stays_with_next = &line != &lines.back();
        }
        return lines;
    }

    static void shade(SetLine& line, const doc::Row& cells, const Columns& columns) {
        double left = 0;
        for (std::size_t i = 0; i < cells.size(); left += columns.widths[i++]) {
            if (cells[i].shade != doc::Ink::plain) {
                line.marks.insert(line.marks.begin(), {{left, 0, columns.widths[i], line.height + 1},
                                                       printed(shade_colours, cells[i].shade)});
            }
        }
    }

    void add(SetLines lines, double points_above) {
        lines.front().room_above = points_above * point_;
        for (SetLine& line : lines) {
            line.reminder = line.reminder ? line.reminder : continued_;
        }
        std::ranges::move(lines, std::back_inserter(lines_));
    }

    const QPaintDevice& device_;
    Progress& progress_;
    double width_;
    double point_;
    std::shared_ptr<const SetLines> continued_; ///< The latest heading, for the top of a further page.
    SetLines lines_;
};

} // namespace

std::vector<SetLine> typeset(const doc::Document& document, const QPaintDevice& device, Progress& progress) {
    Typesetter setter(device, progress);
    setter.set_title(document);
    for (const doc::Block& block : document.blocks) {
        std::visit([&](const auto& part) { setter.set(part); }, block);
    }
    return std::move(setter).lines();
}

} // namespace ciphertally::gui
