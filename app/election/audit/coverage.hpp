#pragma once

#include "app/election/audit/options.hpp"

namespace ciphertally {

/// How far an audit has come, which decides whether a check that found no fault has passed or was not reached.
struct Coverage {
    const AuditOptions& options;
    const ElectionState& state;
    const Findings& findings;
    bool at_end = false;
    bool following = true; ///< Whether the state still follows the board. If not, only lines and chain are checked.
    bool roll_is_whole = false;
    bool has_ballots = false;
    std::span<const SoughtBallot> sought;
    bool has_receipts_entries = false;
    std::uint64_t resumed_after = 0;

    /// Of each check that the options ask for.
    [[nodiscard]] std::vector<CheckResult> results() const;
};

[[nodiscard]] Verdict verdict_on(std::span<const CheckResult> checks);

} // namespace ciphertally
