#pragma once

#include "app/election/ballot.hpp"
#include "app/election/codes.hpp"
#include "storage/record.hpp"

// The voter's side: making a ballot, challenging it, and finding it again. It needs only the election file or its
// record.

namespace ciphertally {

/// One voter's visit to an open election.
class Booth {
public:
    /// Throws ErrorCode::refused for a code that is not on the roll, and ErrorCode::invalid_input if voting is not
    /// open.
    Booth(const Path& election_or_record, const VoterCode& code);

    [[nodiscard]] const ElectionState& state() const { return state_; }
    [[nodiscard]] std::uint32_t style() const { return voter_.style; }
    [[nodiscard]] std::uint64_t weight() const { return voter_.weight; }
    [[nodiscard]] bool has_voted() const { return voter_.sequence > 0; }

    /// Encrypts afresh on each call. Show its tracking code, and only then let the voter choose between sign() and
    /// challenge_of(): a booth that cheats cannot know which ballots will be opened. Never do both with one ballot.
    [[nodiscard]] PreparedBallot prepare(const Marks& marks) const;

    /// The ballot to cast.
    [[nodiscard]] Bytes sign(const PreparedBallot& prepared) const;

private:
    void admit_from_record(const BoardLines& lines, const VoterCode& code);

    ElectionState state_;
    std::optional<SigningKey> key_;
    VoterRow voter_;
};

/// The contents of a challenge file: the unsigned ballot, and the randomness that opens it. It shows the vote.
[[nodiscard]] SecretBytes challenge_of(const PreparedBallot& prepared);

struct OpenedChallenge {
    TrackingCode code{};
    VerifyingKey credential{};
    std::uint32_t style = 0;
    Marks marks;
};

/// What a challenged ballot really encrypts. Throws ErrorCode::refused if it is not what the booth claims.
[[nodiscard]] OpenedChallenge open_challenge(const ElectionState& state, const Path& challenge_file);

struct Whereabouts {
    std::uint64_t position = 0;    ///< The ballot's entry; 0 if it is not on the board.
    std::uint64_t replaced_by = 0; ///< The entry of its voter's next ballot, if any.
    VerifyingKey credential{};
    bool tallied = false;

    [[nodiscard]] std::string sentence() const;
};

/// Reads the board's own lines, and trusts no index. It verifies nothing else: that is the audit's work.
[[nodiscard]] Whereabouts look_up(const BoardLines& lines, const TrackingCode& code, Progress& progress);

/// Marks from choices such as "Chair=Ada" or "Budget=Park=4". Names match exactly, or else whatever their case; with
/// one contest its name may be left out.
[[nodiscard]] Marks marks_from(const Definition& definition, std::span<const std::string> choices);

} // namespace ciphertally
