#pragma once

#include "crypto/arithmetic/transcript.hpp"
#include "crypto/arithmetic/wire.hpp"
#include "crypto/schemes/scheme.hpp"

// What the holder of a whole key proves, for keys of either shape. The verifiers throw ErrorCode::malformed for a proof
// that cannot be decoded, and ErrorCode::refused for one that does not hold.

namespace ciphertally {

/// That the prover knows the secret key. Empty for a RootKey.
[[nodiscard]] Bytes prove_key(const SecretKey& secret, const Transcript& context, Random& random);
void verify_key(const PublicKey& key, ByteView proof, const Transcript& context);

/// Whether anything was proved of a key that loaded and passed verify_key(): that its maker knows the secret, or that
/// its modulus gives each ciphertext one plaintext.
[[nodiscard]] bool has_key_proof(const PublicKey& key);

/// Decrypts a ciphertext whose message is below `limit`, in a way that anyone can check. With some schemes, publishing
/// the decryption of a value past the capacity gives the key away: pass only sums of proved ballots.
void prove_decryption(Writer& proof, const SecretKey& secret, const Ciphertext& ciphertext, const Integer& limit,
                      const Transcript& context, Random& random);

/// Reads one decryption and returns its message, which is below `limit`.
[[nodiscard]] Integer verify_decryption(Reader& proof, const PublicKey& key, const Ciphertext& ciphertext,
                                        const Integer& limit, const Transcript& context);

} // namespace ciphertally
