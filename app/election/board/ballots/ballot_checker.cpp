#include "app/election/board/ballots/ballot_checker.hpp"

#include "app/text/reasons/board.hpp"
#include "crypto/proofs/curve_equations.hpp"

#include <deque>

namespace ciphertally {
namespace {

constexpr std::size_t checking_run_bytes = 6'400'000;
/// Enough to fill the lanes, and read in a moment.
constexpr std::size_t reading_run_bytes = 200'000;

Fault fault_for(ProofFault fault) {
    if (fault == ProofFault::altered) {
        return {Check::ballot_proofs, reason::proof_altered()};
    }
    return {Check::ballot_proofs,
            fault == ProofFault::breaks_rules ? reason::proof_breaks_rules() : reason::proof_of_other_marks()};
}

/// Ballots whose signatures and elements have been checked, and whose proofs are next.
class ReadBallots {
public:
    /// Calls `on_read` now and then with the number of ballots that need no more checks.
    ReadBallots(const Plan& plan, const PublicKey& key, std::span<const Ballot* const> ballots,
                BallotChecker::Wanted wanted, const std::function<void(std::size_t)>& on_read)
        : results_(ballots.size()) {
        const std::size_t run = reading_run_bytes / plan.ballot_bytes() + 1;
        for (std::size_t first = 0; first < ballots.size(); first += run) {
            const auto some = ballots.subspan(first, std::min(run, ballots.size() - first));
            const std::size_t before = proofs_.size();
            read(plan, key, some, first, wanted);
            on_read(some.size() - (proofs_.size() - before));
        }
    }

    [[nodiscard]] std::span<const ProvedBallot* const> proofs() const { return proofs_; }
    [[nodiscard]] std::size_t owner_of(std::size_t proof) const { return owners_[proof]; }

    /// Given the fault of each proof.
    [[nodiscard]] std::vector<CheckedBallot> results(std::span<const ProofFault> faults) && {
        for (std::size_t i = 0; i < faults.size(); ++i) {
            CheckedBallot& result = results_[owners_[i]];
            if (faults[i] != ProofFault::none) {
                result.faults.push_back(fault_for(faults[i]));
            }
            result.ciphertexts = std::move(decoded_[i].c);
        }
        return std::move(results_);
    }

private:
    void read(const Plan& plan, const PublicKey& key, std::span<const Ballot* const> ballots, std::size_t first,
              BallotChecker::Wanted wanted) {
        std::vector<ReceivedBallot> received;
        std::vector<std::size_t> owners;
        for (std::size_t i = 0; i < ballots.size(); ++i) {
            const Ballot& ballot = *ballots[i];
            if (!ballot.is_signed()) {
                results_[first + i].faults.push_back({Check::signatures, reason::bad_signature()});
            }
            if (results_[first + i].faults.empty() || wanted == BallotChecker::Wanted::all_faults) {
                received.push_back({&plan.layout().relation_of(ballot.header().style), ballot.header().proof_context(),
                                    ballot.proved()});
                owners.push_back(first + i);
            }
        }
        std::vector<DecodedBallot> decoded = decode_ballots(key, received);
        for (std::size_t i = 0; i < decoded.size(); ++i) {
            if (decoded[i].ballot) {
                proofs_.push_back(&decoded_.emplace_back(std::move(*decoded[i].ballot)));
                owners_.push_back(owners[i]);
            } else {
                results_[owners[i]].faults.push_back({Check::ballot_elements, reason::invalid_value(decoded[i].fault)});
            }
        }
    }

    std::vector<CheckedBallot> results_;
    std::deque<ProvedBallot> decoded_;
    std::vector<const ProvedBallot*> proofs_;
    std::vector<std::size_t> owners_;
};

} // namespace

BallotChecker::BallotChecker(const ElectionState& state, std::size_t expected_ballots, const Progress& progress,
                             Rigour rigour)
    : plan_(state.plan), key_(state.key), rigour_(rigour),
      encryptor_(key_->encryptor(
          verifying_workload(*key_, plan_->layout().limits().size(), expected_ballots, run_length(), rigour),
          progress)) {}

std::size_t BallotChecker::run_length(const Plan& plan) {
    return checking_run_bytes / plan.ballot_bytes() + 1;
}

std::vector<CheckedBallot> BallotChecker::check(std::span<const Ballot* const> ballots, Wanted wanted,
                                                const std::function<void(std::size_t)>& on_settled) const {
    ReadBallots read(*plan_, *key_, ballots, wanted, on_settled);
    const std::vector<ProofFault> faults =
        verify_ballots(*key_, *encryptor_, read.proofs(), system_random(), rigour_, on_settled);
    return std::move(read).results(faults);
}

BegunCheck BallotChecker::begin(std::span<const Ballot* const> ballots, const Progress& progress) const {
    ReadBallots read(*plan_, *key_, ballots, Wanted::all_faults, [&](std::size_t /*settled*/) { progress.check(); });
    const std::vector<ProofFault> faults = curve_faults(read.proofs(), system_random(), rigour_, progress);
    BegunCheck begun;
    std::vector<const ProvedBallot*> survivors;
    for (std::size_t i = 0; i < faults.size(); ++i) {
        if (faults[i] == ProofFault::none) {
            survivors.push_back(read.proofs()[i]);
            begun.unfinished.push_back(read.owner_of(i));
        }
    }
    begun.equations = CiphertextEquations(*key_, survivors);
    begun.results = std::move(read).results(faults);
    return begun;
}

std::map<std::size_t, Fault> BallotChecker::finish(const CiphertextEquations& equations,
                                                   const Progress& progress) const {
    std::map<std::size_t, Fault> faults;
    equations.check(*key_, *encryptor_, system_random(), rigour_, Threads::all, progress,
                    [&](std::size_t ballot, bool holds) {
                        if (!holds) {
                            faults.emplace(ballot, fault_for(ProofFault::other_marks));
                        }
                    });
    return faults;
}

} // namespace ciphertally
