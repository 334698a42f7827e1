#pragma once

#include "app/lab/keys/lab_key.hpp"
#include "app/text/message.hpp"

// What can be done with a laboratory key. Bad input throws ErrorCode::invalid_input.

namespace ciphertally::lab {

struct Computed {
    Ciphertext ciphertext;
    Randomness randomness; ///< That went into it, if any did.
    Messages cautions;
};

struct Decrypted {
    Integer message;
    Messages cautions;
};

/// The randomness is drawn if none is given.
[[nodiscard]] Computed encrypt(const LabKey& key, const Integer& message, Randomness randomness, Progress& progress);
[[nodiscard]] Computed rerandomise(const LabKey& key, const Ciphertext& x, Randomness randomness, Progress& progress);

// These two compute with the public key alone. If the secret is at hand they also look inside, to refuse another key's
// ciphertext and to warn of a result past the capacity.
[[nodiscard]] Computed sum(const LabKey& key, const Ciphertext& x, const Ciphertext& y);
[[nodiscard]] Computed multiple(const LabKey& key, const Ciphertext& x, const Integer& factor);

[[nodiscard]] Decrypted decrypt(const LabKey& key, const Ciphertext& x);

/// Throws if the key has its secret, and the ciphertext holds no message under it.
void require_own(const LabKey& key, const Ciphertext& x);

} // namespace ciphertally::lab
