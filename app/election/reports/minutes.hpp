#pragma once

#include "app/election/reports/document.hpp"
#include "crypto/arithmetic/progress.hpp"
#include "storage/files.hpp"

namespace ciphertally {

/// The minutes of a finished election, to sign. They hold no voter's name. The board is audited first, and this throws
/// ErrorCode::refused unless it is valid.
[[nodiscard]] doc::Document minutes_of(const Path& election_or_record, Progress& progress);

/// The tracking codes of a board in alphabetical order, for the noticeboard. Only its chain is checked.
[[nodiscard]] doc::Document noticeboard_of(const Path& election_or_record, Progress& progress);

} // namespace ciphertally
