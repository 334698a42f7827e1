#include "app/election/voting/ballot_maker.hpp"

namespace ciphertally {
namespace {

constexpr std::size_t making_run_bytes = 200'000;

} // namespace

BallotMaker::BallotMaker(const ElectionState& state, std::size_t expected_ballots, const Progress& progress)
    : plan_(state.plan), key_(state.key),
      encryptor_(
          key_->encryptor(proving_workload(*key_, plan_->layout().limits().size(), expected_ballots), progress)) {}

std::size_t BallotMaker::run_length() const {
    return making_run_bytes / plan_->ballot_bytes() + 1;
}

std::vector<PreparedBallot> BallotMaker::prepare(std::span<const Vote> votes, Random& random) const {
    const Layout& layout = plan_->layout();
    std::vector<BallotOpening> openings;
    openings.reserve(votes.size());
    for (const Vote& vote : votes) {
        openings.push_back({&layout.relation_of(vote.header.style), vote.header.proof_context(),
                            layout.bits_for(vote.header.style, vote.marks)});
    }
    encrypt_ballots(*key_, *encryptor_, openings, random);
    const std::vector<Bytes> proofs = prove_ballots(*key_, *encryptor_, openings, random);

    std::vector<PreparedBallot> prepared;
    prepared.reserve(votes.size());
    for (std::size_t i = 0; i < votes.size(); ++i) {
        prepared.push_back({Ballot::unsigned_from(votes[i].header, proofs[i]), std::move(openings[i])});
    }
    return prepared;
}

} // namespace ciphertally
