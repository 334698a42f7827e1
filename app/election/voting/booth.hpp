#pragma once

#include "app/election/board/ballots/codes.hpp"
#include "app/election/voting/ballot_maker.hpp"

namespace ciphertally {

/// One voter's visit to an open election. It needs only the election file or its record.
class Booth {
public:
    /// What casting a ballot would do, by this copy of the board.
    enum class Prospect { first_vote, replaces_earlier, will_be_refused };

    /// Throws ErrorCode::refused for a code that is not on the roll, and ErrorCode::invalid_input if voting is not
    /// open.
    Booth(const Path& election_or_record, const VoterCode& code, Progress& progress);

    [[nodiscard]] const ElectionState& state() const { return state_; }
    [[nodiscard]] std::uint32_t style() const { return voter_.style; }
    [[nodiscard]] Prospect prospect() const;

    /// Encrypts afresh on each call. Show its tracking code, and only then let the voter choose between sign() and
    /// challenge_of(): a booth that cheats cannot know which ballots will be opened. Never do both with one ballot.
    [[nodiscard]] PreparedBallot prepare(const Marks& marks, Progress& progress) const;

    /// The ballot to cast.
    [[nodiscard]] Bytes sign(const PreparedBallot& prepared) const;

private:
    void admit_from_record(const BoardLines& lines, const VoterCode& code);
    [[nodiscard]] VoterRow row_in(const BoardFile& board) const;

    std::optional<Path> live_board_; ///< An election file, unlike a record, changes while the voter marks.
    ElectionState state_;
    std::optional<SigningKey> key_;
    VoterRow voter_;
};

} // namespace ciphertally
