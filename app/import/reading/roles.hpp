#pragma once

#include <string_view>
#include <vector>

namespace ciphertally {

enum class FileKind { roll, cast_votes };

/// What a column of a table is taken for.
enum class Role {
    ignore,

    name, ///< Several columns make up one name.
    id,
    weight,
    style,

    count,      ///< How many voters cast the row.
    submitted,  ///< A row in which it is empty or false was never handed in.
    choice,     ///< The cell names one option.
    list,       ///< The cell names several options.
    ranking,    ///< The cell names options, from best to worst.
    preference, ///< The column is one place of a ranking, and the cell names the option in it.
    mark,       ///< The column is an option, and the cell is its tick or its points.
    rank,       ///< The column is an option, and the cell is its place.
};

struct RoleNames {
    Role role;
    std::string_view word;  ///< On the command line and in JSON.
    std::string_view label; ///< For people.
};

/// The roles that a column of such a file may have, in the order of a menu.
[[nodiscard]] std::vector<RoleNames> roles_in(FileKind kind);

[[nodiscard]] const RoleNames& names_of(Role role);

} // namespace ciphertally
