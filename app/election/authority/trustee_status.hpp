#pragma once

#include "app/election/board/election_file.hpp"

namespace ciphertally {

enum class TrusteeStage { joining, dealing, splitting, accepting, stopped, rehearsing, decrypting, finished };

struct TrusteeStatus {
    Quorum quorum;
    bool is_split = false; ///< Whether the key is made on one machine and split, and not made jointly.
    TrusteeStage stage = TrusteeStage::joining;
    std::vector<std::size_t> done;    ///< The trustees who have had their turn in this stage.
    std::vector<std::size_t> awaited; ///< The others.
    std::vector<std::string> names;   ///< Empty if the trustees have only numbers.
    Complaint complaint;              ///< In TrusteeStage::stopped.

    /// Whether as many have had their turn as can decrypt.
    [[nodiscard]] bool has_quorum() const { return done.size() >= quorum.threshold; }

    /// Whether this stage still needs a reply.
    [[nodiscard]] bool needs_replies() const {
        return stage < TrusteeStage::stopped ? !awaited.empty() : !has_quorum();
    }

    /// Of the ceremony, from 1.
    [[nodiscard]] std::size_t round() const;

    [[nodiscard]] Message situation() const;
    bool operator==(const TrusteeStatus&) const = default;
};

/// Throws ErrorCode::invalid_input for an election without trustees.
[[nodiscard]] TrusteeStatus trustee_status(const ElectionFile& election);

} // namespace ciphertally
