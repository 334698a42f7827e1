#pragma once

#include "crypto/arithmetic/progress.hpp"

#include <QAbstractTableModel>
#include <QCoreApplication>
#include <map>

class QTimer;

namespace ciphertally::gui {

/// A table too long to hold: only the rows near those in view are fetched, a page at a time.
class PagedRows : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(PagedRows)

public:
    PagedRows(QStringList headings, QObject* parent);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

protected:
    /// Runs on the window's thread, which waits for no lock: the progress cancels, and it is asked again a moment
    /// later.
    [[nodiscard]] virtual std::vector<QStringList> fetch(std::size_t first, std::size_t count,
                                                         Progress& progress) const = 0;

    /// Keeps the selection and the scrolling. Any row may have changed.
    void grow_to(std::size_t rows);
    void start_over(std::size_t rows);

private:
    [[nodiscard]] const std::vector<QStringList>& page_at(std::size_t first) const;

    QStringList headings_;
    std::size_t rows_ = 0;
    QTimer* retry_;
    mutable std::map<std::size_t, std::vector<QStringList>> pages_;
};

} // namespace ciphertally::gui
