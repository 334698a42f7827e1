#include "app/import/cast_votes/ballot_pile.hpp"
#include "app/import/cast_votes/cast_formats.hpp"
#include "app/import/cast_votes/plain_columns.hpp"
#include "app/input/numbers.hpp"
#include "app/text/escaping.hpp"
#include "app/text/names.hpp"

#include <algorithm>
#include <utility>

namespace ciphertally::input {
namespace {

class PlainReader {
public:
    explicit PlainReader(PlainLayout layout) : layout_(std::move(layout)), columns_(layout_.roles.size()) {
        std::optional<std::uint32_t> marked;
        std::map<ColumnRole, std::vector<std::string>> headings;
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            const std::string& heading = layout_.header.cells[i];
            if (layout_.roles[i] == ColumnRole::contest) {
                columns_[i].contest = pile_.add_contest(heading, {.min = 1, .mark = 1});
            } else if (layout_.roles[i] == ColumnRole::option) {
                marked = marked ? *marked : pile_.add_contest("election", {});
                columns_[i].contest = *marked;
                columns_[i].option = pile_.add_option(*marked, heading);
            }
            if (!heading.empty() || layout_.roles[i] == ColumnRole::aside) {
                headings[layout_.roles[i]].push_back(heading);
            }
        }
        pile_.warn_of("Columns left out as ids, times or remarks", headings[ColumnRole::aside]);
        pile_.warn_of("Empty columns left out", headings[ColumnRole::empty]);
        pile_.warn_of("Columns read as the number of voters who cast each row", headings[ColumnRole::count]);
        pile_.warn_of("Columns whose numbers are read as the names of options", layout_.numbers_as_names);
        pile_.count(Irregularity::title_row, layout_.title_rows);
    }

    void read(const Row& row) {
        if (layout_.is_summary(row)) {
            pile_.count(Irregularity::totals_row);
            return;
        }
        std::uint64_t count = 1;
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            at_place([&] { return "column " + in_quotes(layout_.header.cell(i)); },
                     [&] { read_cell(row.cell(i), layout_.roles[i], columns_[i], row.number, count); });
        }
        pile_.cast(count);
    }

    CastVotes finish(std::string_view title) && {
        std::vector<std::string> alike;
        for (const Column& column : columns_) {
            for (const auto& [key, option] : column.options) {
                if (key.ends_with('.') && column.options.contains(key.substr(0, key.size() - 1))) {
                    alike.push_back(option.spelling);
                }
            }
        }
        std::ranges::sort(alike);
        pile_.warn_of("Options that differ from another by a full stop only, counted apart", alike);
        return std::move(pile_).finish("plain CSV", title);
    }

private:
    struct NamedOption {
        std::uint32_t index = 0;
        std::string spelling;
        std::uint64_t last_row = 0;
    };

    struct Column {
        std::uint32_t contest = 0;
        std::uint32_t option = 0;
        std::unordered_map<std::string, NamedOption> options; ///< By folded name.
    };

    void read_cell(std::string_view cell, ColumnRole role, Column& column, std::uint64_t row, std::uint64_t& count) {
        if (role == ColumnRole::count) {
            const auto number = cell_whole_number(cell);
            if (!number) {
                refuse(in_quotes(cell) + " is not a whole number of voters");
            }
            count = *number;
        } else if (role == ColumnRole::option && !cell.empty()) {
            const auto tick = tick_value(cell);
            pile_.mark(column.contest, column.option, tick ? *tick : required_mark(cell));
        } else if (role == ColumnRole::contest) {
            for (const std::string_view name : list_items(cell, ';')) {
                choose(column, without_zero_fraction(name), row);
            }
        }
    }

    void choose(Column& column, std::string_view name, std::uint64_t row) {
        const std::string key = folded_name(name);
        // Tabulators' exports put these two words in place of a name.
        if (key == "overvote") {
            pile_.overvote(column.contest);
        }
        if (key == "overvote" || key == "undervote") {
            return;
        }
        const auto [entry, is_new] = column.options.try_emplace(key);
        NamedOption& option = entry->second;
        if (is_new) {
            option = {pile_.add_option(column.contest, name), clean_name(name)};
        } else if (option.spelling != name && option.spelling != clean_name(name)) {
            pile_.count(Irregularity::respelled_option);
        }
        if (std::exchange(option.last_row, row) == row) {
            pile_.count(Irregularity::repeated_option);
        } else {
            pile_.mark(column.contest, option.index);
        }
    }

    PlainLayout layout_;
    std::vector<Column> columns_;
    BallotPile pile_;
};

} // namespace

CastVotes read_plain_csv(const WatchedFile& file, char separator, std::span<const Row> first_rows) {
    PlainLayout layout = find_plain_layout(file, separator, first_rows);
    const std::uint64_t header = layout.header.number;
    PlainReader reader(std::move(layout));
    TableReader(file, separator).for_each_row(header, [&](const Row& row) { reader.read(row); });
    return std::move(reader).finish(file.path.stem().string());
}

} // namespace ciphertally::input
