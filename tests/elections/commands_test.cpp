#include "app/election/board/entries/lines.hpp"
#include "app/election/trustees/keyring.hpp"
#include "app/election/voting/booth.hpp"
#include "app/election/voting/challenge.hpp"
#include "app/text/reasons/board.hpp"
#include "app/text/reasons/model.hpp"
#include "app/text/reasons/trustees.hpp"
#include "app/text/reasons/voting.hpp"
#include "crypto/schemes/catalogue.hpp"
#include "storage/sqlite.hpp"
#include "tests/office/office.hpp"
#include "tests/support/catch.hpp"

using namespace ciphertally;
using namespace ciphertally::testing;

namespace {

void forbid_revoting(const Office& office) {
    std::string definition = office.read("board.json");
    office.write("board.json", definition.replace(definition.find("true"), 4, "false"));
}

std::uint64_t json_number(const std::string& json, const std::string& field) {
    return std::stoull(json.substr(json.find('"' + field + "\": ") + field.size() + 4));
}

} // namespace

TEST_CASE("an election with one key holder, from plan to audit", "[commands]") {
    const std::string scheme = GENERATE("cl-hsm", "paillier");
    const Office office;
    const std::string plan = office.ok("plan board.json --roll roll.csv --security 112 --json --scheme " + scheme);
    office.open_election("--roll roll.csv --scheme " + scheme);
    office.ok("export e.db early.jsonl");
    const std::string replaced = office.vote("Amara", "Chair=Chen", "a1", "early.jsonl");
    CHECK(office.ok("cast e.db a1") == replaced + "\n");
    CHECK(office.read("a1").size() == json_number(plan, "ballot_bytes"));
    std::filesystem::create_directory(office / "box");
    const std::string counted = office.vote("Amara", "Chair=Ada Budget=Park=4", "box/a2", "early.jsonl");
    office.vote("Benedikt", "Chair=Björn Budget=Library=10", "box/b");
    office.vote("Carmen", "", "box/c");
    office.vote("Dmitri", "Budget=Park=3 Budget=Library=1", "box/d");
    CHECK(split(office.ok("cast e.db box"), '\n').size() == 4);
    CHECK(office.run("audit e.db").status == 3);
    CHECK_THAT(office.run("close e.db").err, gives(reason::few_voted));
    CHECK(office.run("audit e.db").status == 3);
    office.ok("decrypt e.db --key e.key");
    office.ok("export e.db e.jsonl");

    for (const std::string board : {"e.db", "e.jsonl"}) {
        CHECK(office.ok("result --format csv " + board) ==
              "contest,option,total\nChair,Ada,1\nChair,Björn,3\nChair,Chen,0\nBudget,Library,50\nBudget,Park,64\n");
        CHECK_THAT(office.ok("audit " + board + " --extends early.jsonl --find " + counted),
                   says("Valid: all 21 checks passed"));
        CHECK_THAT(office.ok("find " + board + " " + counted), gives(reason::ballot_counted));
        CHECK_THAT(office.ok("find " + board + " " + replaced), says("was replaced"));
        CHECK(office.run("find " + board + " " + std::string(32, '0')).status == 1);
    }
    CHECK(json_number(office.ok("result e.db --format json"), "blanks") == 1);
    office.ok("status e.db --turnout turnout.csv");
    CHECK_THAT(office.read("turnout.csv"), says("Dmitri,yes\nEsther,no\n"));

    const std::string pass = split(office.read("pass"), '\n').front();
    const SecretBytes secret = Keyring::decode(KeyFile::open(office / "e.key", bytes_of(pass)).contents()).secret;
    const ByteView tail = ByteView(secret).last(30);
    for (const std::string& hidden : {office.code_of("Amara"), pass, std::string(text_of(tail)), to_hex(tail)}) {
        CHECK((office.read("e.db") + office.read("e.jsonl")).find(hidden) == std::string::npos);
    }
    CHECK(office.read("e.jsonl").find("Benedikt") == std::string::npos);
    CHECK(std::filesystem::status(office / "codes.csv").permissions() == static_cast<std::filesystem::perms>(0600));
}

TEST_CASE("bad ballots are refused with their reasons, and the good ones beside them are taken", "[commands]") {
    const Office office;
    const Office elsewhere;
    forbid_revoting(office);
    office.open_election();
    elsewhere.open_election();
    elsewhere.vote("Amara", "", "foreign");
    office.receive(elsewhere, "foreign");
    const std::string first = office.vote("Amara", "Chair=Ada", "good1");
    const std::string second = office.vote("Benedikt", "Chair=Ada", "good2");
    office.vote("Amara", "Chair=Chen", "again");
    office.vote("Carmen", "Chair=Chen", "late");
    const std::string carmen = office.read("late");
    office.write("cut", carmen.substr(0, 500));
    office.write("junk", "hello");
    office.write("damaged", std::string(carmen).replace(300, 4, "oops"));

    const ElectionState state = Booth(office / "e.db", VoterCode(office.code_of("Carmen")), no_progress()).state();
    const auto write_as = [&](const char* name, const SigningKey& key, std::uint32_t style) {
        const BallotMaker::Vote vote{{state.fingerprint, key.verifying_key(), style, 1, state.version()}, Marks(2)};
        office.write(
            name,
            text_of(
                BallotMaker(state, 1, no_progress()).prepare({&vote, 1}, system_random())[0].ballot.signed_by(key)));
    };
    const SigningKey esther = state.key_of(VoterCode(office.code_of("Esther")));
    write_as("unlisted", state.key_of(VoterCode(system_random())), 0);
    write_as("style", esther, 0);
    const Ballot original(Writer().raw(bytes_of(office.read("good1"))).bytes());
    const SigningKey copier = state.key_of(VoterCode(office.code_of("Carmen")));
    office.write("copied",
                 text_of(Ballot::unsigned_from({state.fingerprint, copier.verifying_key(), 0, 1, state.version()},
                                               original.proved())
                             .signed_by(copier)));

    const Outcome outcome =
        office.run("cast e.db foreign good1 good1 again cut junk damaged unlisted style copied missing good2");
    CHECK(outcome.status == 1);
    CHECK(outcome.out == first + "  good1\n" + second + "  good2\n");
    const std::vector<std::string> refusals = split(outcome.err, '\n');
    const std::vector<std::pair<std::string, const Wording*>> expected = {
        {"foreign", &reason::ballot_of_other_election},
        {"good1", &reason::repeat},
        {"again", &reason::already_voted},
        {"cut", &reason::ballot_of_wrong_length},
        {"junk", &reason::not_a_ballot},
        {"damaged", &reason::bad_signature},
        {"unlisted", &reason::voter_not_on_roll},
        {"style", &reason::ballot_of_wrong_style},
        {"copied", &reason::proof_altered}};
    for (std::size_t i = 0; i < expected.size(); ++i) {
        CHECK_THAT(refusals.at(i), says(expected[i].first + ": refused: ") && gives(*expected[i].second));
    }
    CHECK_THAT(outcome.err, says("missing: refused: it cannot be read") && says("2 ballots taken, 10 refused"));
    office.ok("close e.db");
    office.refuses("cast e.db late", 1, reason::too_late);
    CHECK_THAT(office.ok("decrypt e.db --key e.key --format csv"), says("Chair,Ada,4\nChair,Björn,0\nChair,Chen,0"));
}

TEST_CASE("voters without a roll get the whole ballot, with a warning of the other styles", "[commands]") {
    const Office office;
    office.write("d.json", R"({"title": "t", "styles": {"guests": ["s"], "members": ["n", "s"]},
        "contests": [{"name": "n", "options": ["a", "b"]}, {"name": "s", "options": ["a", "b"]}]})");
    office.ok("plan d.json --voters 9");
    CHECK_THAT(office.run("new e.db --definition d.json --voters 9 --codes codes.csv --security 112").err,
               says(R"(No voter has the ballot style "guests")"));
    office.ok("keygen e.db --key e.key");
    office.ok("open e.db");
    office.ok("vote e.db --choose n=a --choose s=b --out ballot --code " + office.code_of("9"));
    office.ok("cast e.db ballot");
    office.ok("close e.db");
    CHECK_THAT(office.ok("decrypt e.db --key e.key --format csv"), says("n,a,1\nn,b,0\ns,a,0\ns,b,1"));
    office.ok("audit e.db");
}

TEST_CASE("a wrong step gets one sentence and changes nothing", "[commands]") {
    const Office office;
    const Office elsewhere;
    elsewhere.open_election();
    office.write("other.key", elsewhere.read("e.key"));
    office.write("other.pass", elsewhere.read("pass"));
    office.write("bad.json", R"({"title": "t", "contests": [{"name": "c", "options": ["a"], "min": 2, "max": 1}]})");
    office.write("twice.csv", "name,style\nAmara,guests\nBo,guests\nAmara,guests\n");
    const std::string create = "new e.db --security 112 --codes codes.csv --definition ";
    office.refuses(create + "bad.json --voters 3", 2, "bad.json");
    office.write("apart.json", R"({"title": "t", "styles": {"north": ["n"], "south": ["s"]},
        "contests": [{"name": "n", "options": ["a", "b"]}, {"name": "s", "options": ["a", "b"]}]})");
    office.refuses(create + "apart.json --voters 3", 2, reason::roll_needed);
    office.refuses(create + "board.json --voters -3", 2, "positive whole number");
    office.refuses(create + "board.json --roll twice.csv", 2, "Amara");
    office.refuses(create + "board.json --roll roll.csv --scheme rsa", 2, "choose one of cl-hsm");
    office.refuses("new e.db --definition board.json --roll roll.csv --codes roll.csv --force", 2, "given as both");
    CHECK_THAT(office.run(create + "board.json --roll roll.csv").err, says("weights 20 and 3"));
    office.refuses(create + "board.json --roll roll.csv", 2, "exists already");
    office.refuses("open e.db", 2, reason::phase_created);
    office.refuses("keygen e.db --key other.key", 2, "exists already");
    office.ok("keygen e.db --key e.key");
    office.refuses("keygen e.db --key e.key --force", 2, "cannot make a key");
    office.refuses("close e.db", 2, "has not been opened");
    const std::string vote = "vote e.db --out b --code " + office.code_of("Dmitri");
    office.refuses(vote, 2, "cannot vote");
    office.ok("open e.db");
    office.refuses("open e.db", 2, reason::phase_open);
    office.refuses(vote + " --choose Chair=Ada", 2, reason::not_on_ballot);
    office.refuses(vote + " --choose Budget=Park=6 --choose Budget=Library=5", 2, "at most 10 points, not 11");
    office.refuses(vote + " --fingerprint " + std::string(64, 'a'), 1, "another election");
    office.refuses("vote e.db --out b --code " + elsewhere.code_of("Dmitri"), 1, "not on the roll");
    office.refuses("decrypt e.db --key e.key", 2, reason::phase_open);
    office.refuses("result e.db", 2, "cannot show the result");
    office.refuses("export e.db ./e.db --force", 2, "given as both");
    office.ok("close e.db");
    office.refuses("close e.db", 2, "voting is closed");
    office.refuses("decrypt e.db --key e.key --passphrase-file other.pass", 2, "e.key: the passphrase is wrong");
    office.refuses("decrypt e.db --key other.key --passphrase-file other.pass", 2, reason::key_of_other_election);
    office.refuses("decrypt e.db --key roll.csv", 2, "not a CipherTally key file");
    office.refuses("audit roll.csv", 2, "neither");
    CHECK_THAT(office.ok("decrypt e.db --key e.key"), gives(reason::nobody_got_a_vote));
    office.refuses("decrypt e.db --key e.key", 2, "finished");
    office.ok("audit e.db");
}

TEST_CASE("a key decrypts one tally, and only one that it recomputed", "[commands]") {
    const Office office;
    office.open_election();
    office.vote("Amara", "Chair=Ada", "a");
    office.vote("Carmen", "Chair=Ada", "c");
    office.ok("cast e.db a");
    office.write("fork.db", office.read("e.db"));
    office.ok("cast e.db c");
    office.write("rigged.db", office.read("e.db"));
    office.ok("close e.db");
    office.ok("close fork.db");
    {
        // A keeper passes one voter's ballot off as the tally.
        ElectionFile rigged(office / "rigged.db", ElectionFile::Access::write, no_progress());
        const ElectionFile fork(office / "fork.db", ElectionFile::Access::read, no_progress());
        rigged.amend([&] {
            rigged.append(ElectionFile(office / "e.db", ElectionFile::Access::read, no_progress()).state().closing);
            rigged.append(parse_line(fork.board().line(fork.board().size()), newest_format).entry);
        });
    }
    office.refuses("decrypt rigged.db --key e.key", 1, "does not pass check 17");
    office.write("copy.db", office.read("e.db"));
    HeldKey early = HeldKey::unlock(office / "e.key", bytes_of(split(office.read("pass"), '\n').front()),
                                    read_state(BoardLines(office / "e.db", no_progress())));
    office.ok("decrypt e.db --key e.key");
    const ClosedBoard forked = audit_closed_board(
        office / "fork.db", read_state(BoardLines(office / "fork.db", no_progress())), {}, no_progress());
    // Neither a run that began before the first one ended, nor a later one.
    CHECK_REFUSAL(early.commit_to_tally(forked, no_progress()), reason::second_tally);
    office.refuses("decrypt fork.db --key e.key", 1, reason::second_tally);
    office.ok("decrypt copy.db --key e.key");
}

TEST_CASE("an election file cannot show one board to a voter and another to the auditor", "[commands]") {
    const Office office;
    office.ok("new e.db --definition board.json --roll roll.csv --codes codes.csv --security 112");
    office.write("false.db", office.read("e.db"));
    office.ok("keygen false.db --key false.key");
    office.ok("keygen e.db --key e.key");
    office.ok("open e.db");
    const BoardFile real(office / "e.db", BoardFile::Access::read, no_progress());
    BoardFile rigged(office / "false.db", BoardFile::Access::write, no_progress());
    rigged.append("voters", real.line(3));
    rigged.append("open", real.line(4));
    office.refuses("vote false.db --out b --code " + office.code_of("Amara"), 1, reason::index_altered);
    CHECK(office.run("audit false.db").status == 1);

    const auto altered = [&](const char* sql) {
        const Path file = office.write("altered.db", office.read("e.db"));
        sqlite::Connection(file, file, no_progress()).execute(sql);
    };
    altered("ALTER TABLE entries RENAME TO old; CREATE TABLE entries AS SELECT * FROM old");
    office.refuses("audit altered.db", 2, "its tables were altered");
    altered("DROP TRIGGER entries_keep; UPDATE entries SET line = replace(line, 'Ada', 'Eve')");
    CHECK_THAT(office.run("audit altered.db").out, says("FAILED"));
    office.refuses("status altered.db", 1, "entry 3");
}

TEST_CASE("a challenge shows what a ballot holds, and a cheating booth", "[commands]") {
    const Office office;
    office.open_election();
    const std::string vote =
        "vote e.db --code " + office.code_of("Amara") + " --choose Chair=Chen --choose Budget=Park=9";
    const Outcome challenged = office.run(vote + " --challenge opened --out fresh", {}, {.input = "\n"});
    const std::string shown = challenged.err.substr(challenged.err.find("code is ") + 8, 39);
    const std::string opened = office.ok("check-challenge e.db opened");
    CHECK_THAT(opened, says(shown) && says("Chen") && says("Park (9)"));
    CHECK(office.ok("cast e.db fresh") == challenged.out);
    CHECK_THAT(challenged.out, !says(shown));
    office.refuses("cast e.db opened", 1, reason::not_a_ballot);
    const Outcome kept = office.run(vote + " --challenge unused --out kept", {}, {.input = "cast\n"});
    CHECK_THAT(kept.err, says(split(kept.out, '\n').front()));
    CHECK_FALSE(std::filesystem::exists(office / "unused"));

    const Booth booth(office / "e.db", VoterCode(office.code_of("Amara")), no_progress());
    PreparedBallot cheat = booth.prepare({{1, 0, 0}, {}}, no_progress());
    office.write("unsigned", text_of(cheat.ballot.bytes()));
    office.refuses("cast e.db unsigned", 1, "signature");
    std::swap(cheat.opening.a[0], cheat.opening.a[2]);
    office.write("lie", text_of(challenge_of(cheat)));
    office.refuses("check-challenge e.db lie", 1, "does not encrypt the marks");

    // The booth shows Carmen a ballot that it made for Amara.
    const PreparedBallot shared = booth.prepare({{1, 0, 0}, {}}, no_progress());
    office.write("shared", text_of(challenge_of(shared)));
    office.write("cast", text_of(booth.sign(shared)));
    office.ok("check-challenge e.db shared --code " + office.code_of("Amara"));
    office.refuses("check-challenge e.db shared --code " + office.code_of("Carmen"), 1, reason::anothers_ballot);
    const std::string code = split(office.ok("cast e.db cast"), '\n').front();
    office.refuses("check-challenge e.db shared", 1, reason::challenged_ballot_cast);
    office.ok("find e.db " + code + " --code " + office.code_of("Amara"));
    office.refuses("find e.db " + code + " --code " + office.code_of("Carmen"), 1, reason::anothers_ballot);
}

TEST_CASE("names stay text in every output", "[commands]") {
    const Office office;
    office.write(
        "board.json",
        R"({"title": "<script>x</script>", "contests": [{"name": "@c", "options": ["=1+1", "a,\"b\"", "\u001b[2J", "R&D"]}]})");
    office.write("roll.csv", "name\n=cmd\n");
    office.open_election();
    office.ok("close e.db");
    std::string table = office.ok("decrypt e.db --key e.key");
    table += office.ok("result e.db --format json") + office.ok("audit e.db --report r.html");
    CHECK(table.find('\x1b') == std::string::npos);
    CHECK_THAT(office.ok("result e.db --format csv"), says("'@c,'=1+1,0\n'@c,\"a,\"\"b\"\"\",0\n"));
    CHECK_THAT(office.read("codes.csv"), says("\n'=cmd,"));
    CHECK_THAT(office.read("r.html"), says("&lt;script&gt;") && says("R&amp;D") && !says("<script") && !says("\x1b"));
}

TEST_CASE("a mock election replays a file, and keeps no trace of its votes", "[commands]") {
    const Office office;
    office.write("votes.csv", "id,Mayor,Park\n1,Ada Lind,yes\n2,Bo,\n3,Ada Lind,no\n");
    CHECK(office.ok("mock m.db --votes votes.csv --security 112 --format csv") ==
          "contest,option,total\nMayor,Ada Lind,2\nMayor,Bo,1\nPark,yes,1\nPark,no,1\n");
    const std::string stored = office.read("m.db");
    CHECK(stored.find("Ada Lind") == stored.rfind("Ada Lind"));
    CHECK(office.all_files().size() == 5);
    office.refuses("mock m.db --voters 3 --options 2", 2, "exists already");
    office.refuses("mock n.db --voters 3 --options 2 --choose 3", 2, "from 1 to 2");
    office.refuses("mock n.db --voters 3 --options 2 --trustees 2/4", 2, reason::quorum_not_majority);
    office.refuses("mock n.db --voters 999999999999 --options 2", 2, "at most 100,000,000");
}

TEST_CASE("totals wider than one prime or one ciphertext still decrypt", "[commands]") {
    const Office office;
    const std::string scheme = GENERATE("cl-hsm", "paillier");
    std::string options = R"("0")";
    for (int option = 1; option < 110; ++option) {
        options += ", \"" + std::to_string(option) + "\"";
    }
    office.write("board.json",
                 R"({"title": "t", "contests": [{"name": "c", "max": 2, "options": [)" + options + "]}]}");
    office.write("roll.csv", "name,weight\nAmara,999999999999\nBo,1\n");
    CHECK(json_number(office.ok("plan board.json --roll roll.csv --security 112 --json --scheme " + scheme),
                      "ciphertexts") > 1);
    office.open_election("--roll roll.csv --scheme " + scheme);
    office.vote("Amara", "c=0 c=109", "a");
    office.vote("Bo", "c=108 c=109", "b");
    office.ok("cast e.db a b");
    office.ok("close e.db");
    CHECK_THAT(office.ok("decrypt e.db --key e.key --format csv"),
               says("c,0,999999999999\nc,1,0\n") && says("c,107,0\nc,108,1\nc,109,1000000000000\n"));
}

TEST_CASE("every command's help has an example", "[commands]") {
    const Office office;
    for (const char* command : {"plan", "new", "keygen", "open", "vote", "cast", "close", "decrypt", "result", "export",
                                "audit", "mock", "backup", "restore", "trustee confirm", "trustee step"}) {
        CHECK_THAT(office.ok(command, {"--help"}),
                   says(std::string("ciphertally ") + command + " ") && says("Example") && says("--threads"));
    }
    CHECK(office.run("").status == 2);
    CHECK(office.run("frobnicate").status == 2);
}

TEST_CASE("every scheme holds a mock election and passes its audit", "[mocks]") {
    std::vector<std::string> choices = {"cl-hsm,power=3,exponents=short", "cl-basic,tight", "cl-basic,primes=2,crt=3",
                                        "elgamal --trustees 2/3", "ou --trustees 2/2"};
    for (const CatalogueEntry& entry : catalogue()) {
        choices.push_back(entry.name);
    }
    const Office office;
    for (const std::string& choice : choices) {
        // The multiprime schemes exist only at the top levels.
        const std::string level =
            choice.ends_with("multiprime") ? ",model=regression --security 192" : " --security 112";
        CAPTURE(choice);
        const Outcome outcome =
            office.run("mock m.db --force --voters 2 --options 3 --choose 2 --scheme " + choice + level);
        CHECK(outcome.status == 0);
        CHECK_THAT(outcome.err, says("equal the plain count") && says("Valid: all 19 checks passed"));
    }
}
