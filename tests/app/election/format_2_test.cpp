#include "app/election/board/ballots/receipt.hpp"
#include "app/election/board/election_file.hpp"
#include "app/election/voting/booth.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

#include <set>

using namespace ciphertally;
using namespace ciphertally::testing;

TEST_CASE("the test vectors of format 2 are those of its specification") {
    const std::string specification = contents_of(tests_folder() / "../docs/specification-2.md");
    ElectionState state = read_state(BoardLines(tests_folder() / "fixtures/v2/finished.jsonl", no_progress()));
    state.nonce = {};
    CHECK_THAT(specification,
               says(to_hex(state.key_of(VoterCode("0004-1061-050R-3GG2-8A1C-60T3-GFFK")).verifying_key())));

    Receipt receipt{.entry = 12};
    receipt.hash.fill(1);
    receipt.code.fill(2);
    CHECK_THAT(specification, says(to_hex(receipt.digest())));
    CHECK(Receipt::decode(receipt.encode()).digest() == receipt.digest());
}

TEST_CASE("only a shuffled contest is shown in another order, and then in any") {
    Contest contest{"c", {"a", "b", "c"}};
    for (const std::size_t orders : {1, 6}) {
        std::set<std::vector<std::size_t>> seen;
        for (int voter = 0; voter < 500; ++voter) {
            seen.insert(showing_order(contest));
        }
        CHECK(seen.size() == orders);
        CHECK(seen.contains({0, 1, 2}));
        contest.shuffle = true;
    }
}
