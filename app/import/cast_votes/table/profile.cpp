#include "app/import/cast_votes/table/vote_table.hpp"
#include "app/input/numbers.hpp"

namespace ciphertally::input {
namespace {

constexpr std::size_t most_values = 256;
constexpr std::size_t most_sampled = 1'000;
constexpr std::size_t most_bytes_held = 32U << 20;

class Profiler {
public:
    explicit Profiler(VoteTable& table) : table_(table), last_numbers_(table.columns.size()) {}

    void add(const Row& row) {
        check_limit(table_.rows + 1, limits::voters, "ballots");
        for (VoteColumn& column : table_.columns) {
            if (!row.cell(column.index).empty()) {
                add_cell(column.profile, row, column.index);
            }
        }
        if (table_.rows++ % stride_ == 0) {
            add_to_sample(row);
        }
    }

private:
    void add_cell(ColumnProfile& profile, const Row& row, std::size_t column) {
        const std::string_view cell = row.cell(column);
        const std::string_view left = column == 0 ? "" : row.cell(column - 1);
        profile.filled_with_left += left.empty() ? 0 : 1;
        profile.same_as_left += cell == left && !is_no_answer(cell) && !spells(cell, "overvote") ? 1 : 0;
        profile.has_semicolon = profile.has_semicolon ||
                                (cell.find(';') != std::string_view::npos && items_in(cell, ';') != std::vector{cell});
        if (profile.counts_up) {
            const auto number = decimal_whole_number(cell);
            profile.counts_up = number && (profile.filled == 0 || *number == last_numbers_[column] + 1);
            last_numbers_[column] = number.value_or(0);
        }
        ++profile.filled;
        if (const auto known = profile.values.find(cell); known != profile.values.end()) {
            ++known->second;
            ++profile.kept;
        } else if (profile.values.empty() || (profile.values.size() < most_values && value_bytes_ < most_bytes_held)) {
            profile.values.emplace(cell, 1);
            ++profile.kept;
            value_bytes_ += cell.size() + 2 * sizeof(std::string);
        }
    }

    /// A full sample loses every other row, so that it spans a file of any length, sorted or not.
    void add_to_sample(const Row& row) {
        std::vector<Row>& sample = table_.sample;
        sample.push_back(row);
        for (const std::string& cell : row.cells) {
            sample_bytes_ += cell.size() + sizeof(std::string);
        }
        if (sample.size() >= most_sampled || sample_bytes_ > most_bytes_held) {
            std::erase_if(sample, [&](const Row& kept) { return (&kept - sample.data()) % 2 == 1; });
            sample_bytes_ /= 2;
            stride_ *= 2;
        }
    }

    VoteTable& table_;
    std::vector<std::uint64_t> last_numbers_;
    std::size_t value_bytes_ = 0;
    std::size_t sample_bytes_ = 0;
    std::uint64_t stride_ = 1;
};

} // namespace

void profile_columns(VoteTable& table, TableReader rows) {
    Profiler profiler(table);
    rows.for_each_row(table.header.back().number, [&](const Row& row) {
        row.check_width(table.columns.size());
        if (!table.is_summary(row)) {
            profiler.add(row);
            table.last_row = row;
        }
    });
}

} // namespace ciphertally::input
