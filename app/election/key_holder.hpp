#pragma once

#include "app/election/election_file.hpp"

// The two steps of an election with one key holder.

namespace ciphertally {

/// Makes the key, and puts its public half on the board only once the key file is safely on disk. A key file that an
/// interrupted run left for this election is taken up again.
void generate_key(ElectionFile& election, const Path& key_file, ByteView passphrase, Overwrite overwrite,
                  Progress& progress);

/// Audits the closed board, decrypts its tally with a proof, and publishes the result.
void decrypt(ElectionFile& election, const Path& key_file, ByteView passphrase, Progress& progress);

} // namespace ciphertally
