#include "crypto/proofs/ballot_proof.hpp"
#include "crypto/proofs/ciphertext_equations.hpp"
#include "crypto/proofs/curve_equations.hpp"

#include <chrono>
#include <thread>
#include <utility>

namespace ciphertally {
namespace {

/// Turns the checks for a cancel, which the arithmetic makes all the time, into reports on one thread.
class SettledReports final : public Progress {
public:
    explicit SettledReports(const std::function<void(std::size_t)>& on_settled) : on_settled_(on_settled) {}

    void settle_one() { ++unreported_; }

    void report() const {
        on_settled_(std::exchange(unreported_, 0));
        next_ = Clock::now() + std::chrono::milliseconds(20);
    }

    /// A cancel comes as an exception from the report.
    bool cancelled() const override {
        if (std::this_thread::get_id() == thread_ && Clock::now() >= next_) {
            report();
        }
        return false;
    }

private:
    using Clock = std::chrono::steady_clock;

    const std::function<void(std::size_t)>& on_settled_;
    std::thread::id thread_ = std::this_thread::get_id();
    mutable std::size_t unreported_ = 0;
    mutable Clock::time_point next_;
};

} // namespace

std::vector<ProofFault> verify_ballots(const PublicKey& key, const Encryptor& encryptor,
                                       std::span<const ProvedBallot* const> ballots, Random& random, Rigour rigour,
                                       const std::function<void(std::size_t settled)>& on_settled) {
    SettledReports reports(on_settled);
    std::vector<ProofFault> faults = curve_faults(ballots, random, rigour, reports);

    std::vector<const ProvedBallot*> survivors;
    std::vector<ProofFault*> their_faults;
    for (std::size_t b = 0; b < ballots.size(); ++b) {
        if (faults[b] == ProofFault::none) {
            survivors.push_back(ballots[b]);
            their_faults.push_back(&faults[b]);
        } else {
            reports.settle_one();
        }
    }
    const auto on_verdict = [&](std::size_t survivor, bool holds) {
        *their_faults[survivor] = holds ? ProofFault::none : ProofFault::other_marks;
        reports.settle_one();
    };
    CiphertextEquations(key, survivors).check(key, encryptor, random, rigour, Threads::callers, reports, on_verdict);
    reports.report();
    return faults;
}

} // namespace ciphertally
