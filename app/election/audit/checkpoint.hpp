#pragma once

#include "app/election/audit/options.hpp"

namespace ciphertally {

/// What an audit without a fault has established of a record so far. A later audit hashes those entries again and
/// runs the quick checks on them, but takes their ballots' signatures, proofs and sum from here.
struct Checkpoint {
    Digest election{}; ///< The hash of the first entry.
    std::uint64_t entries = 0;
    Digest board{}; ///< RunningHash::all of those entries.
    std::uint64_t ballots = 0;
    Rigour rigour = Rigour::batched;
    Bytes sum; ///< Of every ballot, replaced or not; empty if there is none.

    [[nodiscard]] Bytes encode(const std::optional<SigningKey>& owner) const;
    /// Throws ErrorCode::invalid_input for anything but a whole checkpoint of this owner.
    [[nodiscard]] static Checkpoint decode(ByteView bytes, const std::optional<SigningKey>& owner);
};

/// Nothing if there is none yet. Throws ErrorCode::invalid_input if it cannot serve this audit, or be replaced after
/// it.
[[nodiscard]] std::optional<Checkpoint> read_checkpoint(const AuditOptions& options);

} // namespace ciphertally
