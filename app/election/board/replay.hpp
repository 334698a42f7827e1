#pragma once

#include "app/election/board/ballots/ballot.hpp"
#include "app/election/board/rules/state.hpp"
#include "storage/record.hpp"

// Reading a board up to its first fault, for everyone but the auditor, who goes on.

namespace ciphertally {

/// Why a line that cannot be read is bad.
[[nodiscard]] Message fault_in(const BoardLine& line, const Error& parse_error);

/// Applies an entry that is already on a board, and returns it with its hash. `before` is the hash of the line before
/// it. Throws ErrorCode::refused for a line that is damaged, does not continue the chain or breaks a rule.
std::pair<Entry, Digest> replay(ElectionState& state, const BoardLine& line, const Digest& before);

/// Throws ErrorCode::invalid_input, naming the file, if nothing has been replayed.
void require_started(const ElectionState& state, const Path& file);

/// What a board has established, with every link of its chain checked, and the place and number of its ballots. Only an
/// audit also verifies the roll, the ballots and their sum.
[[nodiscard]] ElectionState
follow_chain(const BoardLines& lines, const std::function<void(std::uint64_t position, const Ballot&)>& on_ballot = {});

/// A board and its ballots, from its own lines.
struct ListedBoard {
    ElectionState state;
    std::vector<BallotRow> ballots; ///< In the order of casting.
};

/// By follow_chain().
[[nodiscard]] ListedBoard list_ballots(const BoardLines& lines);

} // namespace ciphertally
