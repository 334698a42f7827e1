#pragma once

#include "app/election/board/ballots/ballot_checker.hpp"
#include "app/election/board/ballots/tally.hpp"

namespace ciphertally {

/// Checks the signatures, elements and proofs of a stream of ballots, and adds them up, in a fixed memory and on all
/// threads while its caller reads on. Ballots are taken in lots. Of each lot only the ciphertexts' equations are kept,
/// until there are enough for a batch that is far larger.
class CostlyChecks {
public:
    using OnFault = std::function<void(std::uint64_t position, const Fault& fault)>;

    /// `on_fault` is called from take() and flush(), in no particular order.
    CostlyChecks(const ElectionState& state, Rigour rigour, std::size_t expected_ballots, Tally& sum, OnFault on_fault,
                 const Progress& progress);

    /// For a ballot without an admission_fault().
    void take(std::uint64_t position, std::uint64_t weight, Ballot ballot);
    /// Settles every ballot so far. Only then may the sum be used.
    void flush();

private:
    struct Taken {
        std::uint64_t position;
        std::uint64_t weight;
        Ballot ballot;
    };

    void start_lot();
    void wait_for_lot();
    void begin_run(std::span<const Taken> run);
    void finish_batch();

    BallotChecker checker_;
    Tally& sum_;
    OnFault on_fault_;
    const Progress& progress_;
    std::size_t run_length_;
    std::size_t lot_size_;
    std::size_t largest_batch_;
    std::vector<Taken> next_lot_;

    // These belong to the background job while it runs.
    std::vector<Taken> lot_;
    std::mutex mutex_;
    std::size_t batch_size_;
    CiphertextEquations batch_;
    std::vector<std::uint64_t> batch_positions_;
    std::vector<std::pair<std::uint64_t, Fault>> faults_;

    Background background_; ///< Last, so that its job ends before anything that it uses does.
};

} // namespace ciphertally
