#pragma once

#include "app/election/board/rules/checks.hpp"
#include "storage/files.hpp"

namespace ciphertally {

/// One of `count` machines, from 1. It takes every count-th ballot.
struct Shard {
    std::size_t index = 1;
    std::size_t count = 1;
};

/// Reads "2/8".
[[nodiscard]] Shard parse_shard(std::string_view text);

/// What one shard found of the costly checks, and the sum of its ballots.
struct AuditPart {
    static constexpr std::array<Check, 4> checks = {Check::signatures, Check::ballot_elements, Check::ballot_proofs,
                                                    Check::tally};

    Digest board{}; ///< A hash of every line that the shard read.
    Shard shard;
    std::array<Findings::Finding, checks.size()> findings;
    Bytes sum;

    [[nodiscard]] Bytes encode() const;
    [[nodiscard]] static AuditPart decode(ByteView bytes);
};

/// As parts and checkpoints do, so that damage is told from a fault.
[[nodiscard]] bool ends_in_its_hash(ByteView bytes);

/// Throws ErrorCode::invalid_input unless the files are one part for each shard, all of the same board.
[[nodiscard]] std::vector<AuditPart> read_parts(std::span<const Path> files);

} // namespace ciphertally
