#include "app/import/reading/choices.hpp"

#include "app/input/numbers.hpp"
#include "app/text/names.hpp"
#include "app/text/reasons/reading.hpp"

#include <algorithm>

namespace ciphertally {
namespace {

std::vector<std::string_view> role_words(FileKind kind) {
    std::vector<std::string_view> words;
    std::ranges::transform(roles_in(kind), std::back_inserter(words), &RoleNames::word);
    return words;
}

std::vector<std::size_t> columns_numbered(std::string_view range, std::size_t width) {
    const std::size_t dash = range.find('-');
    const std::uint64_t first = input::decimal_whole_number(range.substr(0, dash)).value_or(0);
    const std::uint64_t last =
        dash == std::string_view::npos ? first : input::decimal_whole_number(range.substr(dash + 1)).value_or(0);
    std::vector<std::size_t> columns;
    for (std::uint64_t number = first; first > 0 && number <= last && last <= width; ++number) {
        columns.push_back(number - 1);
    }
    return columns;
}

std::vector<std::size_t> columns_named(std::string_view name, std::span<const std::string> headings) {
    std::vector<std::size_t> columns = columns_numbered(name.starts_with('#') ? name.substr(1) : "", headings.size());
    const std::string key = folded_name(name);
    const bool by_number = !columns.empty();
    for (std::size_t i = 0; !by_number && i < headings.size(); ++i) {
        if (folded_name(headings[i]) == key) {
            columns.push_back(i);
        }
    }
    columns = columns.empty() ? columns_numbered(name, headings.size()) : columns;
    if (columns.empty()) {
        reject(reason::no_such_column(name, headings.size()));
    }
    return columns;
}

} // namespace

ColumnChoice choice_for(std::size_t first, std::size_t last, Role role) {
    return {"#" + std::to_string(first + 1) + (last > first ? "-" + std::to_string(last + 1) : ""), role};
}

ColumnChoice parse_column_choice(std::string_view text) {
    // A heading may hold = too, so the sign that counts is the last one before a role.
    for (std::size_t at = text.rfind('='); at != std::string_view::npos && at > 0; at = text.rfind('=', at - 1)) {
        const std::size_t colon = std::min(text.find(':', at), text.size());
        const std::string word = folded_name(text.substr(at + 1, colon - at - 1));
        for (const FileKind kind : {FileKind::roll, FileKind::cast_votes}) {
            for (const RoleNames& names : roles_in(kind)) {
                if (names.word == word) {
                    return {clean_name(text.substr(0, at)), names.role,
                            clean_name(text.substr(std::min(colon + 1, text.size())))};
                }
            }
        }
    }
    reject(reason::not_a_column_choice(text, role_words(FileKind::roll), role_words(FileKind::cast_votes)));
}

std::vector<const ColumnChoice*> choices_by_column(const ReadingChoices& choices, FileKind kind,
                                                   std::span<const std::string> headings) {
    const std::vector<RoleNames> roles = roles_in(kind);
    std::vector<const ColumnChoice*> chosen(headings.size());
    for (const ColumnChoice& choice : choices.columns) {
        if (std::ranges::count(roles, choice.role, &RoleNames::role) == 0) {
            reject(reason::role_of_other_kind(names_of(choice.role).word, role_words(kind)));
        }
        for (const std::size_t column : columns_named(choice.column, headings)) {
            chosen[column] = &choice;
        }
    }
    return chosen;
}

} // namespace ciphertally
