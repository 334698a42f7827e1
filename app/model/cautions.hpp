#pragma once

#include "app/model/electorate.hpp"

namespace ciphertally {

/// What is allowed in a definition, but is more often a slip than meant.
[[nodiscard]] Messages cautions_about(const Definition& definition);

/// What the contests' methods publish beyond their outcomes.
[[nodiscard]] Messages disclosures_of(const Definition& definition);

/// That the roll's column with this heading has made votes unequal, if it has.
[[nodiscard]] Messages cautions_about_weights(std::string_view heading, const Electorate& voters);

} // namespace ciphertally
