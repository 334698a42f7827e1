#pragma once

#include "crypto/schemes/catalogue.hpp"

// The four schemes that Lafourcade, Robert and Sow compare in their paper on linear generalized ElGamal.

namespace ciphertally {

[[nodiscard]] CatalogueEntry elgamal_entry();
[[nodiscard]] CatalogueEntry elgamal_generalized_entry();
[[nodiscard]] CatalogueEntry elgamal_linear_entry();
[[nodiscard]] CatalogueEntry elgamal_linear_generalized_entry();

} // namespace ciphertally
