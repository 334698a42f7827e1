#include "app/import/rolls/roll_header.hpp"

#include "app/import/tables/headings.hpp"
#include "app/input/numbers.hpp"

#include <algorithm>
#include <array>
#include <ranges>

namespace ciphertally::input {
namespace {

constexpr std::size_t most_rows_above_header = 20;

/// How many columns a row names, or 0 if none of them tells who the voter is.
std::size_t headings_in(const Row& row) {
    std::size_t known = 0;
    bool identifies = false;
    for (const std::string& cell : row.cells) {
        const auto heading = heading_of(cell);
        known += heading ? 1 : 0;
        identifies = identifies || (heading && heading->field <= Field::email);
    }
    return identifies ? known : 0;
}

std::optional<std::size_t> known_header(std::span<const Row> rows) {
    std::optional<std::size_t> best;
    for (std::size_t i = 0; i < std::min(rows.size(), most_rows_above_header); ++i) {
        if (headings_in(rows[i]) == 0) {
            continue;
        }
        // A title such as "Members" reads as a header until the real one follows.
        const bool wider = best && rows[i].filled() > rows[*best].filled();
        const bool after_title = best && rows[*best].filled() == 1 && i == *best + 1;
        if (!best || after_title || (wider && headings_in(rows[i]) >= headings_in(rows[*best]))) {
            best = i;
        }
    }
    // Below a full row, a lone known word is a value, as in "Ada, member".
    const auto is_as_full = [&](const Row& row) { return row.filled() > 1 && row.filled() >= rows[*best].filled(); };
    if (best && headings_in(rows[*best]) == 1 && std::ranges::any_of(rows.first(*best), is_as_full) &&
        rows[*best].filled() > 1) {
        return std::nullopt;
    }
    return best;
}

} // namespace

std::optional<Heading> heading_of(std::string_view cell) {
    struct Words {
        Heading heading;
        std::string_view keys;
    };
    static constexpr auto table = std::to_array<Words>({
        {{Field::name, 0}, "name fullname votername"},
        {{Field::name, 1}, "names membername displayname shareholdername nom nombre naam nome"},
        {{Field::name, 2}, "voter voters member members shareholder delegate elector owner person mitglied"},
        {{Field::first_name, 0}, "firstname givenname forename first vorname prénom prenom voornaam"},
        {{Field::middle_name, 0}, "middlename middleinitial"},
        {{Field::last_name, 0}, "lastname surname familyname last nachname achternaam apellido apellidos"},
        {{Field::id, 0}, "voterid"},
        {{Field::id, 1}, "id"},
        {{Field::id, 2},
         "ids identifier idnumber memberid membershipid studentid employeeid shareholderid userid "
         "voternumber voterno voter# membernumber memberno member# membershipnumber studentnumber "
         "employeenumber registrationnumber mitgliedsnummer"},
        {{Field::email, 0}, "email emailaddress mail username"},
        {{Field::weight, 0}, "weight"},
        {{Field::weight, 1},
         "weights voteweight voterweight votingweight votingpower shares numberofshares "
         "sharesheld #ofshares votes votes# numberofvotes gewicht stimmen poids peso"},
        {{Field::style, 0}, "style ballotstyle"},
        {{Field::style, 1}, "styles stylename ballottype"},
        {{Field::group, 0}, "ballot group class category type"},
    });
    // A unit or a remark in brackets does not change what a column is.
    const std::string key = heading_key(cell.substr(0, std::min<std::size_t>(cell.find_first_of("(["), 100)));
    const auto found = std::ranges::find_if(table, [&](const Words& words) { return is_among(key, words.keys); });
    return found == std::end(table) ? std::nullopt : std::optional(found->heading);
}

bool commas_are_in_names(std::span<const Row> rows) {
    const auto header = known_header(rows);

    const auto is_whole = [](const Row& row) { return row.cells.size() == 1; };

    const auto voters = rows.subspan(header ? *header + 1 : 0);
    const auto is_split_data = [&](const Row& row) {
        return !is_whole(row) && (std::ranges::any_of(row.cells, holds_data) || row.cells.back().empty());
    };
    return (header ? is_whole(rows[*header]) : std::ranges::any_of(rows, is_whole) && headings_in(rows[0]) == 0) &&
           std::ranges::none_of(voters, is_split_data);
}

bool heads_serial_numbers(std::string_view cell) {
    const std::string words = heading_words(cell.substr(0, 100));
    return is_among(words.substr(words.rfind(' ') + 1), "id identifier number no nr num # ref key") ||
           words.ends_with("nummer");
}

ColumnChoice role_for(const Reading& reading, std::size_t column, Role role) {
    const std::string& heading = reading.columns.at(column).heading;
    const auto is_alike = [&](const ColumnReading& other) {
        return folded_name(other.heading) == folded_name(heading);
    };
    const bool names_it =
        !heading.empty() && !heading.starts_with('#') && std::ranges::count_if(reading.columns, is_alike) == 1;
    return names_it ? ColumnChoice{heading, role} : choice_for(column, column, role);
}

bool first_row_differs(std::span<const Row> rows) {
    return std::ranges::any_of(std::views::iota(std::size_t{0}, rows[0].cells.size()),
                               [&](std::size_t column) { return heads_data(rows, column); });
}

std::optional<std::size_t> find_header(std::span<const Row> rows, const ReadingChoices& choices) {
    if (const auto known = known_header(rows)) {
        return known;
    }
    const auto is_named = [&](const std::string& cell) {
        return !cell.empty() && !looks_numeric(cell) &&
               std::ranges::any_of(choices.columns, [&](const ColumnChoice& choice) {
                   return folded_name(choice.column) == folded_name(visible_text(cell));
               });
    };
    const auto top = rows.first(std::min(rows.size(), most_rows_above_header));
    auto found = std::ranges::find_if(top, [&](const Row& row) { return std::ranges::any_of(row.cells, is_named); });
    if (found == top.end()) {
        found = std::ranges::find_if(top, [](const Row& row) { return row.filled() > 1; });
        found = found != top.end() && first_row_differs(rows.subspan(found - top.begin())) ? found : top.end();
    }
    return found == top.end() ? std::nullopt : std::optional<std::size_t>(found - top.begin());
}

} // namespace ciphertally::input
