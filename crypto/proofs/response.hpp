#pragma once

#include "crypto/arithmetic/wire.hpp"
#include "crypto/schemes/scheme.hpp"

// The last move of every proof here: "mask + challenge · secret", for each law that a secret can obey.

namespace ciphertally {

inline constexpr std::size_t challenge_bits = 128;

/// A mask outgrows its secret by the challenge and by 80 bits that hide it.
inline constexpr std::size_t mask_bits = challenge_bits + 80;

/// How far a response can outgrow the secret's bound.
inline constexpr std::size_t response_bits = mask_bits + 1;

[[nodiscard]] Integer draw_mask(const RandomnessKind& kind, Random& random);

/// mask + challenge · secret; for units, mask · secret^challenge.
[[nodiscard]] Integer respond(const RandomnessKind& kind, const Integer& mask, const Integer& challenge,
                              const Integer& secret);

[[nodiscard]] std::size_t response_size(const RandomnessKind& kind);

void write_response(Writer& writer, const RandomnessKind& kind, const Integer& response);

/// Throws ErrorCode::malformed for a value outside the range of honest responses, or not a unit where it must be.
[[nodiscard]] Integer read_response(Reader& reader, const RandomnessKind& kind);

} // namespace ciphertally
