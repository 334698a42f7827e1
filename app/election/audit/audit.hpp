#pragma once

#include "app/election/audit/options.hpp"

namespace ciphertally {

/// Runs every check on an election file or a record, in one stream and with no secret. A failed check is reported, not
/// thrown; it throws only where the file cannot be read as either, or another file of the options does not fit.
[[nodiscard]] AuditReport audit(const Path& election_or_record, const AuditOptions& options, Progress& progress);

} // namespace ciphertally
