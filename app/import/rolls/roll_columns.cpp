#include "app/import/rolls/roll_file.hpp"
#include "app/import/tables/headings.hpp"
#include "app/import/tables/table.hpp"
#include "app/text/escaping.hpp"
#include "app/text/names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <span>

// Finds a roll's header, and guesses what its columns hold.

namespace ciphertally {
namespace {

using namespace input;

enum class Field { name, first_name, middle_name, last_name, id, email, weight, style, group };

struct Heading {
    Field field;
    int distance; ///< 0 for the field's own word, and more for looser ones. The nearest column is taken.
};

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
         "sharesheld #ofshares votes numberofvotes gewicht stimmen poids peso"},
        {{Field::style, 0}, "style ballotstyle"},
        {{Field::style, 1}, "styles stylename ballottype"},
        {{Field::group, 0}, "ballot group class category type"},
    });
    // A unit or a remark in brackets does not change what a column is.
    const std::string key = heading_key(cell.substr(0, std::min<std::size_t>(cell.find_first_of("(["), 100)));
    const auto found = std::ranges::find_if(table, [&](const Words& words) { return is_among(key, words.keys); });
    return found == std::end(table) ? std::nullopt : std::optional(found->heading);
}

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

std::optional<std::size_t> find_header(std::span<const Row> rows) {
    std::optional<std::size_t> best;
    for (std::size_t i = 0; i < std::min<std::size_t>(rows.size(), 20); ++i) {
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

/// Whether the separator that was found is only the comma of names such as "Lovelace, Ada".
bool commas_are_in_names(std::span<const Row> rows, std::optional<std::size_t> header) {
    const auto holds_data = [](const Row& row) {
        return std::ranges::any_of(
            row.cells, [](const std::string& cell) { return cell.find_first_of("0123456789@") != std::string::npos; });
    };
    const auto is_whole = [](const Row& row) { return row.cells.size() == 1; };
    const auto ends_empty = [](const Row& row) { return row.cells.back().empty(); };
    const auto voters = rows.subspan(header ? *header + 1 : 0);
    const auto is_split_data = [&](const Row& row) { return !is_whole(row) && (holds_data(row) || ends_empty(row)); };
    return (header ? is_whole(rows[*header]) : std::ranges::any_of(rows, is_whole) && headings_in(rows[0]) == 0) &&
           std::ranges::none_of(voters, is_split_data);
}

class ColumnFinder {
public:
    ColumnFinder(const Row& header, std::string& doubt) : header_(header), doubt_(doubt) {
        std::ranges::transform(header.cells, std::back_inserter(headings_), heading_of);
    }

    std::optional<std::size_t> find(Field field, const char* what) const {
        std::optional<std::size_t> best;
        std::size_t rival = 0; // It lies after the best, so 0 means none.
        for (std::size_t i = 0; i < headings_.size(); ++i) {
            if (!headings_[i] || headings_[i]->field != field) {
                continue;
            }
            if (!best || headings_[i]->distance < headings_[*best]->distance) {
                best = i;
                rival = 0;
            } else if (headings_[i]->distance == headings_[*best]->distance) {
                rival = i;
            }
        }
        if (rival > 0) {
            doubt_ = row_name(header_.number) + ": both " + in_quotes(header_.cell(*best)) + " and " +
                     in_quotes(header_.cell(rival)) + " could be the " + what + "; rename or remove one of them";
        }
        return best;
    }

    std::vector<std::size_t> name_columns() const {
        const auto whole = find(Field::name, "name");
        const auto first = find(Field::first_name, "first name");
        const auto last = find(Field::last_name, "last name");
        if (whole && first.has_value() == last.has_value()) {
            return {*whole};
        }
        // Beside one part of a name, "Name" is the other part.
        std::vector<std::size_t> columns;
        for (const auto part : {first ? first : whole, find(Field::middle_name, "middle name"), last ? last : whole}) {
            if (part) {
                columns.push_back(*part);
            }
        }
        return columns;
    }

private:
    const Row& header_;
    std::string& doubt_;
    std::vector<std::optional<Heading>> headings_;
};

void map_header(RollPreview& preview, const Row& header, const Definition& definition) {
    const ColumnFinder finder(header, preview.doubt);
    RollMapping& mapping = preview.mapping;
    mapping.header_row = header.number;
    mapping.name = finder.name_columns();
    mapping.id = finder.find(Field::id, "id");
    if (mapping.name.empty() && !mapping.id) {
        mapping.id = finder.find(Field::email, "id");
    }
    mapping.weight = finder.find(Field::weight, "weight");
    mapping.style = finder.find(Field::style, "style");
    if (!mapping.style && definition.styles.size() > 1) {
        mapping.style = finder.find(Field::group, "style");
    }
    // To pass over a column of weights would change the result without a word.
    for (const std::string& cell : header.cells) {
        const std::string key = heading_key(cell);
        if (!mapping.weight && (key.find("weight") != std::string::npos || key.find("shares") != std::string::npos)) {
            preview.doubt = row_name(header.number) + ": the column " + in_quotes(cell) +
                            " may hold weights; head it \"weight\" if it does, and otherwise rename or remove it";
        }
    }
}

void map_bare_list(RollPreview& preview, std::span<const Row> rows) {
    const auto& first = rows.front().cells;
    const auto column = static_cast<std::size_t>(std::ranges::find_if_not(first, &std::string::empty) - first.begin());
    preview.mapping.name = {column};
    if (std::ranges::any_of(rows, [&](const Row& row) { return row.filled() > 1 || row.cell(column).empty(); })) {
        preview.doubt =
            "no column is headed \"name\" or \"id\"; start the file with a header such as name,weight,style";
    }
}

RollPreview preview_of(const std::filesystem::path& file, const Definition& definition) {
    TableReader table(file);
    std::vector<Row> rows = table.first_rows();
    if (rows.empty()) {
        refuse("the file is empty");
    }
    if (is_among(rows[0].cell(0).substr(0, 2), "{ [ {\" [\" [{")) {
        refuse("this is JSON; save the roll as CSV, with a column headed \"name\" or \"id\"");
    }
    RollPreview preview{.mapping = {.separator = table.separator()}};
    if (table.separator() == ',' && commas_are_in_names(rows, find_header(rows))) {
        preview.mapping.separator = one_column;
        rows = TableReader(file, one_column).first_rows();
    }
    const auto header = find_header(rows);
    if (header) {
        map_header(preview, rows[*header], definition);
    } else {
        map_bare_list(preview, rows);
    }
    std::size_t width = 0;
    for (const Row& row : std::span(rows).subspan(header.value_or(0))) {
        width = std::max(width, row.cells.size());
    }
    for (std::size_t i = 0; i < width; ++i) {
        const std::string_view heading = header ? rows[*header].cell(i) : "";
        preview.columns.push_back(heading.empty() ? fmt::format("Column {}", i + 1) : clean_name(heading));
    }
    for (Row& row : std::span(rows).subspan(header ? *header + 1 : 0)) {
        row.cells.resize(width);
        preview.rows.push_back({row.number, std::move(row.cells)});
    }
    return preview;
}

} // namespace

RollPreview preview_roll(const std::filesystem::path& file, const Definition& definition) {
    return in_file(file.string(), [&] { return preview_of(file, definition); });
}

} // namespace ciphertally
