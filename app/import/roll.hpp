#pragma once

#include "app/import/definition.hpp"

namespace ciphertally {

struct Voter {
    std::string name; ///< A name or an id. It stays with the authority and never reaches the record.
    std::uint64_t weight = 1;
    std::uint32_t style = 0; ///< An index into Definition::styles.
};

using Roll = std::vector<Voter>;

/// Reads a table with a name or id column, and optional weight and style columns. Throws ErrorCode::invalid_input,
/// naming the file, the row and the cause.
[[nodiscard]] Roll read_roll(const std::filesystem::path& file, const Definition& definition);

} // namespace ciphertally
