#pragma once

#include "app/election/board/ballots/ballot.hpp"
#include "app/election/board/rules/state.hpp"

namespace ciphertally {

struct Whereabouts {
    std::uint64_t position = 0;    ///< The ballot's entry; 0 if it is not on the board.
    std::uint64_t replaced_by = 0; ///< The entry of its voter's next ballot, if any.
    VerifyingKey credential{};
    bool tallied = false; ///< Whether the board goes on to a tally.

    /// For a board whose tally has been audited.
    [[nodiscard]] Message message() const;
    /// For one whose chain alone has been checked.
    [[nodiscard]] Message claim() const;
};

/// Looks for tracking codes among ballots that pass by in the order of the board.
class BallotSearch {
public:
    explicit BallotSearch(std::span<const TrackingCode> codes);

    void see(std::uint64_t position, const Ballot& ballot);

    /// For one of the codes, given what the whole board has established.
    [[nodiscard]] Whereabouts result(const TrackingCode& code, const ElectionState& state) const;

private:
    std::map<TrackingCode, Whereabouts> sought_;
    std::map<VerifyingKey, TrackingCode> standing_; ///< Those that are found and not yet replaced, by voter.
};

} // namespace ciphertally
