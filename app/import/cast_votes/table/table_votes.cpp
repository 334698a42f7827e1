#include "app/import/cast_votes/cast_formats.hpp"
#include "app/import/cast_votes/table/vote_table.hpp"

#include <algorithm>

namespace ciphertally::input {
namespace {

void obey(VoteTable& table, const ReadingChoices& choices) {
    std::vector<std::string> headings;
    std::ranges::transform(table.columns, std::back_inserter(headings), &VoteColumn::heading);
    const std::vector<const ColumnChoice*> chosen = choices_by_column(choices, FileKind::cast_votes, headings);
    for (VoteColumn& column : table.columns) {
        column.choice = chosen[column.index];
        if (column.choice != nullptr) {
            column.role = column.choice->role;
            column.why = "as chosen";
        }
    }
}

Reading reading_of(const VoteTable& table, std::span<const Row> first_rows) {
    Reading reading{.kind = FileKind::cast_votes, .format = table.format, .doubts = table.doubts};
    std::ranges::transform(table.header, std::back_inserter(reading.header_rows), &Row::number);
    std::ranges::transform(table.columns, std::back_inserter(reading.columns), [](const VoteColumn& column) {
        const bool votes = column.holds_votes();
        const bool has_place = votes && (column.is_oval || column.role == Role::preference);
        return ColumnReading{column.heading, *column.role, votes ? column.contest : "", votes ? column.option : "",
                             has_place ? "rank " + std::to_string(column.place->number) : column.why};
    });
    show_rows(reading, first_rows);
    return reading;
}

} // namespace

CastVotes read_table(const WatchedFile& file, const ReadingChoices& choices, std::optional<Method> method,
                     Extent extent) {
    TableReader start(UserFile{file});
    const std::vector<Row> first_rows = start.first_rows();
    std::optional<VoteTable> of_cards = tabulator_table(first_rows);
    VoteTable table = of_cards ? std::move(*of_cards) : headed_table(first_rows);
    table.title = table.title.empty() ? file.path.stem().string() : table.title;
    obey(table, choices);
    propose_from_headings(table);
    profile_columns(table, TableReader(file, start.separator()));
    propose_bookkeeping(table);
    propose_places(table);
    table.maker == Maker::tabulator ? settle_cards(table, method) : propose_options(table, method);
    propose_choices(table, method);
    const std::vector<VoteColumns> contests = gather_contests(table);

    CastVotes votes;
    if (extent == Extent::ballots) {
        check_countable(table);
        votes = count_table(table, contests, TableReader(file, start.separator()), method.value_or(Method::points));
    }
    votes.reading = reading_of(table, first_rows);
    return votes;
}

} // namespace ciphertally::input
