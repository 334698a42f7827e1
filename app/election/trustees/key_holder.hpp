#pragma once

#include "app/election/trustees/closed_board.hpp"

// The two steps of an election with one key holder.

namespace ciphertally {

/// Throws unless the election waits for its key.
void require_keyless(const ElectionState& state);

/// Makes the key, and puts its public half on the board only once the key file is safely on disk. A key file that an
/// interrupted run left for this election is taken up again.
void generate_key(ElectionFile& election, const Path& key_file, ByteView passphrase, Overwrite overwrite,
                  Progress& progress);

/// Throws unless the election waits for its one key holder to decrypt it.
void require_decryptable(const ElectionState& state);

/// Unlocks the key and audits the closed board. Going ahead decrypts the tally with a proof, and publishes the result.
[[nodiscard]] PendingDecryption<void(ElectionFile&, Progress&)>
prepare_decryption(const ElectionFile& election, const Path& key_file, ByteView passphrase, Progress& progress,
                   const Evidence& evidence = {});

} // namespace ciphertally
