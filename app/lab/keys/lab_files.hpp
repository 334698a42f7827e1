#pragma once

#include "app/lab/keys/lab_key.hpp"
#include "storage/new_file.hpp"

// Keys and ciphertexts as JSON, with integers as decimal strings. docs/laboratory.md has the fields.

namespace ciphertally::lab {

/// The key with its secret, unencrypted. Every symbol stands at the top level, for other programs to read.
[[nodiscard]] std::string key_json(const LabKey& key);

/// Each symbol with its value and its meaning.
[[nodiscard]] std::string description_json(const LabKey& key, bool with_secret);

/// Reads key_json(), or a Paillier key as the bare n, or n, p and q.
[[nodiscard]] LabKey parse_key(std::string_view json);
[[nodiscard]] LabKey read_key(const Path& file);

/// Only its owner can read the file. It never replaces an election's key.
void write_key(const LabKey& key, const Path& file, Overwrite overwrite);

[[nodiscard]] std::string ciphertext_json(const LabKey& key, const Ciphertext& ciphertext);

/// Refuses what the key, with its secret if it has one, can tell from its own ciphertexts.
[[nodiscard]] Ciphertext parse_ciphertext(const LabKey& key, std::string_view json);
[[nodiscard]] Ciphertext read_ciphertext(const LabKey& key, const Path& file);

} // namespace ciphertally::lab
