#pragma once

#include "app/election/board/ballots/ballot_rules.hpp"
#include "app/election/board/ballots/receipt.hpp"
#include "app/election/voting/ballot_maker.hpp"

namespace ciphertally {

class BoardLines;

/// The indices of a contest's options, in a fresh random order if it is to be shuffled.
[[nodiscard]] std::vector<std::size_t> showing_order(const Contest& contest);

/// One voter's visit to an open election. It needs only the election file or its record.
class Booth {
public:
    /// What casting a ballot would do, by this copy of the board.
    enum class Prospect { first_vote, replaces_earlier, will_be_refused };

    /// Throws ErrorCode::refused for a code that is withdrawn or not on the roll, and ErrorCode::invalid_input if
    /// voting is not open.
    Booth(const Path& election_or_record, const VoterCode& code, Progress& progress);

    [[nodiscard]] const ElectionState& state() const { return state_; }
    [[nodiscard]] std::uint32_t style() const { return voter_.style; }
    [[nodiscard]] Prospect prospect() const;

    /// Why the box would take no ballot now, by this machine's clock and, for an election file, its board as it stands.
    [[nodiscard]] std::optional<Message> closure(Progress& progress) const;
    /// The options of a contest, in the order in which this voter sees them.
    [[nodiscard]] const std::vector<std::size_t>& order_of(std::size_t contest) const { return orders_.at(contest); }

    /// Encrypts afresh on each call. Show its tracking code, and only then let the voter choose between sign() and
    /// challenge_of(): a booth that cheats cannot know which ballots will be opened. Never do both with one ballot.
    [[nodiscard]] PreparedBallot prepare(const Marks& marks, Progress& progress) const;

    /// The ballot to cast.
    [[nodiscard]] Bytes sign(const PreparedBallot& prepared) const;
    /// Whether the receipt is the box's, and for this ballot. One that is not proves nothing, so the voter must be
    /// told.
    [[nodiscard]] bool is_good(const Receipt& receipt, const PreparedBallot& prepared) const;

private:
    void admit_from_record(const BoardLines& lines, const VoterCode& code);
    [[nodiscard]] VoterRow row_in(const BoardFile& board) const;

    std::optional<Path> live_board_; ///< An election file, unlike a record, changes while the voter marks.
    ElectionState state_;
    std::optional<SigningKey> key_;
    VoterRow voter_;
    std::vector<std::vector<std::size_t>> orders_;
};

} // namespace ciphertally
