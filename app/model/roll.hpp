#pragma once

#include "app/model/definition.hpp"

namespace ciphertally {

struct Voter {
    std::string name; ///< A name, an id, or "name (id)". It stays with the authority and never reaches the record.
    std::uint64_t weight = 1;
    std::uint32_t style = 0; ///< An index into Definition::styles.
};

using Roll = std::vector<Voter>;

} // namespace ciphertally
