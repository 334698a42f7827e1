#pragma once

#include "app/election/board/ballots/ballot.hpp"
#include "app/election/board/rules/state.hpp"
#include "crypto/proofs/ciphertext_equations.hpp"

#include <map>

namespace ciphertally {

struct CheckedBallot {
    std::vector<Fault> faults;
    std::vector<Ciphertext> ciphertexts; ///< None if the ballot was not decoded.
};

/// Ballots that have had every check but the dearest, which can wait for a larger batch.
struct BegunCheck {
    std::vector<CheckedBallot> results;
    std::vector<std::size_t> unfinished; ///< The ballots that are in the equations, in their order.
    CiphertextEquations equations;
};

/// The costly rules: the signature, the elements and the proof. Safe to share between threads.
class BallotChecker {
public:
    enum class Wanted {
        first_fault, ///< Anyone can make a ballot with a bad signature, so the box spends no more on one.
        all_faults,
    };

    /// Builds tables that suit so many ballots.
    BallotChecker(const ElectionState& state, std::size_t expected_ballots, const Progress& progress,
                  Rigour rigour = Rigour::batched);

    /// How many ballots make a good call of check(): a batch that pays, in a few tens of megabytes.
    [[nodiscard]] static std::size_t run_length(const Plan& plan);
    [[nodiscard]] std::size_t run_length() const { return run_length(*plan_); }
    [[nodiscard]] std::size_t table_bytes() const { return encryptor_->table_bytes(); }

    /// For ballots without an admission_fault(). Runs on the caller's thread, and calls `on_settled` several times a
    /// second with the number of ballots newly done with; that may throw to cancel.
    [[nodiscard]] std::vector<CheckedBallot> check(std::span<const Ballot* const> ballots, Wanted wanted,
                                                   const std::function<void(std::size_t)>& on_settled) const;

    /// check() in two steps, for a caller who gathers the equations of many runs. begin() runs on the caller's thread,
    /// and finish() on all; it returns the further faults by their ballots' numbers in the equations.
    [[nodiscard]] BegunCheck begin(std::span<const Ballot* const> ballots, const Progress& progress) const;
    [[nodiscard]] std::map<std::size_t, Fault> finish(const CiphertextEquations& equations,
                                                      const Progress& progress) const;

private:
    std::shared_ptr<const Plan> plan_;
    PublicKeyPointer key_;
    Rigour rigour_;
    std::shared_ptr<const Encryptor> encryptor_;
};

} // namespace ciphertally
