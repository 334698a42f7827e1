#include "app/gui/parts/paged_rows.hpp"

#include <QTimer>

namespace ciphertally::gui {
namespace {

constexpr std::size_t rows_per_page = 64;
constexpr std::size_t most_kept_pages = 64;

struct Impatience final : Progress {
    [[nodiscard]] bool cancelled() const override { return true; }
};

} // namespace

PagedRows::PagedRows(QStringList headings, QObject* parent)
    : QAbstractTableModel(parent), headings_(std::move(headings)), retry_(new QTimer(this)) {
    retry_->setSingleShot(true);
    retry_->setInterval(300);
    connect(retry_, &QTimer::timeout, this, [this] {
        pages_.clear();
        Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
    });
}

int PagedRows::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_);
}

int PagedRows::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(headings_.size());
}

QVariant PagedRows::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? headings_.value(section) : QVariant();
}

QVariant PagedRows::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole) {
        return {};
    }
    const std::size_t within = index.row() % rows_per_page;
    const std::vector<QStringList>& page = page_at(index.row() - within);
    if (within >= page.size()) {
        return retry_->isActive() ? QString("…") : tr("unreadable");
    }
    return page[within].value(index.column());
}

void PagedRows::grow_to(std::size_t rows) {
    pages_.clear();
    if (rows > rows_) {
        beginInsertRows({}, static_cast<int>(rows_), static_cast<int>(rows) - 1);
        rows_ = rows;
        endInsertRows();
    }
}

void PagedRows::start_over(std::size_t rows) {
    beginResetModel();
    pages_.clear();
    rows_ = rows;
    endResetModel();
}

const std::vector<QStringList>& PagedRows::page_at(std::size_t first) const {
    if (!pages_.contains(first)) {
        if (pages_.size() >= most_kept_pages) {
            pages_.clear();
        }
        try {
            Impatience impatience;
            pages_[first] = fetch(first, std::min(rows_per_page, rows_ - first), impatience);
        } catch (const Error& error) {
            if (error.code() == ErrorCode::cancelled) {
                retry_->start();
            }
        }
    }
    return pages_[first];
}

} // namespace ciphertally::gui
