#pragma once

#include "app/election/audit/report.hpp"
#include "app/election/audit/shard.hpp"

namespace ciphertally {

/// Where someone keeps their checkpoint. An audit goes on from it if it exists, and moves it on if it finds no fault.
struct CheckpointFile {
    Path path;
    std::optional<SigningKey> owner; ///< A trustee's is signed, so that nobody can hand them one.
};

struct AuditOptions {
    // What the auditor knows from elsewhere. Each adds a check.
    std::optional<Digest> fingerprint;
    std::optional<Path> extends;
    std::optional<TrackingCode> find;
    std::optional<Digest> head;    ///< The tally head, or the hash of the last entry.
    std::vector<Path> receipts;    ///< Files, or folders of them.
    std::optional<Path> find_file; ///< Tracking codes, one on each row.
    std::optional<Path> results;   ///< The published totals, as `contest,option,total`.

    Rigour rigour = Rigour::batched;
    /// Verifies only this shard's ballots, and gives a part. The checks that need all ballots are not reached.
    std::optional<Shard> shard;
    /// Takes the verification of all ballots from these parts, which it trusts, and runs every other check itself.
    std::vector<Path> parts;
    std::optional<CheckpointFile> checkpoint;
    /// Hashes the file as well, for a report to sign.
    bool hashes_file = false;
    /// Called on the auditing thread with the checks so far, whenever one is settled.
    std::function<void(const std::vector<CheckResult>&)> on_change;
};

} // namespace ciphertally
