#include "app/election/audit/costly_checks.hpp"

namespace ciphertally {
namespace {

/// The curve's batches gain little from longer runs.
constexpr std::size_t audit_run_bytes = 1'400'000;
constexpr std::size_t runs_per_thread = 2;
constexpr std::size_t most_lot_bytes = 64U << 20;

/// Twice as many would save a twentieth of the products, and double the search for a bad ballot.
constexpr std::size_t most_batch_ballots = 32'768;
constexpr std::size_t most_batch_memory = 96U << 20;

std::size_t largest_batch_of(const ElectionState& state, Rigour rigour) {
    if (!can_batch(*state.key, rigour)) {
        return 0;
    }
    const std::size_t each = CiphertextEquations::bytes_per_ballot(*state.key, state.plan->layout().limits().size());
    return std::min(most_batch_ballots, most_batch_memory / each);
}

} // namespace

CostlyChecks::CostlyChecks(const ElectionState& state, Rigour rigour, std::size_t expected_ballots, Tally& sum,
                           OnFault on_fault, const Progress& progress)
    : checker_(state, expected_ballots, progress, rigour), sum_(sum), on_fault_(std::move(on_fault)),
      progress_(progress), run_length_(audit_run_bytes / state.plan->ballot_bytes() + 1),
      lot_size_(
          std::min(run_length_ * runs_per_thread * thread_count(), most_lot_bytes / state.plan->ballot_bytes() + 1)),
      largest_batch_(largest_batch_of(state, rigour)), batch_size_(largest_batch_) {}

void CostlyChecks::take(std::uint64_t position, std::uint64_t weight, Ballot ballot) {
    next_lot_.push_back({position, weight, std::move(ballot)});
    if (next_lot_.size() >= lot_size_) {
        start_lot();
    }
}

void CostlyChecks::flush() {
    start_lot();
    background_.start([this] { finish_batch(); });
    wait_for_lot();
}

void CostlyChecks::start_lot() {
    wait_for_lot();
    lot_ = std::exchange(next_lot_, {});
    background_.start([this] {
        parallel_runs(lot_.size(), run_length_,
                      [&](std::size_t first, std::size_t count) { begin_run(std::span(lot_).subspan(first, count)); });
        if (batch_.ballots() + lot_size_ > batch_size_) {
            finish_batch();
        }
    });
}

void CostlyChecks::wait_for_lot() {
    background_.wait();
    for (const auto& [position, fault] : std::exchange(faults_, {})) {
        on_fault_(position, fault);
    }
}

void CostlyChecks::begin_run(std::span<const Taken> run) {
    std::vector<const Ballot*> ballots(run.size());
    std::ranges::transform(run, ballots.begin(), [](const Taken& taken) { return &taken.ballot; });
    BegunCheck begun = checker_.begin(ballots, progress_);

    std::vector<Tally::Term> terms;
    for (std::size_t i = 0; i < run.size(); ++i) {
        if (!begun.results[i].ciphertexts.empty()) {
            terms.push_back({ballots[i]->header().style, run[i].weight, &begun.results[i].ciphertexts});
        }
    }
    sum_.add(terms);

    const std::scoped_lock lock(mutex_);
    for (std::size_t i = 0; i < run.size(); ++i) {
        for (Fault& fault : begun.results[i].faults) {
            faults_.emplace_back(run[i].position, std::move(fault));
        }
    }
    for (const std::size_t i : begun.unfinished) {
        batch_positions_.push_back(run[i].position);
    }
    batch_.append(std::move(begun.equations));
}

void CostlyChecks::finish_batch() {
    const std::map<std::size_t, Fault> faults = checker_.finish(batch_, progress_);
    for (const auto& [ballot, fault] : faults) {
        faults_.emplace_back(batch_positions_[ballot], fault);
    }
    // A search grows with its batch, and one bad ballot makes others likely.
    batch_size_ = faults.empty() ? std::min(2 * std::max(batch_size_, lot_size_), largest_batch_) : 0;
    batch_ = {};
    batch_positions_.clear();
}

} // namespace ciphertally
