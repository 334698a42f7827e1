#pragma once

#include "app/election/audit/report.hpp"

namespace ciphertally {

/// "entry 5", "entries 5, 7 to 12 and 20"; or "the record as a whole".
[[nodiscard]] std::string entries_text(const FaultGroup& group);

/// For each check that found more faults than are listed.
[[nodiscard]] Messages unlisted_faults(const AuditReport& report);

/// The ballots that the auditor looked for and that later ones have replaced, each with its tracking code.
[[nodiscard]] Messages replaced_among_sought(const AuditReport& report);

} // namespace ciphertally
