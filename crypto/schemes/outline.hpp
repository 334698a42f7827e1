#pragma once

#include "crypto/schemes/scheme.hpp"

// What a scheme says of its own insides, so that its costs can be estimated without making a key. This header is not
// installed: a program's own Scheme need not describe itself, but every scheme of the catalogue must.

namespace ciphertally {

struct GroupShape {
    enum class Kind { forms, residues, residues_of_square, curve };

    Kind kind = Kind::residues;
    std::size_t bits = 0; ///< Of the discriminant or of n.

    auto operator<=>(const GroupShape&) const = default;
};

/// A key that does not exist yet. Lengths are in bits.
struct KeyOutline {
    /// Where a ciphertext's elements lie in groups of different sizes, their mean.
    GroupShape group;
    std::size_t elements = 1;

    std::size_t exponent_bits = 0;       ///< Of one random value.
    std::vector<std::size_t> tabled;     ///< The powers of fixed bases in one encryption.
    std::size_t untabled_bits = 0;       ///< A power of a random base in each encryption, if any.
    std::size_t membership_bits = 0;     ///< A power for each received element, if any.
    std::size_t searched_bits = 0;       ///< Of the message, where decryption has to search for it.
    std::size_t secrets = 0;             ///< Exponents that the key holder proves to know; 0 if it proves a root.
    std::vector<std::size_t> prime_bits; ///< The long primes that key generation searches for.
    double prime_effort = 1;             ///< What such a search costs, counted in searches for a plain prime.
    bool decrypts_in_parallel = false;   ///< Whether even one decryption spreads over the threads.
    bool works_in_background = false;    ///< Whether an Encryptor keeps a thread at work between calls.
    std::size_t key_bytes = 0;           ///< Exactly the size of PublicKey::encode(), if fit for elections.
};

class OutlinedScheme : public Scheme {
public:
    /// Quick, like sizes(), and for messages that sizes() accepts. A proof's masks are `extra_bits` longer than the
    /// exponents and messages that they hide, unless those are reduced by a public order.
    [[nodiscard]] virtual KeyOutline outline(std::size_t message_bits, std::size_t extra_bits) const = 0;
};

/// Throws ErrorCode::invalid_input unless the scheme is an OutlinedScheme.
[[nodiscard]] inline KeyOutline outline_of(const Scheme& scheme, std::size_t message_bits, std::size_t extra_bits = 0) {
    const auto* outlined = dynamic_cast<const OutlinedScheme*>(&scheme);
    require(outlined != nullptr, ErrorCode::invalid_input, "this scheme does not describe its keys");
    return outlined->outline(message_bits, extra_bits);
}

} // namespace ciphertally
