#pragma once

#include "app/election/board/ballots/ballot_checker.hpp"
#include "app/election/board/ballots/tally.hpp"

namespace ciphertally {

/// Checks the signatures, elements and proofs of a stream of ballots, and adds them up, in a fixed memory and on all
/// threads while its caller reads on. Ballots are taken in runs. Of each run only the ciphertexts' equations are kept,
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

    struct Batch {
        CiphertextEquations equations;
        std::vector<std::uint64_t> positions;
    };

    void start_run();
    void report_faults();
    void check_run(std::span<const Taken> run);
    /// Returns the batch if this run has filled it, and otherwise an empty one.
    [[nodiscard]] Batch add_to_batch(std::span<const Taken> run, BegunCheck begun);
    void finish(const Batch& batch);

    BallotChecker checker_;
    Tally& sum_;
    OnFault on_fault_;
    const Progress& progress_;
    std::size_t run_length_;
    std::size_t largest_batch_;
    std::vector<Taken> next_run_;
    std::size_t runs_ = 0;

    std::mutex mutex_; ///< For the next three.
    std::size_t batch_size_;
    Batch batch_;
    std::vector<std::pair<std::uint64_t, Fault>> faults_;

    /// They take the runs in turn. Last, so that their jobs end before anything that those use does.
    std::vector<Background> slots_;
};

} // namespace ciphertally
