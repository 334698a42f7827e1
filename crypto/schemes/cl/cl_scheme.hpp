#pragma once

#include "crypto/schemes/catalogue.hpp"

namespace ciphertally::cl {

/// The catalogue's entries, each under the name that its function spells.
[[nodiscard]] CatalogueEntry hsm();
[[nodiscard]] CatalogueEntry hsm_compact();
[[nodiscard]] CatalogueEntry hsm_2k();
[[nodiscard]] CatalogueEntry hsm_2k_compact();
[[nodiscard]] CatalogueEntry basic();
[[nodiscard]] CatalogueEntry variant();
[[nodiscard]] CatalogueEntry basic_plus();
[[nodiscard]] CatalogueEntry variant_plus();

} // namespace ciphertally::cl
