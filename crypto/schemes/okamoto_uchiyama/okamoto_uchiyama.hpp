#pragma once

#include "crypto/schemes/catalogue.hpp"

// Encryption as g^m·(g^n)^r modulo n = p_1²···p_t²·q, in the variants of Teşeleanu's paper on small primes.

namespace ciphertally {

enum class PrimeSizes {
    balanced,   ///< t = 1, and p is as long as q.
    unbalanced, ///< t = 1, and p is as short as the elliptic-curve method of factoring allows.
    multiprime, ///< t = 2, with such short primes, or up to 4 with shorter ones.
};

/// t.
[[nodiscard]] std::size_t squared_primes_of(const Choice& choice);

[[nodiscard]] CatalogueEntry okamoto_uchiyama_entry(PrimeSizes sizes);

/// Here g has order p·u modulo p² for a short prime u, which is then all that decryption raises to.
[[nodiscard]] CatalogueEntry coron_naccache_paillier_entry(PrimeSizes sizes);

} // namespace ciphertally
