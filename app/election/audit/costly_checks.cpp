#include "app/election/audit/costly_checks.hpp"

namespace ciphertally {
namespace {

/// Enough runs wait that no thread need idle while the next is read.
constexpr std::size_t slots_per_thread = 2;

/// The curve's equations are a batch for each run, so runs are long while there are few threads.
std::size_t run_length_of(const ElectionState& state, std::size_t expected_ballots) {
    const std::size_t bytes = std::clamp<std::size_t>(16'000'000 / thread_count(), 500'000, 4'000'000);
    return std::min(bytes / state.plan->ballot_bytes(), std::max<std::size_t>(expected_ballots / thread_count(), 16)) +
           1;
}

/// Twice as many would save a twentieth of the products, and double the search for a bad ballot.
constexpr std::size_t most_batch_ballots = 32'000;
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
      progress_(progress), run_length_(run_length_of(state, expected_ballots)),
      largest_batch_(largest_batch_of(state, rigour)), batch_size_(largest_batch_),
      slots_(slots_per_thread * thread_count()) {}

void CostlyChecks::take(std::uint64_t position, std::uint64_t weight, Ballot ballot) {
    next_run_.push_back({position, weight, std::move(ballot)});
    if (next_run_.size() >= run_length_) {
        start_run();
        report_faults();
    }
}

void CostlyChecks::flush() {
    if (!next_run_.empty()) {
        start_run();
    }
    std::ranges::for_each(slots_, &Background::wait);
    finish(std::exchange(batch_, {}));
    report_faults();
}

void CostlyChecks::start_run() {
    slots_[runs_++ % slots_.size()].start([this, run = std::exchange(next_run_, {})] { check_run(run); });
}

void CostlyChecks::report_faults() {
    const std::scoped_lock lock(mutex_);
    for (const auto& [position, fault] : std::exchange(faults_, {})) {
        on_fault_(position, fault);
    }
}

void CostlyChecks::check_run(std::span<const Taken> run) {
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
    finish(add_to_batch(run, std::move(begun)));
}

CostlyChecks::Batch CostlyChecks::add_to_batch(std::span<const Taken> run, BegunCheck begun) {
    const std::scoped_lock lock(mutex_);
    for (std::size_t i = 0; i < run.size(); ++i) {
        for (Fault& fault : begun.results[i].faults) {
            faults_.emplace_back(run[i].position, std::move(fault));
        }
    }
    for (const std::size_t i : begun.unfinished) {
        batch_.positions.push_back(run[i].position);
    }
    batch_.equations.append(std::move(begun.equations));
    return batch_.positions.size() >= batch_size_ ? std::exchange(batch_, {}) : Batch();
}

void CostlyChecks::finish(const Batch& batch) {
    if (batch.positions.empty()) {
        return;
    }
    const std::map<std::size_t, Fault> faults = checker_.finish(batch.equations, progress_);
    const std::scoped_lock lock(mutex_);
    for (const auto& [ballot, fault] : faults) {
        faults_.emplace_back(batch.positions[ballot], fault);
    }
    // A search grows with its batch, and one bad ballot makes others likely.
    batch_size_ = faults.empty() ? std::min(2 * std::max(batch_size_, run_length_), largest_batch_) : 0;
}

} // namespace ciphertally
