#include "app/election/ballot_rules.hpp"

#include "app/text/words.hpp"

namespace ciphertally {
namespace {

constexpr std::size_t checking_run_bytes = 1'600'000;

// Room for the time in milliseconds, but not for someone who had a voter's code for a moment to use up the numbers.
constexpr std::uint64_t largest_step = std::uint64_t{1} << 44U;
constexpr std::uint64_t largest_sequence = INT64_MAX;

const char* words_for(ProofFault fault) {
    return fault == ProofFault::altered        ? "its proof was altered, or made for another ballot or voter"
           : fault == ProofFault::breaks_rules ? "its proof does not show that the marks obey the rules"
                                               : "it does not encrypt the marks that its proof is about";
}

} // namespace

std::optional<Fault> admission_fault(const ElectionState& state, const Ballot& ballot,
                                     const std::optional<VoterRow>& voter) {
    const BallotHeader& header = ballot.header();
    if (header.fingerprint != state.fingerprint) {
        return Fault{Check::ballot_election, "it was made for another election"};
    }
    if (header.style >= state.plan->by_style().size()) {
        return Fault{Check::ballot_format, "it has a ballot style that this election does not"};
    }
    if (const std::size_t size = state.plan->ballot_bytes(header.style); ballot.bytes().size() != size) {
        return Fault{Check::ballot_format, "it is damaged: it has " + counted(ballot.bytes().size(), "byte") +
                                               " instead of " + with_commas(size)};
    }
    if (!voter) {
        return Fault{Check::eligibility, "its voter is not on the roll"};
    }
    if (voter->style != header.style) {
        return Fault{Check::eligibility, "it has a different ballot style from the one on the roll for its voter"};
    }
    return std::nullopt;
}

std::optional<Fault> turn_fault(const Definition& definition, const Ballot& ballot, std::uint64_t latest) {
    const std::uint64_t sequence = ballot.header().sequence;
    if (!definition.revote && latest > 0) {
        return Fault{Check::one_vote, "its voter has already voted, and this election allows no re-voting"};
    }
    if (sequence == 0 || sequence > (definition.revote ? std::min(latest + largest_step, largest_sequence) : 1)) {
        return Fault{Check::one_vote, "its sequence number is not one that this election allows"};
    }
    if (sequence <= latest) {
        return Fault{Check::one_vote, "it is a replay: its voter already has this ballot or a later one on the board"};
    }
    return std::nullopt;
}

BallotChecker::BallotChecker(const ElectionState& state, std::size_t expected_ballots, const Progress& progress)
    : plan_(state.plan), key_(state.key),
      encryptor_(key_->encryptor(
          verifying_workload(*key_, plan_->layout().limits().size(), expected_ballots, run_length(), Rigour::batched),
          progress)) {}

std::size_t BallotChecker::run_length(const Plan& plan) {
    return checking_run_bytes / plan.ballot_bytes() + 1;
}

std::vector<CheckedBallot> BallotChecker::check(std::span<const Ballot* const> ballots,
                                                const Progress& progress) const {
    std::vector<CheckedBallot> results(ballots.size());
    std::vector<ReceivedBallot> received;
    received.reserve(ballots.size());
    for (std::size_t i = 0; i < ballots.size(); ++i) {
        const Ballot& ballot = *ballots[i];
        if (!ballot.is_signed()) {
            results[i].faults.push_back(
                {Check::signatures, "its signature is not its voter's: it was forged or damaged"});
        }
        received.push_back(
            {&plan_->layout().relation_of(ballot.header().style), ballot.header().proof_context(), ballot.proved()});
    }
    std::vector<DecodedBallot> decoded = decode_ballots(*key_, received);
    progress.check();

    std::vector<const ProvedBallot*> proved;
    for (const DecodedBallot& one : decoded) {
        if (one.ballot) {
            proved.push_back(&*one.ballot);
        }
    }
    const std::vector<ProofFault> faults = verify_ballots(*key_, *encryptor_, proved, system_random(), Rigour::batched,
                                                          [&](std::size_t) { progress.check(); });
    auto fault = faults.begin();
    for (std::size_t i = 0; i < ballots.size(); ++i) {
        if (!decoded[i].ballot) {
            results[i].faults.push_back({Check::ballot_elements, "it holds an invalid value: " + decoded[i].fault});
            continue;
        }
        if (*fault != ProofFault::none) {
            results[i].faults.push_back({Check::ballot_proofs, words_for(*fault)});
        }
        ++fault;
        results[i].ciphertexts = std::move(decoded[i].ballot->c);
    }
    return results;
}

} // namespace ciphertally
