#pragma once

#include "app/election/trustee_files.hpp"

// The authority's side of working with trustees: it carries their files, and checks each before the board takes it.

namespace ciphertally {

enum class TrusteeStage { joining, dealing, splitting, accepting, stopped, rehearsing, decrypting, finished };

struct TrusteeStatus {
    Quorum quorum;
    bool is_split = false; ///< Whether the key is made on one machine and split, and not made jointly.
    TrusteeStage stage = TrusteeStage::joining;
    std::vector<std::size_t> done;    ///< The trustees who have had their turn in this stage.
    std::vector<std::size_t> awaited; ///< The others.
    std::string situation;            ///< In sentences.
};

/// Throws ErrorCode::invalid_input for an election without trustees.
[[nodiscard]] TrusteeStatus trustee_status(const ElectionFile& election);

/// The key is made jointly where the scheme allows, and split otherwise. With `start_over`, an unfinished ceremony is
/// abandoned; it stays on the board.
void start_ceremony(ElectionFile& election, const Quorum& quorum, bool start_over, Progress& progress);

/// Checks a trustee's reply and takes it, with whatever follows from it: the key, or the result. Returns what was
/// taken, as a sentence. Throws ErrorCode::refused, naming the trustee where it can, and then changes nothing.
std::string collect_reply(ElectionFile& election, const Reply& reply);

/// In TrusteeStage::splitting, makes the key, seals a share to each trustee and forgets it. Otherwise does nothing.
void split_key(ElectionFile& election, Progress& progress);

/// Forgets who has rehearsed, and sets a new challenge.
void start_rehearsal(ElectionFile& election);

} // namespace ciphertally
