#pragma once

#include "app/election/audit/report.hpp"
#include "app/election/audit/shard.hpp"

namespace ciphertally {

struct AuditOptions {
    // What the auditor knows from elsewhere. Each adds a check.
    std::optional<Digest> fingerprint;
    std::optional<Path> extends;
    std::optional<TrackingCode> find;
    std::optional<Digest> head; ///< The tally head, or the hash of the last entry.
    std::vector<Path> receipts;

    Rigour rigour = Rigour::batched;
    /// Verifies only this shard's ballots, and gives a part. The checks that need all ballots are not reached.
    std::optional<Shard> shard;
    /// Takes the verification of all ballots from these parts, which it trusts, and runs every other check itself.
    std::vector<Path> parts;
    /// Called on the auditing thread with the checks so far, whenever one is settled.
    std::function<void(const std::vector<CheckResult>&)> on_change;
};

} // namespace ciphertally
