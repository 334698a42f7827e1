#include "app/election/board/ballots/ballot_checker.hpp"
#include "app/election/board/ballots/ballot_rules.hpp"
#include "app/election/board/election_file.hpp"
#include "tests/fuzz/fuzzing.hpp"
#include "tests/support/files.hpp"

using namespace ciphertally;

namespace {

struct Fixtures {
    explicit Fixtures(const Path& folder)
        : state(read_state(BoardLines(folder / "finished.jsonl", no_progress()))),
          checker(state, 1'000'000, no_progress()), genuine(testing::contents_of(folder / "waiting.ballot")) {}

    ElectionState state;
    BallotChecker checker;
    std::string genuine;
};

} // namespace

// Whatever passes every check must be the one ballot that the fixtures' voter really made.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const Fixtures first(testing::tests_folder() / "fixtures/v1");
    static const Fixtures second(testing::tests_folder() / "fixtures/v2");
    testing::may_refuse([&] {
        const Ballot ballot({data, data + size});
        const auto& [state, checker, genuine] = ballot.header().version == FormatVersion::one ? first : second;
        const Ballot* pointer = &ballot;
        if (!admission_fault(state, ballot, VoterRow{1, 1, ballot.header().style})) {
            const std::vector<Fault> faults =
                checker.check({&pointer, 1}, BallotChecker::Wanted::all_faults, [](std::size_t /*settled*/) {})
                    .front()
                    .faults;
            const bool proof_holds = faults.empty() || faults.back().check == Check::signatures;
            testing::insist(
                !proof_holds ||
                std::ranges::equal(ballot.proved(), Ballot(Writer().raw(bytes_of(genuine)).bytes()).proved()));
            testing::insist(!faults.empty() || text_of(ballot.bytes()) == genuine);
        }
    });
    return 0;
}
