#pragma once

#include "app/compare/figures/figure.hpp"

namespace ciphertally {

/// Between every two rivals of a figure whose axes are fitted, by rising x. Curves are straight between their points as
/// those axes draw them.
[[nodiscard]] std::vector<Crossover> crossovers_of(const Figure& figure);

} // namespace ciphertally
