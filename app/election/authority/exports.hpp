#pragma once

#include "storage/files.hpp"

namespace ciphertally {

/// Whether it starts as the key file of a key holder or a trustee does.
[[nodiscard]] bool is_key_file(const Path& file);

/// Throws for an election file, a key file or a table of codes, which no export may replace on a mere click.
void require_replaceable(const Path& file);

} // namespace ciphertally
