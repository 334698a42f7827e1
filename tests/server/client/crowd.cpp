#include "tests/server/client/crowd.hpp"

#include "app/election/board/election_file.hpp"
#include "app/election/voting/ballot_maker.hpp"
#include "crypto/arithmetic/parallel.hpp"
#include "tests/support/files.hpp"

#include <sstream>

namespace ciphertally::testing {

std::vector<std::string> ballots_for(const std::filesystem::path& election, const std::filesystem::path& codes) {
    const ElectionState state = read_state(BoardLines(election, no_progress()));
    Marks marks;
    for (const Contest& contest : state.plan->definition().contests) {
        marks.emplace_back(contest.options.size()).front() = 1;
    }
    std::vector<SigningKey> keys;
    std::vector<BallotMaker::Vote> votes;
    std::istringstream rows(contents_of(codes));
    std::string row;
    for (std::getline(rows, row); std::getline(rows, row);) {
        keys.push_back(state.key_of(VoterCode(row.substr(row.rfind(',') + 1))));
        votes.push_back({{state.fingerprint, keys.back().verifying_key(), 0, 1, state.version()}, marks});
    }
    const BallotMaker maker(state, votes.size(), no_progress());
    std::vector<std::string> ballots(votes.size());
    parallel_runs(votes.size(), maker.run_length(), [&](std::size_t first, std::size_t count) {
        const auto prepared = maker.prepare(std::span(votes).subspan(first, count), system_random());
        for (std::size_t i = 0; i < count; ++i) {
            ballots[first + i] = text_of(prepared[i].ballot.signed_by(keys[first + i]));
        }
    });
    return ballots;
}

Crowd::Crowd(std::uint16_t port, std::span<const std::string> ballots, std::size_t connections)
    : attempts_(ballots.size()) {
    const auto vote = [this, port, ballots] {
        Client client(port);
        for (std::size_t i = next_++; i < ballots.size(); i = next_++) {
            const auto start = std::chrono::steady_clock::now();
            attempts_[i].answer = client.cast(ballots[i]);
            attempts_[i].seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
            if (attempts_[i].answer.status == 0) {
                return;
            }
            ++answered_;
        }
    };
    while (threads_.size() < connections) {
        threads_.emplace_back(vote);
    }
}

std::vector<Crowd::Attempt> Crowd::wait() {
    threads_.clear();
    return attempts_;
}

} // namespace ciphertally::testing
