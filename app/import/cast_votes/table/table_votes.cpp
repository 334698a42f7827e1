#include "app/import/cast_votes/cast_formats.hpp"
#include "app/import/cast_votes/table/vote_table.hpp"

#include <algorithm>

namespace ciphertally::input {
namespace {

/// A table whose every column has its role.
class Survey {
public:
    Survey(const WatchedFile& file, const ReadingChoices& choices, std::optional<Method> method)
        : file_(file), method_(method) {
        TableReader start(UserFile{file});
        separator_ = start.separator();
        first_rows_ = start.first_rows();
        if (first_rows_.empty()) {
            refuse("the file is empty");
        }
        std::optional<VoteTable> of_cards = tabulator_table(first_rows_);
        table_ = of_cards ? std::move(*of_cards) : headed_table(first_rows_);
        table_.title = table_.title.empty() ? file.path.stem().string() : table_.title;
        obey(choices);
        propose_from_headings(table_);
        profile_columns(table_, TableReader(file, separator_));
        propose_bookkeeping(table_);
        propose_places(table_);
        if (table_.maker == Maker::tabulator) {
            settle_cards(table_, method);
        } else {
            propose_options(table_, method);
        }
        propose_choices(table_, method);
        contests_ = gather_contests(table_);
    }

    [[nodiscard]] Reading reading() const {
        Reading reading{.kind = FileKind::cast_votes, .format = table_.format, .doubts = table_.doubts};
        std::ranges::transform(table_.header, std::back_inserter(reading.header_rows), &Row::number);
        std::ranges::transform(table_.columns, std::back_inserter(reading.columns), [](const VoteColumn& column) {
            const bool votes = column.holds_votes();
            const bool has_place = votes && (column.is_oval || column.role == Role::preference);
            return ColumnReading{column.heading, *column.role, votes ? column.contest : "", votes ? column.option : "",
                                 has_place ? "rank " + std::to_string(column.place->number) : column.why};
        });
        for (const Row& row : first_rows_) {
            if (row.number > reading.header_rows.back()) {
                reading.rows.emplace_back(PreviewRow{row.number, row.cells}).cells.resize(table_.columns.size());
            }
        }
        return reading;
    }

    [[nodiscard]] CastVotes count() const {
        check_countable(table_);
        CastVotes votes =
            count_table(table_, contests_, TableReader(file_, separator_), method_.value_or(Method::points));
        votes.reading = reading();
        return votes;
    }

private:
    void obey(const ReadingChoices& choices) {
        std::vector<std::string> headings;
        std::ranges::transform(table_.columns, std::back_inserter(headings), &VoteColumn::heading);
        const std::vector<const ColumnChoice*> chosen = choices_by_column(choices, FileKind::cast_votes, headings);
        for (VoteColumn& column : table_.columns) {
            if ((column.choice = chosen[column.index]) != nullptr) {
                column.role = column.choice->role;
                column.why = "as chosen";
            }
        }
    }

    const WatchedFile& file_;
    std::optional<Method> method_;
    char separator_ = ',';
    std::vector<Row> first_rows_;
    VoteTable table_;
    std::vector<VoteColumns> contests_;
};

} // namespace

Reading preview_table(const WatchedFile& file, const ReadingChoices& choices, std::optional<Method> method) {
    return Survey(file, choices, method).reading();
}

CastVotes read_table(const WatchedFile& file, const ReadingChoices& choices, std::optional<Method> method) {
    return Survey(file, choices, method).count();
}

} // namespace ciphertally::input
