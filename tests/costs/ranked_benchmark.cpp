#include "app/election/board/ballots/ballot_checker.hpp"
#include "app/election/mock/mock_votes.hpp"
#include "app/election/voting/ballot_maker.hpp"
#include "crypto/arithmetic/parallel.hpp"

#include <cmath>
#include <cstdio>
#include <ctime>

// What the products of a ranking cost: a ranked ballot of 9 options, which has 72 pairs, beside an approval ballot of
// 72 options. The two take turns on one thread, and each figure is the least of that thread's time over all turns.
// The arguments are a scheme and a security level. The status is 1 if the ranked ballot is past its bounds.

using namespace ciphertally;

namespace {

constexpr std::uint64_t voters = 30'000;
constexpr std::size_t batch = 1000;
constexpr std::size_t singles = 10;
constexpr int turns = 5;

double thread_milliseconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

ElectionState opened(const Definition& definition, const Choice& choice) {
    ElectionState state{.phase = Phase::open,
                        .plan = std::make_shared<const Plan>(definition, electorate_of(definition, voters), choice)};
    state.key = state.plan->scheme().generate_key(state.key_request(), system_random(), no_progress())->public_key();
    return state;
}

class Side {
public:
    Side(MockVotes votes, const Choice& choice)
        : votes_(std::move(votes)), state_(opened(votes_.definition, choice)), maker_(state_, voters, no_progress()),
          checker_(state_, voters, no_progress()) {}

    void take_turn() {
        std::vector<Ballot> ballots;
        time(making, batch, [&] {
            while (ballots.size() < batch) {
                make(std::min(maker_.run_length(), batch - ballots.size()), ballots);
            }
        });
        time(verifying, batch, [&] { verify(ballots); });
        time(verifying_one, singles, [&] {
            for (const Ballot& ballot : std::span(ballots).first(singles)) {
                verify({&ballot, 1});
            }
        });
        bytes = static_cast<double>(ballots.front().bytes().size());
    }

    double making = HUGE_VAL;
    double verifying = HUGE_VAL;
    double verifying_one = HUGE_VAL;
    double bytes = 0;

private:
    static void time(double& least, std::size_t count, const std::function<void()>& work) {
        const double start = thread_milliseconds();
        work();
        least = std::min(least, (thread_milliseconds() - start) / static_cast<double>(count));
    }

    void make(std::size_t count, std::vector<Ballot>& ballots) const {
        std::vector<BallotMaker::Vote> votes;
        while (votes.size() < count) {
            votes.push_back({{state_.fingerprint, key_.verifying_key(), 0, 1, state_.version()},
                             votes_.marks_of(ballots.size() + votes.size())});
        }
        for (const PreparedBallot& prepared : maker_.prepare(votes, system_random())) {
            ballots.emplace_back(prepared.ballot.signed_by(key_));
        }
    }

    void verify(std::span<const Ballot> ballots) const {
        std::vector<const Ballot*> pointers(ballots.size());
        std::ranges::transform(ballots, pointers.begin(), [](const Ballot& ballot) { return &ballot; });
        for (const CheckedBallot& checked :
             checker_.check(pointers, BallotChecker::Wanted::all_faults, [](std::size_t) {})) {
            require(checked.faults.empty(), ErrorCode::refused, "an honest ballot failed");
        }
    }

    MockVotes votes_;
    ElectionState state_;
    BallotMaker maker_;
    BallotChecker checker_;
    SigningKey key_{system_random().bytes(32)};
};

bool is_within(const char* what, double ranked, double approval, double bound) {
    std::printf("%-26s %10.3f %12.3f %7.2f %7.2f\n", what, ranked, approval, ranked / approval, bound);
    return ranked <= bound * approval;
}

bool compare(const Choice& choice) {
    limit_threads(1);
    MockVotes approvals = made_up_votes(1, 72, 36);
    approvals.definition.contests[0].min = 0;
    approvals.definition.contests[0].max = 72;
    Side ranked(made_up_votes(1, 9, 9, std::array{Method::schulze}), choice);
    Side approval(approvals, choice);
    for (int turn = 0; turn < turns; ++turn) {
        ranked.take_turn();
        approval.take_turn();
    }
    std::printf("%s at %zu bits\n%-26s %10s %12s %7s %7s\n", choice.text().c_str(), choice.security, "", "ranked 9",
                "approval 72", "ratio", "bound");
    const std::array held = {is_within("make, ms", ranked.making, approval.making, 2),
                             is_within("verify in a batch, ms", ranked.verifying, approval.verifying, 2),
                             is_within("verify alone, ms", ranked.verifying_one, approval.verifying_one, 2),
                             is_within("bytes", ranked.bytes, approval.bytes, 1.1)};
    return std::ranges::count(held, false) == 0;
}

} // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    return compare(parse_choice(arguments.empty() ? default_scheme : arguments[0],
                                arguments.size() < 2 ? 128 : std::stoul(arguments[1])))
               ? 0
               : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
