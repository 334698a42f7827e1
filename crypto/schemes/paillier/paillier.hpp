#pragma once

#include "crypto/schemes/catalogue.hpp"

namespace ciphertally {

/// g = 1 + n, and a fixed noise base with exponents of half n's bits (Damgård, Jurik and Nielsen).
[[nodiscard]] CatalogueEntry paillier_entry();

/// Paillier's scheme 1, with the noise r^n, and g = 1 + n unless another is chosen.
[[nodiscard]] CatalogueEntry paillier_1_entry();

/// Paillier's scheme 3, where g has order α·n for a short α, which is then all that decryption raises to.
[[nodiscard]] CatalogueEntry paillier_3_entry();

} // namespace ciphertally
