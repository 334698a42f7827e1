#pragma once

#include "app/election/board/election_file.hpp"

namespace ciphertally {

/// The one thing that the authority must do next.
enum class NextStep {
    make_key,       ///< Or start the trustees' ceremony.
    gather_replies, ///< To a packet: a round of the ceremony, or the rehearsal.
    split_key,
    restart_ceremony,
    open_voting,
    take_ballots,  ///< And then close voting.
    close_voting,  ///< The planned closing has come.
    finish_tally,  ///< Closing was interrupted.
    decrypt,       ///< With the one key.
    gather_shares, ///< Of the trustees' decryption.
    publish,
};

[[nodiscard]] NextStep next_step(const ElectionFile& election);

/// What the authority should know before it takes that step.
[[nodiscard]] Messages next_step_warnings(const ElectionFile& election);

} // namespace ciphertally
