#include "app/gui/parts/table.hpp"

#include "app/gui/parts/text.hpp"

#include <QApplication>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace ciphertally::gui {

class Table::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void fill(const QStringList& headings, std::vector<Cells> rows) {
        beginResetModel();
        headings_ = headings;
        rows_ = std::move(rows);
        arrange();
        endResetModel();
    }

    [[nodiscard]] const Cell& at(const QModelIndex& index) const { return rows_.at(index.row()).at(index.column()); }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }

    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(headings_.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const Cell& cell = at(index);
        switch (role) {
        case Qt::DisplayRole:
            return cell.bar ? QString() : cell.text;
        case Qt::AccessibleTextRole:
            return cell.text;
        case Qt::FontRole:
            return cell.is_strong ? QVariant(bold_font()) : QVariant();
        case Qt::BackgroundRole:
            return cell.shade == Tone::plain ? QVariant() : tint_of(cell.shade);
        case Qt::ToolTipRole:
            return cell.text.isEmpty() ? QString() : as_tooltip(cell.tip.isEmpty() ? cell.text : cell.tip);
        case Qt::TextAlignmentRole:
            return static_cast<int>(Qt::AlignVCenter | (cell.value ? Qt::AlignRight : Qt::AlignLeft));
        case Qt::ForegroundRole:
            return cell.tone == Tone::plain ? QVariant() : colour_of(cell.tone, QApplication::palette());
        default:
            return {};
        }
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal) {
            return {};
        }
        if (role == Qt::DisplayRole) {
            const char* arrow = order_ == Qt::AscendingOrder ? " ▴" : " ▾";
            return headings_.value(section) + (section == column_ ? arrow : "");
        }
        if (role == Qt::TextAlignmentRole && !rows_.empty() && section < headings_.size() &&
            rows_.front()[section].value) {
            return static_cast<int>(Qt::AlignVCenter | Qt::AlignRight);
        }
        return {};
    }

    void sort(int column, Qt::SortOrder order) override {
        column_ = column;
        order_ = order;
        beginResetModel();
        arrange();
        endResetModel();
    }

private:
    static QFont bold_font() {
        QFont font;
        font.setBold(true);
        return font;
    }

    static QColor tint_of(Tone tone) {
        const QPalette palette = QApplication::palette();
        return blend(colour_of(tone, palette), palette.color(QPalette::Base), 0.2F);
    }

    void arrange() {
        if (column_ < 0 || column_ >= headings_.size()) {
            return;
        }
        const auto before = [](const Cell& a, const Cell& b) {
            return a.value || b.value ? a.value < b.value : a.text.compare(b.text, Qt::CaseInsensitive) < 0;
        };
        std::stable_sort(rows_.begin(), rows_.end(), [&](const Cells& a, const Cells& b) {
            return order_ == Qt::AscendingOrder ? before(a[column_], b[column_]) : before(b[column_], a[column_]);
        });
    }

    QStringList headings_;
    std::vector<Cells> rows_;
    int column_ = -1;
    Qt::SortOrder order_ = Qt::AscendingOrder;
};

class Table::BarPainter : public QStyledItemDelegate {
public:
    explicit BarPainter(Model* model) : QStyledItemDelegate(model), model_(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        // A style sheet's items ignore the model's background.
        if (const QVariant tint = index.data(Qt::BackgroundRole); tint.isValid()) {
            painter->fillRect(option.rect, tint.value<QColor>());
        }
        QStyledItemDelegate::paint(painter, option, index);
        const auto& bar = model_->at(index).bar;
        if (!bar) {
            return;
        }
        const QPalette palette = QApplication::palette();
        const auto grey = [&](float share) {
            return blend(palette.color(QPalette::Text), palette.color(QPalette::Base), share);
        };
        QRectF track(0, 0, option.rect.width() - 16, 0.7 * option.fontMetrics.height());
        track.moveCenter(QRectF(option.rect).center());
        painter->fillRect(track, grey(0.12F));
        double left = track.left();
        for (const auto& [share, tone] : *bar) {
            const double length = share * track.width();
            painter->fillRect(
                QRectF(left, track.top(), length > 2 && bar->size() > 1 ? length - 1 : length, track.height()),
                tone == Tone::plain ? grey(0.45F) : colour_of(tone, palette));
            left += length;
        }
    }

private:
    const Model* model_;
};

Cell number_cell(std::uint64_t number) {
    return {number_text(number), static_cast<double>(number)};
}

void set_up_table(QTableView& view, const char* name, const QString& spoken) {
    view.setObjectName(name);
    view.setAccessibleName(spoken);
    view.setSelectionBehavior(QAbstractItemView::SelectRows);
    view.setSelectionMode(QAbstractItemView::SingleSelection);
    view.setEditTriggers(QAbstractItemView::NoEditTriggers);
    view.setTabKeyNavigation(false);
    view.setAlternatingRowColors(true);
    view.setShowGrid(false);
    view.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view.verticalHeader()->hide();
    view.verticalHeader()->setMinimumSectionSize(view.fontMetrics().height() + 8);
    view.verticalHeader()->setDefaultSectionSize(view.fontMetrics().height() + 8);
    view.horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    view.horizontalHeader()->setHighlightSections(false);
}

Table::Table(const char* name, const QString& spoken) : model_(new Model(this)) {
    setModel(model_);
    setItemDelegate(new BarPainter(model_));
    set_up_table(*this, name, spoken);
}

void Table::fill(const QStringList& headings, std::vector<Cells> rows, int wide) {
    constexpr std::size_t most_wrapped_rows = 500;
    constexpr int widest_column = 340;
    const bool wraps = rows.size() <= most_wrapped_rows;
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    model_->fill(headings, std::move(rows));
    setWordWrap(wraps);
    QHeaderView& header = *horizontalHeader();
    header.setSectionResizeMode(QHeaderView::Interactive);
    for (int i = 0; i < headings.size(); ++i) {
        header.resizeSection(
            i, std::min(std::max(sizeHintForColumn(i) + 6, header.sectionSizeHint(i) + 8), widest_column));
    }
    if (wide >= 0 && wide < headings.size()) {
        header.setSectionResizeMode(wide, QHeaderView::Stretch);
    }
    if (wraps) {
        verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    }
}

void Table::allow_sorting() {
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
    horizontalHeader()->setSortIndicatorShown(false); // The style would widen every column for it.
    // A header cannot take the focus, so Enter sorts by the current cell's column.
    connect(this, &QTableView::activated, this, [this](const QModelIndex& index) {
        const QHeaderView& header = *horizontalHeader();
        const int column = index.column();
        const bool again = header.sortIndicatorSection() == column && header.sortIndicatorOrder() == Qt::AscendingOrder;
        sortByColumn(column, again ? Qt::DescendingOrder : Qt::AscendingOrder);
        setCurrentIndex(model_->index(0, column));
    });
}

} // namespace ciphertally::gui
