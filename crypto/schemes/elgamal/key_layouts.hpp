#pragma once

#include "crypto/schemes/catalogue.hpp"
#include "crypto/schemes/elgamal/elgamal_key.hpp"

// The keys of the four ElGamal schemes, in any group of prime order.

namespace ciphertally {

struct ElGamalLayout {
    ElGamalVariant variant = ElGamalVariant::plain;
    std::size_t dimension = 2; ///< The elements of a ciphertext.
};

/// Throws ErrorCode::invalid_input for a dimension that the variant cannot have.
[[nodiscard]] ElGamalLayout elgamal_layout(const Choice& choice);

/// Everything but the key: the group of order d with its generator g, and the messages.
struct ElGamalSetting {
    GroupPointer group;
    Element g;
    Integer d;
    MessageSpacePointer messages;
    Bytes encoding; ///< What a key's encoding starts with.

    [[nodiscard]] SecretKeyPointer generate_key(const ElGamalLayout& layout, Random& random) const;
    /// From a key's whole encoding. Throws ErrorCode::malformed with the reason.
    [[nodiscard]] PublicKeyPointer read_key(const ElGamalLayout& layout, ByteView bytes) const;
    [[nodiscard]] PublicKeyPointer key(std::vector<ElGamalKey::Block> blocks, ElGamalVariant variant,
                                       ByteView bytes) const;
};

} // namespace ciphertally
