#include "app/election/board/ballots/ballot_checker.hpp"

#include "app/text/reasons/board.hpp"

namespace ciphertally {
namespace {

constexpr std::size_t checking_run_bytes = 1'600'000;

Message message_for(ProofFault fault) {
    if (fault == ProofFault::altered) {
        return reason::proof_altered();
    }
    return fault == ProofFault::breaks_rules ? reason::proof_breaks_rules() : reason::proof_of_other_marks();
}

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
    std::vector<CheckedBallot> results(ballots.size());
    std::vector<ReceivedBallot> received;
    std::vector<CheckedBallot*> of_received;
    for (std::size_t i = 0; i < ballots.size(); ++i) {
        const Ballot& ballot = *ballots[i];
        if (!ballot.is_signed()) {
            results[i].faults.push_back({Check::signatures, reason::bad_signature()});
        }
        if (results[i].faults.empty() || wanted == Wanted::all_faults) {
            received.push_back({&plan_->layout().relation_of(ballot.header().style), ballot.header().proof_context(),
                                ballot.proved()});
            of_received.push_back(&results[i]);
        }
    }

    std::vector<DecodedBallot> decoded = decode_ballots(*key_, received);
    std::vector<const ProvedBallot*> proved;
    for (const DecodedBallot& one : decoded) {
        if (one.ballot) {
            proved.push_back(&*one.ballot);
        }
    }
    on_settled(ballots.size() - proved.size());

    const std::vector<ProofFault> faults =
        verify_ballots(*key_, *encryptor_, proved, system_random(), rigour_, on_settled);
    auto fault = faults.begin();
    for (std::size_t i = 0; i < decoded.size(); ++i) {
        CheckedBallot& result = *of_received[i];
        if (!decoded[i].ballot) {
            result.faults.push_back({Check::ballot_elements, reason::invalid_value(decoded[i].fault)});
            continue;
        }
        if (*fault != ProofFault::none) {
            result.faults.push_back({Check::ballot_proofs, message_for(*fault)});
        }
        ++fault;
        result.ciphertexts = std::move(decoded[i].ballot->c);
    }
    return results;
}

} // namespace ciphertally
