#pragma once

#include "storage/files.hpp"

namespace ciphertally {

/// Throws for an election file, a key file or a table of codes, which no export may replace on a mere click.
void require_replaceable(const Path& file);

} // namespace ciphertally
