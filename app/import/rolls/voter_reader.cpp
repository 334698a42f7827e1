#include "app/import/rolls/voter_reader.hpp"

#include "app/import/rolls/weights.hpp"
#include "app/import/tables/clues.hpp"
#include "app/import/tables/headings.hpp"
#include "app/input/numbers.hpp"
#include "app/text/escaping.hpp"
#include "app/text/names.hpp"
#include "app/text/numbers.hpp"

#include <algorithm>

namespace ciphertally::input {
namespace {

/// Such as 1.23457E+15, which is what a spreadsheet leaves of a long id.
bool is_rounded_id(std::string_view id) {
    const std::size_t e = id.find("E+");
    return e != std::string_view::npos && looks_numeric(id.substr(0, e)) && looks_numeric(id.substr(e + 2));
}

} // namespace

VoterReader::VoterReader(const Definition& definition, const RollMapping& mapping)
    : definition_(definition), mapping_(mapping) {
    if (mapping.name.empty() && !mapping.id) {
        refuse("no column is chosen for the name or the id");
    }
    if (!mapping.style && definition.styles.size() > 1) {
        refuse("the election has several ballot styles, so the roll needs a column headed \"style\"");
    }
    for (std::uint32_t i = 0; i < definition.styles.size(); ++i) {
        exact_styles_.emplace(definition.styles[i].name, i);
        const auto [entry, is_new] = folded_styles_.emplace(folded_name(definition.styles[i].name), i);
        entry->second = is_new ? entry->second : std::nullopt;
    }
}

Voter VoterReader::voter(const Row& row, const std::vector<std::string>& header) const {
    if (!header.empty()) {
        row.check_width(header.size());
    }
    if (row.cells == header) {
        refuse("the header appears again; remove this row");
    }
    const std::string name = name_in(row);
    const std::string_view id = id_in(row);
    if (labels_sums(name.empty() ? id : name) && (name.empty() || id.empty())) {
        refuse("this looks like a row of totals, not a voter; remove it");
    }
    if (mapping_.id ? id.empty() : name.empty()) {
        refuse(mapping_.id ? "the id is missing" : "the name is missing");
    }
    if (is_rounded_id(mapping_.id ? id : name)) {
        refuse("a spreadsheet has rounded the id to " + in_quotes(mapping_.id ? id : name) +
               "; format the column as text and enter the ids again");
    }
    const bool both = !name.empty() && !id.empty();
    return {bounded_name(both ? name + " (" + std::string(id) + ")" : name + std::string(id)),
            mapping_.weight ? scaled_weight(row.cell(*mapping_.weight), mapping_.scale) : 1, style_in(row)};
}

std::string VoterReader::identity(const Row& row) const {
    return mapping_.id ? std::string(id_in(row)) : name_in(row);
}

std::string VoterReader::duplicate_cause(const RepeatFinder::Repeat& repeat) const {
    return std::string(mapping_.id ? "the id " : "the name ") + in_quotes(repeat.value) + " is also in " +
           row_name(repeat.first_row) +
           "; if they are one person, remove one of the rows, and if they are two, add or choose an id column that "
           "tells them apart";
}

std::string VoterReader::name_in(const Row& row) const {
    std::string name;
    for (const std::size_t column : mapping_.name) {
        const std::string_view part = without_zero_fraction(row.cell(column));
        name.append(name.empty() || part.empty() ? "" : " ").append(part);
    }
    return name;
}

std::string_view VoterReader::id_in(const Row& row) const {
    return mapping_.id ? without_zero_fraction(row.cell(*mapping_.id)) : std::string_view();
}

std::uint32_t VoterReader::style_in(const Row& row) const {
    const std::string_view cell = mapping_.style ? row.cell(*mapping_.style) : std::string_view();
    if (cell.empty()) {
        if (definition_.styles.size() > 1) {
            refuse("the style is missing; " + known_styles());
        }
        return 0;
    }
    if (const auto exact = exact_styles_.find(clean_name(cell)); exact != exact_styles_.end()) {
        return exact->second;
    }
    const auto folded = folded_styles_.find(folded_name(without_zero_fraction(visible_text(cell))));
    if (folded == folded_styles_.end() || !folded->second) {
        refuse("there is no style " + in_quotes(cell) + "; " + known_styles());
    }
    return *folded->second;
}

std::string VoterReader::known_styles() const {
    std::vector<std::string> names;
    std::ranges::transform(definition_.styles, std::back_inserter(names), &Style::name);
    return names.empty() ? "the definition has no styles, so add them there or remove the column"
                         : "the styles are " + first_few(names);
}

} // namespace ciphertally::input
