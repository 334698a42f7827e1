#pragma once

#include "app/election/ballot.hpp"

// The rules for a ballot. The ballot box applies them before it stores one, and the auditor applies them again.

namespace ciphertally {

/// That the ballot is for this election, of the right length, and from a listed voter in that voter's style.
[[nodiscard]] std::optional<Fault> admission_fault(const ElectionState& state, const Ballot& ballot,
                                                   const std::optional<VoterRow>& voter);

/// That the ballot may follow its voter's latest, whose sequence number is `latest`, or 0 if there is none.
[[nodiscard]] std::optional<Fault> turn_fault(const Definition& definition, const Ballot& ballot, std::uint64_t latest);

struct CheckedBallot {
    std::vector<Fault> faults;
    std::vector<Ciphertext> ciphertexts; ///< None if the ballot cannot be decoded.
};

/// The costly rules: the signature, the elements and the proof. Safe to share between threads.
class BallotChecker {
public:
    /// Builds tables that suit so many ballots.
    BallotChecker(const ElectionState& state, std::size_t expected_ballots, const Progress& progress);

    /// How many ballots make a good call of check(): a batch that pays, and is done within a second.
    [[nodiscard]] static std::size_t run_length(const Plan& plan);
    [[nodiscard]] std::size_t run_length() const { return run_length(*plan_); }
    [[nodiscard]] std::size_t table_bytes() const { return encryptor_->table_bytes(); }

    /// For ballots without an admission_fault(). Runs on the caller's thread.
    [[nodiscard]] std::vector<CheckedBallot> check(std::span<const Ballot* const> ballots,
                                                   const Progress& progress) const;

private:
    std::shared_ptr<const Plan> plan_;
    PublicKeyPointer key_;
    std::shared_ptr<const Encryptor> encryptor_;
};

} // namespace ciphertally
