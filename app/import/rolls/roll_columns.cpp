#include "app/import/rolls/roll_columns.hpp"

#include "app/import/tables/headings.hpp"
#include "app/text/reasons/rolls.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace ciphertally::input {
namespace {

constexpr auto as_chosen = "as chosen";
constexpr auto by_heading = "by its heading";
constexpr std::string_view personal_details = "zip zipcode postcode postal plz phone telephone tel mobile fax year "
                                              "born birth age date joined since address street";

} // namespace

ColumnFinder::ColumnFinder(RollPreview& preview, const ReadingChoices& choices)
    : preview_(preview), reading_(preview.reading), mapping_(preview.mapping), choices_(choices) {
    std::vector<std::string> headings;
    std::ranges::transform(reading_.columns, std::back_inserter(headings), &ColumnReading::heading);
    std::ranges::transform(headings, std::back_inserter(headings_), heading_of);
    chosen_ = choices_by_column(choices, FileKind::roll, headings);
    for (std::size_t i = 0; i < chosen_.size(); ++i) {
        reading_.columns[i].why = is_free(i) ? "kept for letters" : as_chosen;
    }
}

void ColumnFinder::assign_roles(bool has_styles) {
    find_identity();
    find_weight();
    mapping_.style = single(Field::style, Role::style);
    if (!mapping_.style && has_styles) {
        mapping_.style = headed(Field::group, Role::style);
    }
    give(mapping_.style, Role::style, by_heading);
}

std::vector<std::size_t> ColumnFinder::possible_weights() const {
    std::vector<std::size_t> columns;
    for (std::size_t i = 0; i < chosen_.size() && !mapping_.weight && !choices_.no_weights && !preview_.needs_choice;
         ++i) {
        const std::string& heading = reading_.columns[i].heading;
        if (is_free(i) && (!headings_[i] || headings_[i]->field == Field::name) && !heads_serial_numbers(heading) &&
            !has_word(heading, personal_details)) {
            columns.push_back(i);
        }
    }
    return columns;
}

void ColumnFinder::replace_addresses() {
    if (const Column serial = id_is_address_ ? serial_numbers() : Column()) {
        give(mapping_.id, Role::ignore, "not one for each voter");
        give(mapping_.id = serial, Role::id, "addresses repeat");
    }
}

/// In the order of the choices.
std::vector<std::size_t> ColumnFinder::chosen(Role role) const {
    std::vector<std::size_t> columns;
    for (std::size_t i = 0; i < chosen_.size(); ++i) {
        if (chosen_[i] != nullptr && chosen_[i]->role == role) {
            columns.push_back(i);
        }
    }
    std::ranges::stable_sort(columns, {}, [&](std::size_t column) { return chosen_[column]; });
    return columns;
}

bool ColumnFinder::is_free(std::size_t column) const {
    return chosen_[column] == nullptr && reading_.columns[column].role == Role::ignore;
}

ColumnFinder::Column ColumnFinder::headed(Field field, Role role) {
    Column best;
    std::size_t rival = 0; // It lies after the best, so 0 means none.
    for (std::size_t i = 0; i < headings_.size(); ++i) {
        if (!headings_[i] || headings_[i]->field != field || !is_free(i)) {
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
        require_choice(
            {reason::rival_columns(column_title(reading_, *best), column_title(reading_, rival), names_of(role).word),
             {role_for(reading_, *best, role)}});
    }
    return best;
}

/// For a role that one column has.
ColumnFinder::Column ColumnFinder::single(Field field, Role role) {
    const std::vector<std::size_t> columns = chosen(role);
    if (columns.size() > 1 && chosen_[columns.back()] == chosen_[columns[columns.size() - 2]]) {
        reject(reason::role_chosen_twice(columns[columns.size() - 2] + 1, columns.back() + 1, names_of(role).word));
    }
    return columns.empty() ? headed(field, role) : columns.back();
}

ColumnFinder::Column ColumnFinder::serial_numbers() const {
    for (std::size_t i = 0; i < headings_.size(); ++i) {
        std::set<std::string_view> values{""};
        const auto is_new = [&](const PreviewRow& row) { return values.insert(row.cells[i]).second; };
        const std::string& heading = reading_.columns[i].heading;
        if (is_free(i) && heads_serial_numbers(heading) && !has_word(heading, personal_details) &&
            std::ranges::all_of(reading_.rows, is_new)) {
            return i;
        }
    }
    return std::nullopt;
}

std::vector<std::size_t> ColumnFinder::name_columns() {
    std::vector<std::size_t> columns = chosen(Role::name);
    if (!columns.empty()) {
        return columns;
    }
    const Column whole = headed(Field::name, Role::name);
    const Column first = headed(Field::first_name, Role::name);
    const Column last = headed(Field::last_name, Role::name);
    if (whole && first.has_value() == last.has_value()) {
        return {*whole};
    }
    // Beside one part of a name, "Name" is the other part.
    for (const Column part : {first ? first : whole, headed(Field::middle_name, Role::name), last ? last : whole}) {
        if (part) {
            columns.push_back(*part);
        }
    }
    return columns;
}

void ColumnFinder::find_identity() {
    mapping_.name = name_columns();
    for (const std::size_t column : mapping_.name) {
        give(column, Role::name, by_heading);
    }
    mapping_.id = single(Field::id, Role::id);
    if (mapping_.name.empty() && !mapping_.id) {
        const Column address = headed(Field::email, Role::id);
        id_is_address_ = address.has_value();
        mapping_.id = address ? address : serial_numbers();
    }
    give(mapping_.id, Role::id, by_heading);
    if (!mapping_.name.empty() || mapping_.id) {
        return;
    }
    std::vector<std::size_t> filled;
    for (std::size_t i = 0; i < headings_.size(); ++i) {
        if (std::ranges::any_of(reading_.rows, [&](const PreviewRow& row) { return !row.cells[i].empty(); })) {
            filled.push_back(i);
        }
    }
    const auto free = std::ranges::find_if(filled, [&](std::size_t column) { return is_free(column); });
    if (filled.size() == 1 && free != filled.end()) {
        mapping_.name = filled;
        give(filled[0], Role::name, "the only column");
    } else {
        require_choice({reason::roll_without_identity(), free == filled.end()
                                                             ? std::vector<ColumnChoice>()
                                                             : std::vector{role_for(reading_, *free, Role::name)}});
    }
}

void ColumnFinder::find_weight() {
    if (choices_.no_weights) {
        require(chosen(Role::weight).empty(), ErrorCode::invalid_input, reason::weights_and_none);
        return;
    }
    give(mapping_.weight = single(Field::weight, Role::weight), Role::weight, by_heading);
    // To pass over a column of weights would change the result.
    for (std::size_t i = 0; i < headings_.size() && !mapping_.weight; ++i) {
        const std::string key = heading_key(reading_.columns[i].heading);
        if (is_free(i) && (key.find("weight") != std::string::npos || key.find("shares") != std::string::npos)) {
            require_choice(
                {reason::may_hold_weights(column_title(reading_, i)), {role_for(reading_, i, Role::weight)}});
        }
    }
}

void ColumnFinder::give(Column column, Role role, const char* why) {
    if (column) {
        reading_.columns[*column].role = role;
        reading_.columns[*column].why = chosen_[*column] != nullptr ? as_chosen : why;
    }
}

/// One at a time, since a choice may settle the next too.
void ColumnFinder::require_choice(Doubt doubt) {
    if (!std::exchange(preview_.needs_choice, true)) {
        reading_.doubts.insert(reading_.doubts.begin(), std::move(doubt));
    }
}

} // namespace ciphertally::input
