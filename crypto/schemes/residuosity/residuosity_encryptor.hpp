#pragma once

#include "crypto/schemes/residuosity/residuosity_key.hpp"

namespace ciphertally {

/// Encrypts by the key's EncryptionMethod. Noise that is made ahead, for a pool or a table, comes from the operating
/// system's generator.
[[nodiscard]] std::unique_ptr<const Encryptor>
residuosity_encryptor(const ResiduosityKeyPointer& key, const Workload& workload, const Progress& progress);

} // namespace ciphertally
