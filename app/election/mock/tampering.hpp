#pragma once

#include "storage/new_file.hpp"

namespace ciphertally {

/// Writes the record of a finished election with one vote added to its first total, as a dishonest keeper might: the
/// chain is intact, so only the decryption's proof gives it away.
void write_tampered_copy(const Path& election_or_record, const Path& copy, Overwrite overwrite, Progress& progress);

} // namespace ciphertally
