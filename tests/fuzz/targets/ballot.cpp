#include "app/election/board/ballots/ballot_checker.hpp"
#include "app/election/board/ballots/ballot_rules.hpp"
#include "app/election/board/election_file.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace ciphertally::testing {
namespace {

struct WaitingBallot {
    explicit WaitingBallot(const Path& folder)
        : state(read_state(BoardLines(folder / "finished.jsonl", no_progress()))),
          checker(state, 1'000'000, no_progress()), genuine(contents_of(folder / "waiting.ballot")) {}

    ElectionState state;
    BallotChecker checker;
    std::string genuine;
};

Seeds ballot_seeds() {
    return {contents_of(fixture("v1/waiting.ballot")), contents_of(fixture("v2/waiting.ballot"))};
}

/// Whatever passes every check must be the one ballot that the fixtures' voter really made.
void try_ballot(ByteView input) {
    static const WaitingBallot first(fixture("v1"));
    static const WaitingBallot second(fixture("v2"));
    may_refuse([&] {
        const Ballot ballot({input.begin(), input.end()});
        const auto& [state, checker, genuine] = ballot.header().version == FormatVersion::one ? first : second;
        const Ballot* pointer = &ballot;
        if (!admission_fault(state, ballot, VoterRow{1, 1, ballot.header().style})) {
            const std::vector<Fault> faults =
                checker.check({&pointer, 1}, BallotChecker::Wanted::all_faults, [](std::size_t /*settled*/) {})
                    .front()
                    .faults;
            const bool proof_holds = faults.empty() || faults.back().check == Check::signatures;
            insist(!proof_holds ||
                   std::ranges::equal(ballot.proved(), Ballot(Writer().raw(bytes_of(genuine)).bytes()).proved()));
            insist(!faults.empty() || text_of(ballot.bytes()) == genuine);
        }
    });
}

const FuzzTarget ballot_target("ballot", ballot_seeds, try_ballot);

} // namespace
} // namespace ciphertally::testing
