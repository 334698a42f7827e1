#include "app/election/voting/ballot_box.hpp"
#include "app/election/voting/booth.hpp"
#include "app/text/reasons/board.hpp"
#include "app/text/reasons/voting.hpp"
#include "tests/office/office.hpp"
#include "tests/support/seeded_random.hpp"

#include <atomic>
#include <chrono>

using namespace ciphertally;
using namespace ciphertally::testing;
using namespace std::chrono_literals;

namespace {

Bytes ballot_in(const Office& office, const std::string& name) {
    return Writer().raw(bytes_of(office.read(name))).bytes();
}

struct Steps final : Progress {
    void advance(std::uint64_t count) override { done += count; }

    std::atomic<std::uint64_t> done = 0;
};

} // namespace

TEST_CASE("the box looks at no proof where a cheaper ground refuses the ballot", "[box]") {
    const Office office;
    office.create_plain(2, "cl-hsm");
    office.fill_box(2);
    office.ok("cast e.db box/1");
    const ElectionState state = read_state(BoardLines(office / "e.db", no_progress()));
    Bytes damaged = ballot_in(office, "box/2");
    damaged[damaged.size() - sizeof(Signature) - 1] ^= 1U;

    const Ballot forged(damaged);
    const Ballot* pointer = &forged;
    const BallotChecker checker(state, 1, no_progress());
    const auto faults = [&](BallotChecker::Wanted wanted) {
        return checker.check({&pointer, 1}, wanted, [](std::size_t) {}).front().faults.size();
    };
    CHECK(faults(BallotChecker::Wanted::all_faults) == 2);
    CHECK(faults(BallotChecker::Wanted::first_fault) == 1);

    // The second ballot of a voter who has voted is refused as that, though its signature is bad too.
    Bytes second = ballot_in(office, "box/1");
    second[200] ^= 1U;
    ElectionFile election(office / "e.db", ElectionFile::Access::write, no_progress());
    Steps steps;
    const std::vector<Admission> receipts = BallotBox(election, 6)
                                                .cast({ballot_in(office, "box/1"), second, damaged, damaged,
                                                       ballot_in(office, "box/2"), ballot_in(office, "box/2")},
                                                      steps);
    CHECK(receipts[0].refusal.value().is(reason::repeat));
    CHECK(receipts[1].refusal.value().is(reason::already_voted));
    CHECK((receipts[2].refusal.value().is(reason::bad_signature) &&
           receipts[3].refusal.value().is(reason::bad_signature)));
    CHECK(receipts[4].accepted());
    CHECK(receipts[5].refusal.value().is(reason::repeat));
    CHECK(steps.done == 6);
}

TEST_CASE("a batch reaches the board in another order than that of its files' names", "[box]") {
    const Office office;
    office.create_plain(30, "elgamal");
    office.fill_box(30);
    std::vector<std::string> by_name;
    for (const std::string& line : split(office.ok("cast e.db box"), '\n')) {
        by_name.push_back(split(line, ' ').front());
    }
    const std::vector<std::string> stored = office.codes_on_board();
    CHECK(std::ranges::is_permutation(stored, by_name));
    CHECK(stored != by_name);
}

TEST_CASE("mixing keeps each voter's own ballots in order, and a replaced one is still known", "[box]") {
    const Office office;
    office.open_election();
    std::vector<std::string> codes;
    for (const std::string name : {"1", "2", "3", "4", "5", "6"}) {
        codes.push_back(office.vote("Amara", "", name));
    }
    office.ok("cast e.db 1 2 3 4 5 6");
    CHECK(office.codes_on_board() == codes);
    office.refuses("cast e.db 2", 1, codes[1]);
    office.refuses("cast e.db 2", 1, reason::repeat_of_replaced);
    office.refuses("cast e.db 6", 1, reason::repeat);
}

TEST_CASE("a booth that sees the board outranks a fast clock, and one that cannot is told the way out", "[box]") {
    const Office office;
    office.open_election();
    office.ok("export e.db old.jsonl");
    const VoterCode code(office.code_of("Amara"));
    const Booth waiting(office / "e.db", code, no_progress());

    const SigningKey key = waiting.state().key_of(code);
    const auto in_five_minutes = std::chrono::system_clock::now().time_since_epoch() + std::chrono::minutes(5);
    const BallotMaker::Vote hasty{{waiting.state().fingerprint, key.verifying_key(), 0,
                                   static_cast<std::uint64_t>(in_five_minutes / 1ms), newest_format},
                                  Marks(2)};
    office.write("fast", text_of(BallotMaker(waiting.state(), 1, no_progress())
                                     .prepare({&hasty, 1}, system_random())[0]
                                     .ballot.signed_by(key)));
    office.ok("cast e.db fast");

    office.vote("Amara", "Chair=Ada", "blind", "old.jsonl");
    office.refuses("cast e.db blind", 1, reason::clock_advice);
    office.write("begun-before", text_of(waiting.sign(waiting.prepare(Marks(2), no_progress()))));
    office.ok("cast e.db begun-before");
    office.ok("export e.db new.jsonl");
    office.vote("Amara", "Chair=Ada", "sighted", "new.jsonl");
    office.ok("cast e.db sighted");
}

TEST_CASE("whatever the clock says, a booth's sequence number is one that the box takes", "[box]") {
    SeededRandom random;
    const Definition definition{.revote = true};
    for (int trial = 0; trial < 200; ++trial) {
        const std::uint64_t latest = random.bits(random.index(62)).get_ui();
        const BallotHeader header{.sequence =
                                      next_sequence(definition, latest, random.bits(random.index(65)).get_ui())};
        CHECK_FALSE(turn_fault(definition, Ballot::unsigned_from(header, {}), latest));
    }
}

TEST_CASE("on a terminal, the booth asks of every ballot until the voter keeps one", "[box]") {
    const Office office;
    office.open_election();
    office.write("c-2.challenge", "someone else's");
    const std::string line =
        "vote e.db --challenge c.challenge --out ballot --choose Chair=Ada --code " + office.code_of("Amara");
    const Outcome outcome = office.run(line, {}, {.input = "\n\ncast\n", .on_terminal = true});
    std::vector<std::string> shown;
    for (std::size_t at = outcome.err.find("code is "); at != std::string::npos;
         at = outcome.err.find("code is ", at + 1)) {
        shown.push_back(outcome.err.substr(at + 8, 39));
    }
    REQUIRE(shown.size() == 3);
    CHECK_THAT(office.ok("check-challenge e.db c.challenge"), says(shown[0]));
    CHECK_THAT(office.ok("check-challenge e.db c-3.challenge"), says(shown[1]));
    CHECK(office.read("c-2.challenge") == "someone else's");
    CHECK(office.ok("cast e.db ballot") == shown[2] + "\n");

    std::filesystem::remove(office / "ballot");
    office.refuses(line + " --force", 130, "interrupted", {.input = "\x04", .on_terminal = true});
}
