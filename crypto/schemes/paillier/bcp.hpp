#pragma once

#include "crypto/schemes/catalogue.hpp"
#include "crypto/schemes/elgamal/elgamal_key.hpp"

// ElGamal modulo n², with the message as a power of 1 + n. The factors of n are forgotten once the key is made.

namespace ciphertally {

/// The unit's square for BCP, and its 2n-th power for Camenisch-Shoup.
[[nodiscard]] Element base_modulo_square(ElGamalVariant variant, const Group& group, const Integer& n,
                                         const Integer& unit);

/// The key h = g^x in the units modulo n², where x and the randomness are below `bound`.
[[nodiscard]] PublicKeyPointer key_modulo_square(ElGamalVariant variant, GroupPointer group, const Integer& n,
                                                 const Element& g, const Element& h, const Integer& bound,
                                                 ByteView encoding);

/// Bresson, Catalano and Pointcheval: the base is a random square.
[[nodiscard]] CatalogueEntry bcp_entry();

/// Camenisch and Shoup, without the element that stops malleability: the base is a random 2n-th power.
[[nodiscard]] CatalogueEntry camenisch_shoup_entry();

} // namespace ciphertally
