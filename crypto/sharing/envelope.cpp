#include "crypto/sharing/envelope.hpp"

#include "crypto/arithmetic/error.hpp"

#include <sodium.h>

namespace ciphertally {

Bytes seal(ByteView contents, const SealingKey& recipient) {
    Bytes envelope(contents.size() + crypto_box_SEALBYTES);
    require(crypto_box_seal(envelope.data(), contents.data(), contents.size(), recipient.data()) == 0,
            ErrorCode::malformed, "a trustee's sealing key is not usable");
    return envelope;
}

OpeningKey::OpeningKey(ByteView seed) : secret_(crypto_box_SECRETKEYBYTES) {
    require(seed.size() == crypto_box_SEEDBYTES, ErrorCode::invalid_input, "an opening key's seed has 32 bytes");
    crypto_box_seed_keypair(sealing_key_.data(), secret_.data(), seed.data());
}

std::optional<SecretBytes> OpeningKey::open(ByteView envelope) const {
    if (envelope.size() <= crypto_box_SEALBYTES) {
        return std::nullopt;
    }
    SecretBytes contents(envelope.size() - crypto_box_SEALBYTES);
    if (crypto_box_seal_open(contents.data(), envelope.data(), envelope.size(), sealing_key_.data(), secret_.data()) !=
        0) {
        return std::nullopt;
    }
    return contents;
}

} // namespace ciphertally
