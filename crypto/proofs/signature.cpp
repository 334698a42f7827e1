#include "crypto/proofs/signature.hpp"

#include "crypto/arithmetic/error.hpp"

#include <sodium.h>

namespace ciphertally {

SigningKey::SigningKey(ByteView seed) : secret_(crypto_sign_SECRETKEYBYTES) {
    require(seed.size() == crypto_sign_SEEDBYTES, ErrorCode::invalid_input, "a signing key's seed has 32 bytes");
    crypto_sign_seed_keypair(verifying_key_.data(), secret_.data(), seed.data());
}

Signature SigningKey::sign(const Digest& digest) const {
    Signature signature{};
    crypto_sign_detached(signature.data(), nullptr, digest.data(), digest.size(), secret_.data());
    return signature;
}

bool signature_holds(const VerifyingKey& key, const Digest& digest, const Signature& signature) {
    return crypto_sign_verify_detached(signature.data(), digest.data(), digest.size(), key.data()) == 0;
}

} // namespace ciphertally
