#pragma once

#include "app/model/definition.hpp"

namespace ciphertally {

/// Whether the two have the same ballots, bit for bit, and differ only in their wording and decision rules.
[[nodiscard]] bool have_one_structure(const Definition& first, const Definition& second);

/// Every difference between two definitions of one structure.
[[nodiscard]] Messages changes_between(const Definition& before, const Definition& after);

} // namespace ciphertally
