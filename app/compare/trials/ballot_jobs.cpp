#include "app/compare/trials/jobs.hpp"
#include "app/election/board/ballots/ballot_checker.hpp"
#include "app/election/mock/mock_votes.hpp"
#include "app/election/voting/ballot_maker.hpp"
#include "crypto/arithmetic/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

namespace ciphertally::compare {
namespace {

/// Making a batch of ballots can take far longer than verifying it. After this long, a batch repeats those that exist.
constexpr double most_making_seconds = 1.5;

ElectionState open_election(std::shared_ptr<const Plan> plan, const SecretKey& secret) {
    ElectionState state{.phase = Phase::open, .plan = std::move(plan), .key = secret.public_key()};
    system_random().fill(state.fingerprint);
    return state;
}

/// New voters, who each pick an option at random.
class Voters {
public:
    Voters() = default;

    Voters(const ElectionState& state, std::size_t count) {
        const std::size_t options = state.plan->definition().contests.front().options.size();
        while (keys_.size() < count) {
            keys_.emplace_back(system_random().bytes(32));
            Marks marks(1, std::vector<std::uint32_t>(options));
            marks[0][random_index(options)] = 1;
            votes_.push_back({{state.fingerprint, keys_.back().verifying_key()}, std::move(marks)});
        }
    }

    [[nodiscard]] const Marks& marks_of(std::size_t voter) const { return votes_[voter].marks; }

    /// Makes the signed ballots of the voters from `first` on.
    void vote(const BallotMaker& maker, std::size_t first, std::span<Bytes> ballots) const {
        const auto prepared = maker.prepare(std::span(votes_).subspan(first, ballots.size()), system_random());
        for (std::size_t i = 0; i < ballots.size(); ++i) {
            ballots[i] = prepared[i].ballot.signed_by(keys_[first + i]);
        }
    }

private:
    std::vector<SigningKey> keys_;
    std::vector<BallotMaker::Vote> votes_;
};

std::vector<CheckedBallot> checked(const BallotChecker& checker, std::span<const Bytes> received,
                                   const Progress& progress) {
    const std::vector<Ballot> ballots(received.begin(), received.end());
    std::vector<const Ballot*> pointers(ballots.size());
    std::ranges::transform(ballots, pointers.begin(), [](const Ballot& ballot) { return &ballot; });
    return checker.check(pointers, BallotChecker::Wanted::all_faults,
                         [&](std::size_t /*settled*/) { progress.check(); });
}

class BallotMaking final : public Job {
public:
    BallotMaking(ElectionState state, SecretKeyPointer secret, BallotMaker maker, const Progress& progress)
        : state_(std::move(state)), secret_(std::move(secret)), progress_(progress), maker_(std::move(maker)),
          checker_(state_, 1, progress) {}

    [[nodiscard]] std::size_t full_run() const override { return maker_.run_length(); }

    void prepare(std::size_t count) override {
        voters_ = Voters(state_, count);
        ballots_.assign(count, {});
    }

    void run(std::size_t first, std::size_t count) override {
        voters_.vote(maker_, first, std::span(ballots_).subspan(first, count));
    }

    [[nodiscard]] bool results_hold() override {
        const std::size_t i = random_index(ballots_.size());
        const CheckedBallot ballot = checked(checker_, {&ballots_[i], 1}, progress_).front();
        progress_.check();
        return ballot.faults.empty() &&
               std::ranges::equal(state_.plan->layout().totals_in(secret_->decrypt_many(ballot.ciphertexts)).votes,
                                  voters_.marks_of(i).front());
    }

private:
    ElectionState state_;
    SecretKeyPointer secret_;
    const Progress& progress_;
    BallotMaker maker_;
    BallotChecker checker_;
    Voters voters_;
    std::vector<Bytes> ballots_;
};

class Verification final : public Job {
public:
    Verification(ElectionState state, BallotChecker checker, const Progress& progress)
        : state_(std::move(state)), progress_(progress), checker_(std::move(checker)) {
        make_ballots();
    }

    [[nodiscard]] std::size_t full_run() const override {
        return std::min<std::size_t>(checker_.run_length(), state_.plan->electorate().voters);
    }

    /// A check can be cancelled throughout, so it may take as long as the ballot box's own batches do.
    [[nodiscard]] double parts_of_a_call() const override { return 8; }

    void prepare(std::size_t count) override {
        received_.resize(count);
        for (std::size_t i = 0; i < count; ++i) {
            received_[i] = ballots_[i % ballots_.size()];
        }
        accepted_ = 0;
    }

    void run(std::size_t first, std::size_t count) override {
        accepted_ += std::ranges::count_if(checked(checker_, std::span(received_).subspan(first, count), progress_),
                                           [](const CheckedBallot& ballot) { return ballot.faults.empty(); });
    }

    [[nodiscard]] bool results_hold() override {
        return accepted_ == received_.size() && (!std::exchange(first_check_, false) || refuses_a_false_proof());
    }

private:
    void make_ballots() {
        const BallotMaker maker(state_, full_run(), progress_);
        double spent = 0;
        for (std::size_t run = 1; ballots_.size() < full_run() && spent < most_making_seconds;) {
            const std::size_t known = ballots_.size();
            const std::size_t count = std::min(run * thread_count(), full_run() - known);
            const Voters voters(state_, count);
            ballots_.resize(known + count);
            spent += seconds_for([&] {
                parallel_runs(count, run, [&](std::size_t first, std::size_t size) {
                    progress_.check();
                    voters.vote(maker, first, std::span(ballots_).subspan(known + first, size));
                });
            });
            run = std::min(2 * run, maker.run_length());
        }
    }

    /// A checker that let everything through would be the fastest of all.
    [[nodiscard]] bool refuses_a_false_proof() const {
        Bytes forged = ballots_.front();
        forged[forged.size() - sizeof(Signature) - 1] ^= 1U;
        return std::ranges::any_of(checked(checker_, {&forged, 1}, progress_).front().faults,
                                   [](const Fault& fault) { return fault.check != Check::signatures; });
    }

    ElectionState state_;
    const Progress& progress_;
    BallotChecker checker_;
    std::vector<Bytes> ballots_;
    std::vector<Bytes> received_;
    std::atomic<std::size_t> accepted_ = 0;
    bool first_check_ = true;
};

} // namespace

std::shared_ptr<const Plan> trial_election(const Choice& choice, std::size_t options, std::uint64_t voters) {
    const Definition definition = made_up_votes(1, options, 1).definition;
    return std::make_shared<const Plan>(definition, electorate_of(definition, voters), choice);
}

ReadyJob ballot_job(std::shared_ptr<const Plan> plan, SecretKeyPointer secret, const Progress& progress) {
    const ElectionState state = open_election(std::move(plan), *secret);
    std::optional<BallotMaker> maker;
    const double seconds = seconds_for([&] { maker.emplace(state, state.plan->electorate().voters, progress); });
    return {std::make_unique<BallotMaking>(state, std::move(secret), *maker, progress), seconds, maker->table_bytes()};
}

ReadyJob verification_job(std::shared_ptr<const Plan> plan, const SecretKey& secret, const Progress& progress) {
    const ElectionState state = open_election(std::move(plan), secret);
    std::optional<BallotChecker> checker;
    const double seconds = seconds_for([&] { checker.emplace(state, state.plan->electorate().voters, progress); });
    return {std::make_unique<Verification>(state, *checker, progress), seconds, checker->table_bytes()};
}

} // namespace ciphertally::compare
