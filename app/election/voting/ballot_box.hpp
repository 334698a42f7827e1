#pragma once

#include "app/election/board/ballots/ballot_checker.hpp"
#include "app/election/board/election_file.hpp"

namespace ciphertally {

/// The box's answer to one ballot.
struct Admission {
    TrackingCode code{};
    std::optional<Message> refusal; ///< Why the ballot was not taken.
    bool replaces = false;          ///< Whether it takes the place of its voter's earlier ballot.
    std::uint64_t entry = 0; ///< Where it is stored, even if it is refused as a repeat; or 0. See sign_receipt().

    [[nodiscard]] bool accepted() const { return !refusal; }
};

/// Verifies ballots and stores the good ones. Many boxes, in many processes, may fill one election.
class BallotBox {
public:
    static constexpr std::size_t most_batch_bytes = 128U << 20;

    BallotBox(ElectionFile& election, std::size_t expected_ballots)
        : election_(election), expected_(expected_ballots) {}

    /// How many ballots make a good call of cast().
    [[nodiscard]] std::size_t batch_size() const;

    /// An admission for each ballot, with a step of progress. The accepted ones are on disk when it returns; if it
    /// throws, none was stored. They reach the board in a random order, but for those of one voter.
    [[nodiscard]] std::vector<Admission> cast(std::vector<Bytes> ballots, Progress& progress);

private:
    struct Candidate {
        Ballot ballot;
        Admission* admission;
    };

    [[nodiscard]] std::optional<Message> quick_refusal(const Candidate& candidate) const;
    void verify(std::span<const Candidate> candidates, Progress& progress);
    void store(const Candidate& candidate);
    [[nodiscard]] static std::vector<std::size_t> mixed_order(std::span<const Candidate> candidates);

    ElectionFile& election_;
    std::size_t expected_;
    std::optional<BallotChecker> checker_;
};

} // namespace ciphertally
