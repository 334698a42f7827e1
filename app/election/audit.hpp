#pragma once

#include "app/election/booth.hpp"

namespace ciphertally {

enum class CheckStatus { passed, failed, not_reached };

enum class Verdict {
    valid,      ///< Every check ran and passed.
    invalid,    ///< A check failed.
    unfinished, ///< None failed, but some could not run yet.
};

[[nodiscard]] std::string_view name_of(CheckStatus status);
[[nodiscard]] std::string_view name_of(Verdict verdict);

struct CheckResult {
    Check check = Check::entries;
    CheckStatus status = CheckStatus::not_reached;
    std::uint64_t entry = 0;    ///< The first entry at fault, or 0.
    std::uint64_t failures = 0; ///< How many are at fault.
    std::string sentence;       ///< What holds, what is wrong, or why the check did not run.
};

/// One of `count` machines, from 1. It takes every count-th ballot.
struct Shard {
    std::size_t index = 1;
    std::size_t count = 1;
};

/// Reads "2/8".
[[nodiscard]] Shard parse_shard(std::string_view text);

struct AuditOptions {
    std::optional<Digest> fingerprint;
    std::optional<Path> extends;
    std::optional<TrackingCode> find;
    /// Verifies only this shard's ballots, and gives a part. The checks that need all ballots are not reached.
    std::optional<Shard> shard;
    /// Takes the verification of all ballots from these parts, which it trusts, and runs every other check itself.
    std::vector<Path> parts;
    /// Called on the auditing thread with the checks so far, whenever one is settled.
    std::function<void(const std::vector<CheckResult>&)> on_change;
};

struct AuditReport {
    Verdict verdict = Verdict::unfinished;
    std::vector<CheckResult> checks;
    ElectionState state; ///< As far as the board could be followed.
    Digest head{};
    std::uint64_t entries = 0;
    std::uint64_t ballots = 0;
    std::uint64_t counted = 0; ///< Ballots that were not replaced.
    std::size_t merged_parts = 0;
    bool is_partial = false; ///< For a shard.
    Bytes part;              ///< For a shard: the contents of its part file.

    /// The verdict in one sentence.
    [[nodiscard]] std::string conclusion() const;
    /// What no audit can check, in sentences.
    [[nodiscard]] std::vector<std::string> trust() const;
};

/// Runs every check on an election file or a record, in one stream and with no secret. A failed check is reported, not
/// thrown; it throws only where the file cannot be read as either, or the parts do not fit.
[[nodiscard]] AuditReport audit(const Path& election_or_record, const AuditOptions& options, Progress& progress);

} // namespace ciphertally
