#pragma once

#include "app/election/board/ballots/ballot.hpp"
#include "app/election/board/rules/state.hpp"

namespace ciphertally {

/// An encrypted and proved ballot that is not yet signed, with the secrets that would open it.
struct PreparedBallot {
    Ballot ballot;
    BallotOpening opening;
};

/// Encrypts and proves the ballots of an open election. Safe to share between threads.
class BallotMaker {
public:
    struct Vote {
        BallotHeader header;
        Marks marks;
    };

    /// Builds tables that suit so many ballots.
    BallotMaker(const ElectionState& state, std::size_t expected_ballots, const Progress& progress);

    /// How many ballots make a good call of prepare(): enough for the vector lanes, and done in a moment.
    [[nodiscard]] std::size_t run_length() const;
    [[nodiscard]] std::size_t table_bytes() const { return encryptor_->table_bytes(); }

    /// Runs on the caller's thread. Throws ErrorCode::invalid_input for marks that break a rule.
    [[nodiscard]] std::vector<PreparedBallot> prepare(std::span<const Vote> votes, Random& random) const;

private:
    std::shared_ptr<const Plan> plan_;
    PublicKeyPointer key_;
    std::shared_ptr<const Encryptor> encryptor_;
};

} // namespace ciphertally
