#pragma once

#include "app/model/definition.hpp"

namespace ciphertally {

struct Voter {
    std::string name; ///< A name, an id, or "name (id)". It stays with the authority and never reaches the record.
    std::uint64_t weight = 1;
    std::uint32_t style = 0; ///< An index into Definition::styles.
};

using Roll = std::vector<Voter>;

/// Every column of the table that a roll came from, as lines of CSV without their ends.
struct RollSheet {
    std::string headings;
    std::size_t columns = 0;
    std::vector<std::string> rows; ///< One for each voter; none if there was no table.
};

} // namespace ciphertally
