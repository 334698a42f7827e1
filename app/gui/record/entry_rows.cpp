#include "app/gui/record/entry_rows.hpp"

#include "app/gui/parts/text.hpp"

#include <utility>

namespace ciphertally::gui {

EntryRows::EntryRows(std::shared_ptr<const EntryIndex> index, QObject* parent)
    : PagedRows({tr("Entry"), tr("Kind"), tr("In short")}, parent), index_(std::move(index)) {}

void EntryRows::show_all() {
    kind_.reset();
    positions_.reset();
    start_over(index_->size());
}

void EntryRows::show_kind(std::size_t kind) {
    show_only(index_->positions_of(kind));
    kind_ = kind;
}

void EntryRows::show_only(std::vector<std::uint64_t> positions) {
    kind_.reset();
    start_over(positions_.emplace(std::move(positions)).size());
}

void EntryRows::catch_up() {
    if (kind_) {
        std::ranges::copy(index_->positions_of(*kind_, positions_->empty() ? 0 : positions_->back()),
                          std::back_inserter(*positions_));
    }
    grow_to(positions_ ? positions_->size() : index_->size());
}

std::uint64_t EntryRows::position_at(std::size_t row) const {
    return positions_ ? positions_->at(row) : row + 1;
}

std::optional<int> EntryRows::row_of(std::uint64_t position) const {
    const std::uint64_t row =
        positions_ ? std::ranges::lower_bound(*positions_, position) - positions_->begin() : position - 1;
    const bool is_shown = std::cmp_less(row, rowCount({})) && position_at(row) == position;
    return is_shown ? std::optional(static_cast<int>(row)) : std::nullopt;
}

std::vector<QStringList> EntryRows::fetch(std::size_t first, std::size_t count, Progress& progress) const {
    std::vector<std::uint64_t> positions(count);
    std::ranges::generate(positions, [&] { return position_at(first++); });
    std::vector<QStringList> rows;
    index_->read(positions, progress, [&](const BoardLine& line) {
        rows.push_back(
            {number_text(line.position), shown(entry_kinds()[kind_of_line(line.text)]), shown(gist_of(line.text))});
    });
    return rows;
}

} // namespace ciphertally::gui
