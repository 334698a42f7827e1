#pragma once

#include "app/text/message.hpp"
#include "crypto/schemes/laboratory.hpp"

namespace ciphertally::lab {

inline constexpr std::size_t most_message_bits = 16384;
inline constexpr std::size_t usual_message_bits = 64;

/// How a key was made.
struct Recipe {
    Choice choice;
    bool is_toy = false;
    std::size_t message_bits = 0;
    Digest nonce{};

    [[nodiscard]] SchemePointer scheme() const;

    /// Its seed is drawn from the nonce for the laboratory alone, so no election has the same. Throws
    /// ErrorCode::invalid_input for a size that the laboratory does not offer.
    [[nodiscard]] KeyRequest request() const;
};

/// A key to experiment with.
struct LabKey {
    std::optional<Recipe> recipe; ///< None for a Paillier key that was given as numbers.
    PublicKeyPointer key;
    SecretKeyPointer secret; ///< Null if only the public part was given.

    /// One that was made as such, or a given one that is as small.
    [[nodiscard]] bool is_toy() const;
    [[nodiscard]] bool adds_messages() const { return !recipe || recipe->scheme()->adds_messages(); }

    /// That it is a toy, or why its scheme is for comparison only.
    [[nodiscard]] std::optional<Message> weakness() const;

    [[nodiscard]] std::vector<Symbol> secret_symbols() const;
};

[[nodiscard]] std::size_t default_message_bits(const Choice& choice, bool is_toy);

[[nodiscard]] LabKey make_key(const Choice& choice, bool is_toy, std::size_t message_bits, Random& random,
                              Progress& progress);

} // namespace ciphertally::lab
