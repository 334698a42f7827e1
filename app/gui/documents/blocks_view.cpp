#include "app/gui/documents/blocks_view.hpp"

#include "app/gui/parts/table.hpp"
#include "app/gui/parts/text.hpp"

#include <QHeaderView>
#include <QScrollBar>
#include <QTimer>

namespace ciphertally::gui {
namespace {

Tone tone_of(doc::Ink ink) {
    return std::array{Tone::plain, Tone::note, Tone::plain, Tone::good, Tone::warning, Tone::bad}.at(
        static_cast<std::size_t>(ink));
}

Cell cell_of(const doc::Cell& source) {
    Cell cell{.text = shown(source.text), .is_strong = source.is_strong, .shade = tone_of(source.shade)};
    if (source.kind == doc::Cell::Kind::number) {
        cell.value = QString(cell.text).remove(',').remove('%').toDouble();
    } else if (source.kind == doc::Cell::Kind::bar) {
        cell.bar.emplace();
        for (const doc::Stretch& piece : source.bar) {
            cell.bar->emplace_back(piece.share, tone_of(piece.ink));
        }
    }
    return cell;
}

/// As tall as its rows, so that the page scrolls and not the table; unless they are very many.
class WholeTable : public Table {
public:
    WholeTable(const char* name, const QString& spoken, const doc::Table& table) : Table(name, spoken) {
        const doc::Row& model = table.headings.empty() && !table.rows.empty() ? table.rows.front() : table.headings;
        QStringList headings;
        for (const doc::Cell& heading : model) {
            headings << shown(heading.text);
        }
        std::vector<Cells> rows(table.rows.size());
        for (std::size_t i = 0; i < rows.size(); ++i) {
            std::ranges::transform(table.rows[i], std::back_inserter(rows[i]), cell_of);
        }
        fill(headings, std::move(rows), -1);
        horizontalHeader()->setHidden(table.headings.empty());
        const bool has_room = model.size() <= 8;
        for (int i = 0; i < headings.size(); ++i) {
            const bool is_rigid = model[i].kind == doc::Cell::Kind::number || model[i].kind == doc::Cell::Kind::label;
            if (has_room || is_rigid || model[i].kind == doc::Cell::Kind::bar) {
                horizontalHeader()->setSectionResizeMode(i, is_rigid ? QHeaderView::ResizeToContents
                                                                     : QHeaderView::Stretch);
            }
        }
        const auto refit = [this] { QTimer::singleShot(0, this, [this] { fit(); }); };
        connect(verticalHeader(), &QHeaderView::sectionResized, this, refit);
        connect(horizontalScrollBar(), &QScrollBar::rangeChanged, this, refit);
        fit();
    }

private:
    void fit() {
        constexpr int most_rows_in_view = 32;
        int height = 2 * frameWidth() + (horizontalHeader()->isHidden() ? 0 : horizontalHeader()->sizeHint().height());
        for (int i = 0; i < std::min(model()->rowCount(), most_rows_in_view); ++i) {
            height += rowHeight(i);
        }
        setFixedHeight(height + 2 +
                       (horizontalScrollBar()->maximum() > 0 ? horizontalScrollBar()->sizeHint().height() : 0));
    }
};

} // namespace

QBoxLayout* blocks_view(const doc::Blocks& blocks, const std::string& name) {
    QBoxLayout* lines = column({});
    lines->setSpacing(7);
    QString spoken;
    int tables = 0;
    bool has_outcome = false;
    for (const doc::Block& block : blocks) {
        if (const auto* heading = std::get_if<doc::Heading>(&block)) {
            spoken = shown(heading->text);
            lines->addWidget(label(spoken, Look::heading));
        } else if (const auto* table = std::get_if<doc::Table>(&block)) {
            const std::string own = name + "_table" + (++tables == 1 ? "" : "_" + std::to_string(tables));
            lines->addWidget(new WholeTable(own.c_str(), spoken, *table));
        } else if (const auto* paragraph = std::get_if<doc::Paragraph>(&block)) {
            const QString text = shown(paragraph->text);
            if (paragraph->ink == doc::Ink::plain || paragraph->ink == doc::Ink::faint) {
                lines->addWidget(label(text, paragraph->ink == doc::Ink::plain ? Look::body : Look::quiet, "fact"));
            } else {
                const std::string own = std::exchange(has_outcome, true) ? "fact" : name + "_outcome";
                lines->addWidget(new Notice(own.c_str(), tone_of(paragraph->ink), text, Look::strong));
            }
        }
    }
    return lines;
}

} // namespace ciphertally::gui
