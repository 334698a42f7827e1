#include "app/election/board/election_file.hpp"
#include "app/election/board/entries/lines.hpp"
#include "app/election/voting/challenge.hpp"
#include "app/text/reasons/board.hpp"
#include "app/text/reasons/methods.hpp"
#include "app/text/reasons/voting.hpp"
#include "tests/elections/verifiers.hpp"
#include "tests/office/office.hpp"
#include "tests/support/catch.hpp"

#include <nlohmann/json.hpp>

using namespace ciphertally;
using namespace ciphertally::testing;

namespace {

constexpr std::string_view every_method = R"({"title": "Assembly", "revote": true, "contests": [
    {"name": "Venue", "options": ["Hall", "Barn"]},
    {"name": "Board", "method": "schulze", "seats": 2, "options": ["A", "B", "C"]},
    {"name": "Motto", "method": "borda", "options": ["A", "B", "C"]},
    {"name": "Chair", "method": "irv", "options": ["A", "B", "C"]},
    {"name": "Logo", "method": "star", "options": ["A", "B", "C"]},
    {"name": "Works", "method": "budget", "budget": 100,
     "options": [{"name": "Roof", "cost": 70}, {"name": "Pond", "cost": 40}, {"name": "Gate", "cost": 25}]}],
    "styles": {"members": ["Venue", "Board", "Motto", "Chair", "Logo", "Works"], "guests": ["Chair", "Works"]}})";

/// Each contest's winners and those tied, such as "B A/ /A C", once both verifiers agree on them and on the totals.
std::string agreed_outcomes(const Office& office, const std::string& record) {
    Process second({PYTHON, (tests_folder() / "verifier/verify.py").string(), record, "--json"}, office.path());
    office.ok("audit " + record);
    const auto ours = nlohmann::json::parse(office.ok("result --format json " + record))["contests"];
    const Outcome verified = second.wait();
    CAPTURE(verified.out, verified.err);
    REQUIRE(verified.status == 0);
    const auto theirs = nlohmann::json::parse(verified.out)["contests"];
    REQUIRE(theirs.size() == ours.size());
    std::string outcomes;
    for (std::size_t i = 0; i < ours.size(); ++i) {
        for (const char* list : {"winners", "tied"}) {
            CHECK(ours[i][list].get<std::set<std::string>>() == theirs[i][list].get<std::set<std::string>>());
            for (const auto& name : ours[i][list]) {
                outcomes += name.get<std::string>();
            }
            outcomes += list == std::string_view("tied") ? " " : "/";
        }
        for (std::size_t option = 0; option < ours[i]["options"].size(); ++option) {
            CHECK(ours[i]["options"][option]["total"].dump() == theirs[i]["totals"].at(option).dump());
        }
    }
    return outcomes;
}

/// Encrypts and proves whatever bits it is given.
PreparedBallot ballot_of_bits(const ElectionState& state, const SigningKey& key, std::string_view bits) {
    const BallotHeader header{state.fingerprint, key.verifying_key(), 0, 1, state.version()};
    BallotOpening opening{&state.plan->layout().relation_of(0), header.proof_context()};
    for (const std::string& group : split(bits, ' ')) {
        std::ranges::transform(group, std::back_inserter(opening.a), [](char bit) { return Integer(bit - '0'); });
    }
    REQUIRE(opening.a.size() == opening.relation->bits);
    const auto encryptor = state.key->encryptor(proving_workload(*state.key, 1, 1), no_progress());
    encrypt_ballots(*state.key, *encryptor, {&opening, 1}, system_random());
    return {Ballot::unsigned_from(header, prove_ballots(*state.key, *encryptor, {&opening, 1}, system_random())[0]),
            opening};
}

} // namespace

TEST_CASE("every method on one ballot, with weights, styles, re-voting, a challenge and trustees", "[methods]") {
    const Office office;
    office.write("board.json", every_method);
    office.write("roll.csv",
                 "name,weight,style\nAmara,4,members\nBenedikt,3,members\nCarmen,2,members\nDmitri,1,guests\n");
    CHECK_THAT(office.ok("plan board.json --roll roll.csv"),
               gives(reason::choices_in_every_set) && gives(reason::first_choices_published));
    CHECK_THAT(office.run("new e.db --definition board.json --roll roll.csv --codes codes.csv --security 112").err,
               gives(reason::pairs_published) && gives(reason::first_choices_published));
    office.ok("trustee start e.db --trustees 2/2");
    for (int round = 0; office.run("open e.db").status != 0; ++round) {
        REQUIRE(round < 4);
        office.ok("trustee packet e.db --out packet --force");
        for (const std::string number : {"1", "2"}) {
            office.ok("trustee step packet --force --key key" + number + " --out reply" + number +
                      (round == 0 ? " --number " + number : ""));
        }
        office.ok("trustee collect e.db reply1 reply2");
    }

    const std::string amara = "vote e.db --code " + office.code_of("Amara");
    office.refuses(amara + " --out no --choose Board=A=4", 2, reason::rank_out_of_range);
    office.refuses(amara + " --out no --choose Board=A=0", 2, reason::rank_needed);
    office.refuses(amara + " --out no --choose Board=A --choose Board=B", 2, reason::rank_needed);
    office.refuses(amara + " --out no --choose Logo=A", 2, reason::score_needed);
    office.refuses(amara + " --out no --choose Chair=A=1 --choose Chair=B=1", 2, reason::tie_not_allowed);
    office.ok(amara + " --challenge opened --choose Chair=C=1 --choose Chair=A=2 --choose Logo=B=4");
    CHECK_THAT(office.ok("check-challenge e.db opened"), says("first C; then A; last B") && says("B (4 of 5)"));

    office.vote("Amara", "Board=C Motto=C Chair=C Logo=C=5 Works=Pond", "first");
    office.ok("cast e.db first");
    office.vote("Amara",
                "Venue=Barn Board=A=1 Board=B=2 Motto=A=1 Motto=B=1 Chair=A Logo=A=5 Logo=B=1 Works=Roof Works=Pond",
                "a");
    office.vote("Benedikt", "Board=B=1 Board=C=2 Motto=C Chair=B Logo=B=3 Logo=A=2 Works=Roof Works=Gate", "b");
    office.vote("Carmen", "Board=C=1 Board=A=2 Chair=C=1 Chair=B=2 Logo=B=2 Logo=C=1", "c");
    office.vote("Dmitri", "Chair=B", "d");
    office.ok("cast e.db a b c d");
    office.ok("close e.db");
    for (const std::string number : {"1", "2"}) {
        office.ok("trustee decrypt e.db --force --key key" + number + " --out reply" + number);
    }
    office.ok("trustee collect e.db reply1 reply2");
    office.ok("export e.db record");
    CHECK(agreed_outcomes(office, "record") == "Barn/ AB/ C/ B/ B/ RoofGate/ ");
}

TEST_CASE("a dishonest prover's ballot fails at the box, in a challenge and in both verifiers", "[methods]") {
    // For three options the pairs are 01, 02, 10, 12, 20 and 21.
    const auto [name, method, honest, forged] = GENERATE(table<const char*, std::string, const char*, const char*>({
        {"a cycle", "schulze", "110100 0 0", "100110 0 0"},
        {"each above the other", "borda", "110100 0 0", "111100 0 0"},
        {"an intransitive tie", "schulze", "110000 0 0", "010000 0 1"},
        {"a false blank", "schulze", "000000 1 0", "110100 1 0"},
        {"a hidden blank", "schulze", "010100 0 1", "000000 0 1"},
        {"a tie for first in a runoff", "irv", "110100 100 0 0", "010100 000 0 1"},
        {"a false first choice", "irv", "110100 100 0 0", "110100 010 0 0"},
        {"a second first choice", "irv", "110100 100 0 0", "110100 110 0 0"},
        {"a false comparison", "star", "110 000 111 1010 0110 0010 0000 1100 1011",
         "110 000 111 1010 1110 0010 0000 1100 1011"},
    }));
    CAPTURE(name);
    const Office office;
    office.write("board.json", R"({"title": "t", "contests": [{"name": "c", "options": ["a", "b", "c"], "method": ")" +
                                   method + "\"}]}");
    office.open_election("--voters 2");
    const ElectionState state = read_state(BoardLines(office / "e.db", no_progress()));
    const SigningKey key = state.key_of(VoterCode(office.code_of("1")));
    const PreparedBallot lie = ballot_of_bits(state, key, forged);

    office.write("challenge", text_of(challenge_of(lie)));
    office.refuses("check-challenge e.db challenge", 1, reason::challenge_breaks_rules);
    office.write("forged", text_of(lie.ballot.signed_by(key)));
    office.refuses("cast e.db forged", 1, reason::proof_breaks_rules);

    office.ok("export e.db opened");
    std::vector<std::string> lines = split(office.read("opened"), '\n');
    lines.push_back(to_line(BallotEntry{lie.ballot.signed_by(key)}, state.fingerprint, state.version()));
    CHECK(checks_that("failed", audit_twice(office, lines).out) == Numbers{static_cast<int>(Check::ballot_proofs)});

    office.write("honest", text_of(ballot_of_bits(state, key, honest).ballot.signed_by(key)));
    office.ok("cast e.db honest");
}

TEST_CASE("made-up voters rank, score and fund under each family of schemes", "[methods]") {
    const Office office;
    const std::string scheme = GENERATE("cl-hsm", "paillier", "ou", "elgamal-linear");
    office.ok("mock m.db --voters 3 --options 3 --security 112 --method schulze --method borda --method irv --method "
              "star --method budget --scheme " +
              scheme);
    // The second verifier knows only these two.
    if (scheme == "cl-hsm" || scheme == "paillier") {
        office.ok("export m.db record");
        CHECK(std::ranges::count(agreed_outcomes(office, "record"), '/') == 5);
    }
}

TEST_CASE("a mock election replays one file under several methods", "[methods]") {
    const Office office;
    office.write("v.blt", "3 2\n4 1 2 0\n2 2 1 0\n3 3 2 0\n0\nLeft\nCentre\nRight\nTown\n");
    office.refuses("mock m.db --votes v.blt", 2, "choose a method");
    office.refuses("mock m.db --votes v.blt --method stv", 2, reason::no_transferable_vote);
    office.refuses("mock m.db --votes v.blt --method irv --seats 2", 2, reason::one_seat_only);
    CHECK_THAT(office.ok("mock m.db --votes v.blt --security 112 --method irv --method schulze"),
               says("Elected: Left.") && says("Elected: Centre.") && says("Round 2") && says("Side by side"));
    CHECK_THAT(office.ok("mock n.db --votes v.blt --security 112 --method borda --seats 2"),
               says("Elected: Centre and Left."));
}

TEST_CASE("version 2: a record with every method", "[fixtures]") {
    const Office office;
    office.write("record", contents_of(tests_folder() / "fixtures/v2/methods.jsonl"));
    CHECK(agreed_outcomes(office, "record") == "Barn/ AB/ C/ B/ B/ RoofGate/ ");
}
