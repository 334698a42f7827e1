#pragma once

#include "app/election/inspection/entry_index.hpp"
#include "app/gui/parts/paged_rows.hpp"

namespace ciphertally::gui {

/// The entries of an index that may still be growing: all, those of one kind, or those that a search found.
class EntryRows : public PagedRows {
    Q_DECLARE_TR_FUNCTIONS(EntryRows)

public:
    EntryRows(std::shared_ptr<const EntryIndex> index, QObject* parent);

    void show_all();
    void show_kind(std::size_t kind);
    void show_only(std::vector<std::uint64_t> positions);
    /// Adds what the index has listed since.
    void catch_up();

    [[nodiscard]] std::uint64_t position_at(std::size_t row) const;
    [[nodiscard]] std::optional<int> row_of(std::uint64_t position) const;

private:
    [[nodiscard]] std::vector<QStringList> fetch(std::size_t first, std::size_t count,
                                                 Progress& progress) const override;

    std::shared_ptr<const EntryIndex> index_;
    std::optional<std::size_t> kind_;
    std::optional<std::vector<std::uint64_t>> positions_; ///< Rising. None for all.
};

} // namespace ciphertally::gui
