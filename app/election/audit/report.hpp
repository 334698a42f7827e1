#pragma once

#include "app/election/board/ballots/ballot_search.hpp"
#include "app/election/board/exposure.hpp"

namespace ciphertally {

enum class CheckStatus { passed, failed, not_reached };

enum class Verdict {
    valid,      ///< Every check ran and passed.
    invalid,    ///< A check failed.
    unfinished, ///< None failed, but some could not run yet.
};

[[nodiscard]] std::string_view name_of(CheckStatus status);
[[nodiscard]] std::string_view name_of(Verdict verdict);

/// The faults of one check that have the same cause.
struct FaultGroup {
    Message cause;
    std::vector<std::uint64_t> entries; ///< In order; empty for a fault of the record as a whole.
};

struct CheckResult {
    Check check = Check::entries;
    CheckStatus status = CheckStatus::not_reached;
    Message finding;                ///< What holds, what is wrong, or why the check did not run.
    std::uint64_t entry = 0;        ///< The first entry at fault, or 0.
    std::uint64_t failures = 0;     ///< How many are at fault.
    std::vector<FaultGroup> faults; ///< Up to Findings::most_listed of them.
    std::uint64_t unlisted = 0;
};

struct SoughtBallot {
    TrackingCode code{};
    Whereabouts whereabouts;
};

/// What was audited, and how.
struct Circumstances {
    Path file;
    std::optional<Digest> file_hash; ///< If asked for: SHA-256 of a record as it was given.
    Moment time;
    Rigour rigour = Rigour::batched;
    std::uint64_t resumed_after = 0; ///< The entries that a checkpoint vouched for.
    bool saved_checkpoint = false;
};

struct AuditReport {
    Verdict verdict = Verdict::unfinished;
    std::vector<CheckResult> checks;
    ElectionState state; ///< As far as the board could be followed.
    Digest head{};       ///< The hash of the last entry.
    std::uint64_t entries = 0;
    std::uint64_t ballots = 0;
    std::uint64_t counted = 0; ///< Ballots that were not replaced.
    CountedBallots turnout;
    std::vector<SoughtBallot> sought; ///< Those that the auditor looked for.
    std::size_t merged_parts = 0;
    bool is_partial = false; ///< For a shard.
    Bytes part;              ///< For a shard: the contents of its part file.
    Circumstances circumstances;

    /// Who has voted, as the audit counted them.
    [[nodiscard]] Turnout participation() const;
    /// Only if every check has passed, other than the comparison with the published results.
    [[nodiscard]] std::optional<Results> audited_results() const;
    [[nodiscard]] Message conclusion() const;

    /// What no audit can check.
    [[nodiscard]] Messages trust() const;
};

} // namespace ciphertally
