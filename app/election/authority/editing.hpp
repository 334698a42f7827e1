#pragma once

#include "app/election/board/election_file.hpp"

namespace ciphertally {

enum class Edit {
    nothing,
    revision,    ///< Only wording or decision rules change, and the key is kept.
    fresh_start, ///< The board begins again, and a key must be made for it.
};

/// What edit_election() would do. Throws what it would throw.
[[nodiscard]] Edit effect_of_edit(const ElectionFile& election, const Definition& definition,
                                  const std::optional<Reserve>& reserve);

/// Gives an election that has not opened another definition, and another reserve if one is given. Every live code stays
/// valid. A fresh start takes the amendments into its roll, and keeps what is left of the reserve.
Edit edit_election(ElectionFile& election, const Definition& definition, const std::optional<Reserve>& reserve,
                   Progress& progress);

/// From a definition file, an election file or a record. A board's planned closing is left out once it has passed.
[[nodiscard]] Definition definition_in_file(const Path& file, Progress& progress);

} // namespace ciphertally
