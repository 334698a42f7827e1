#pragma once

#include "crypto/schemes/catalogue.hpp"

// ElGamal modulo n², with the message as a power of 1 + n. The factors of n are forgotten once the key is made.

namespace ciphertally {

/// Bresson, Catalano and Pointcheval: the base is a random square.
[[nodiscard]] CatalogueEntry bcp_entry();

/// Camenisch and Shoup, without the element that stops malleability: the base is a random 2n-th power.
[[nodiscard]] CatalogueEntry camenisch_shoup_entry();

} // namespace ciphertally
