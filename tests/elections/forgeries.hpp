#pragma once

#include "tests/elections/forger.hpp"

namespace ciphertally::testing {

/// A record that fails one check and no other.
struct Forgery {
    std::string name;
    Check check;
    Deviation deviation;
};

/// At least one for each check that needs only the record.
std::vector<Forgery> forgeries();

} // namespace ciphertally::testing
