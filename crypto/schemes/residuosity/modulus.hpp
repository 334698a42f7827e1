#pragma once

#include "crypto/arithmetic/transcript.hpp"
#include "crypto/arithmetic/wire.hpp"
#include "crypto/schemes/scheme.hpp"

// What an auditor can check of a modulus whose factors are secret. docs/specification-residues.md fixes the bytes.

namespace ciphertally {

/// By how many bits random_rough_prime() needs a prime to exceed a given divisor of p - 1.
inline constexpr std::size_t rough_prime_room = 160;

/// Reads a number of exactly `bits` bits that has no factor below 2^16 and is not a prime.
[[nodiscard]] Integer read_modulus(Reader& reader, std::size_t bits);

/// Where the values that a key's maker must not choose are drawn from.
[[nodiscard]] Transcript modulus_transcript(const Digest& seed, const Integer& n);

/// A drawn number below n. Throws ErrorCode::malformed if it is not a unit.
[[nodiscard]] Integer draw_unit(Transcript& transcript, std::string_view label, const Integer& n);

inline constexpr std::size_t root_count = 8;

/// The n-th roots of eight drawn units show that n is coprime to φ(n), so that a ciphertext has only one plaintext. If
/// a prime above 2^16 divided both, at most one unit in 2^16 would have a root.
void write_roots(Writer& writer, Transcript& transcript, const Integer& p, const Integer& q);
void check_roots(Reader& reader, Transcript& transcript, const Integer& n);

/// Throws ErrorCode::invalid_input unless messages of this size fit the capacity that the security level gives.
void require_room(std::size_t message_bits, std::size_t capacity_bits);

/// The widest message whose decryption can be proved under an n of these bits, whoever made n. Nobody can rule out a
/// factor d of a few dozen bits, and its maker could then retry until d divides the 128-bit challenge, and prove a
/// total that is off by n/d. That is at least n/2^128, so no such total stays below this size.
[[nodiscard]] constexpr std::size_t widest_provable_bits(std::size_t bits) {
    return bits - 129;
}

/// The sizes, randomness apart, of a scheme whose plaintexts are residues modulo an n of these bits, and whose
/// ciphertexts are `elements` residues modulo n².
[[nodiscard]] Sizes sizes_modulo_n(std::size_t message_bits, std::size_t bits, std::size_t elements);

/// What an auditor of Paillier's scheme and its relatives must trust.
[[nodiscard]] Standing standing_of_proved_modulus();

} // namespace ciphertally
