#pragma once

#include "crypto/schemes/catalogue.hpp"

// The schemes with their lids off, for teaching and for exchange with other programs. This header is not installed,
// and serves the catalogue's keys only: any other key throws ErrorCode::invalid_input.

namespace ciphertally {

/// One integer, or the a, b and c of a reduced quadratic form. A point of ristretto255 is its encoding, read as a
/// big-endian integer.
using Numbers = std::vector<Integer>;

/// A value under the name that the scheme's paper gives it.
struct Symbol {
    std::string symbol; ///< In UTF-8, and unique in its list: "Δ_K", "n", "g_1".
    Numbers value;
    std::string meaning; ///< What it is and how it derives, as a phrase without a final full stop.
};

[[nodiscard]] std::vector<Symbol> symbols_of(const PublicKey& key);
/// The secret values alone.
[[nodiscard]] std::vector<Symbol> symbols_of(const SecretKey& key);
[[nodiscard]] std::vector<Symbol> symbols_of(const JointParameters& parameters);
/// One for each element, with its formula in the key's symbols, the message m and the randomness.
[[nodiscard]] std::vector<Symbol> symbols_of(const PublicKey& key, const Ciphertext& ciphertext);

/// What sums wrap around at. Empty where that is a secret, as in Okamoto-Uchiyama, or where messages multiply.
[[nodiscard]] std::optional<Integer> plaintext_modulus(const PublicKey& key);

[[nodiscard]] Numbers numbers_of(const Group& group, const Element& element);
[[nodiscard]] std::vector<Numbers> numbers_of(const PublicKey& key, const Ciphertext& ciphertext);

/// The way back, with every check that decoding makes. Both throw ErrorCode::malformed, saying why and for a ciphertext
/// which element, for anything that numbers_of() could not have given.
[[nodiscard]] Element element_from(const Group& group, const Numbers& numbers);
[[nodiscard]] Ciphertext ciphertext_from(const PublicKey& key, std::span<const Numbers> elements);

inline constexpr std::size_t default_toy_message_bits = 4;
inline constexpr std::size_t most_toy_message_bits = 16;

/// The same scheme with numbers of a few digits, which grow with KeyRequest::message_bits. The security level and the
/// options that set sizes or speed have no effect. Those that have no toy size throw ErrorCode::invalid_input, here or
/// for a size of message.
///
/// Its keys are made, encoded and loaded as any others, and hide nothing: the primes are the least that fit, and the
/// public encoding gives the secret away. It is unfit for elections, has no joint keys and no outline, no scheme's name
/// leads to it, and no other Scheme loads its keys.
[[nodiscard]] SchemePointer make_toy_scheme(const Choice& choice);

inline constexpr std::size_t most_given_modulus_bits = 16384;

/// Paillier's scheme 1 with g = n + 1 and the noise r^n, as python-paillier has it, for a modulus from elsewhere.
/// No Scheme loads these keys: keep n, or p and q. Both throw ErrorCode::invalid_input, saying why, for numbers that
/// cannot be such a key.
[[nodiscard]] PublicKeyPointer paillier_public_key(const Integer& n);
[[nodiscard]] SecretKeyPointer paillier_secret_key(const Integer& p, const Integer& q);

} // namespace ciphertally
