#pragma once

#include "tests/elections/forgeries.hpp"
#include "tests/office/office.hpp"

#include <set>

namespace ciphertally::testing {

using Numbers = std::set<int>;

/// The checks that have this status in either verifier's JSON.
Numbers checks_that(const std::string& status, const std::string& json);

/// Runs the Python verifier and the product on one record, and returns what they agree on.
Outcome audit_twice(const Office& office, const std::vector<std::string>& lines, const Arguments& options = {});

/// That both fail its one check, and no other.
void check_is_caught(const Office& office, const Forgery& forgery);

} // namespace ciphertally::testing
