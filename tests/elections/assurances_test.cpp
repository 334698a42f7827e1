#include "app/election/board/entries/lines.hpp"
#include "app/text/reasons/audit.hpp"
#include "app/text/reasons/authority.hpp"
#include "app/text/reasons/trustees.hpp"
#include "storage/sqlite.hpp"
#include "tests/elections/forgeries.hpp"
#include "tests/office/committee.hpp"

using namespace ciphertally;
using namespace ciphertally::testing;

namespace {

std::string hash_after(const std::string& label, const std::string& text) {
    const std::size_t at = text.find(label);
    REQUIRE(at != std::string::npos);
    return text.substr(text.find_first_not_of(' ', at + label.size()), 64);
}

std::vector<std::string> chained_afresh(std::vector<std::string> lines) {
    Digest prev{};
    for (std::string& line : lines) {
        line = to_line(parse_line(line, newest_format).entry, prev, newest_format);
        prev = sha256(bytes_of(line));
    }
    return lines;
}

} // namespace

TEST_CASE("an auditor can compare the ceremony and the tally head with the trustees'", "[assurances]") {
    const Committee all(2, 2, "elgamal");
    const Office& authority = all.authority;
    all.open_voting();
    authority.receive(all.trustee(1), "1.reply");
    authority.write("rehearsal.reply", authority.read("1.reply"));
    const std::string ceremony = hash_after("Ceremony: ", authority.ok("trustee status e.db"));
    CHECK_THAT(authority.run("vote e.db --out b --code " + authority.code_of("Amara")).err, says(ceremony));
    authority.ok("cast e.db b");
    authority.ok("close e.db");
    authority.refuses("trustee collect e.db rehearsal.reply", 1, reason::rehearsal_over);

    all.send("export e.db", "record");
    const std::string seen = hash_after("Head: ", all.answer(1, "decrypt record"));
    all.answer(2, "decrypt record --head " + seen);
    authority.ok("trustee collect e.db 1.reply 2.reply");
    const std::string json = authority.ok("audit e.db --json --head " + seen);
    const std::string head = hash_after("\"head\": \"", json);
    CHECK_THAT(json, says("\"tally_head\": \"" + seen) && says("\"ceremony\": \"" + ceremony) &&
                         gives(reason::tally_head_matches));
    CHECK(head != seen);
    const std::string text = authority.ok("audit e.db --head " + head);
    CHECK((hash_after("Tally head:", text) == seen && hash_after("\nHead:", text) == head));
    const Outcome earlier = authority.run("audit e.db --head " + ceremony);
    CHECK(earlier.status == 1);
    CHECK_THAT(earlier.out, gives(reason::earlier_head));
}

TEST_CASE("a trustee confirms the real election, and no copy with stand-ins", "[assurances]") {
    const std::string scheme = GENERATE("elgamal", "paillier");
    const Committee all(2, 2, scheme);
    const Office& keeper = all.authority;
    const Office& ada = all.trustee(1);
    keeper.write("stand-ins.db", keeper.read("e.db"));
    all.round({1, 2});
    ada.write("early.key", ada.read("t.key"));
    all.open_voting();

    for (int round = 0; keeper.run("open stand-ins.db").status != 0; ++round) {
        REQUIRE(round < 4);
        for (const std::string j : {"1", "2"}) {
            keeper.ok("trustee step stand-ins.db --force --key s" + j + ".key --number " + j + " --out s" + j);
        }
        keeper.ok("trustee collect stand-ins.db s1 s2");
    }
    all.send("export e.db", "real");
    all.send("export stand-ins.db", "false");
    CHECK(ada.run("audit false").status == 3);

    CHECK_THAT(ada.ok("trustee confirm real --key t.key"),
               gives(reason::confirmed) && says("Björn") && says(hash_after("Fingerprint:", keeper.ok("status e.db"))));
    ada.refuses("trustee confirm false --key t.key", 1, reason::not_your_ceremony);
    ada.refuses("trustee confirm real --key early.key", 1, reason::nothing_accepted);

    const std::vector<std::string> real = split(ada.read("real"), '\n');
    std::vector<std::string> reweighted = real;
    reweighted[1].replace(reweighted[1].find(",20,"), 4, ",21,");
    ada.write("reweighted", joined(reweighted));
    ada.refuses("trustee confirm reweighted --key t.key", 1, reason::chain_altered);
    ada.write("unfinished", joined({real.begin(), real.end() - 2}));
    ada.refuses("trustee confirm unfinished --key t.key", 1, reason::ceremony_unfinished);
    ada.write("one-holder", joined(Forger({}).lines));
    ada.refuses("trustee confirm one-holder --key t.key", 1, reason::not_your_ceremony);
}

TEST_CASE("before anyone decrypts, replaced ballots and lone counted weights are shown", "[assurances]") {
    const Office office;
    office.write(
        "roll.csv",
        "name,weight,style\n1,1,guests\n2,1,guests\n3,1,guests\n4,1,guests\n5,1,guests\nX,50,guests\nY,50,guests\n");
    office.ok("new e.db --definition board.json --roll roll.csv --codes codes.csv --scheme elgamal");
    office.ok("trustee start e.db --trustees 2/2");
    for (int round = 0; round < 4; ++round) {
        for (const std::string j : {"1", "2"}) {
            office.ok("trustee step e.db --force --key " + j + ".key --number " + j + " --out " + j);
        }
        office.ok("trustee collect e.db 1 2");
    }
    CHECK_THAT(office.run("open e.db").err, !gives(reason::lone_weight));
    std::string first_code;
    for (const std::string voter : {"1", "2", "3", "4", "5", "X", "1", "2", "2"}) {
        const std::string code = office.vote(voter, "", "ballot --force");
        first_code = first_code.empty() ? code : first_code;
        office.ok("cast e.db ballot");
    }
    const auto check_warnings = [](const std::string& said) {
        CHECK_THAT(said, gives(reason::lone_counted_weight) && says("weight 50."));
        CHECK_THAT(said, gives(reason::ballots_replaced) && says("3 ballots") && says("2 of the 6 voters"));
    };
    check_warnings(office.run("close e.db").err);
    office.ok("export e.db record");
    check_warnings(office.ok("trustee decrypt record --key 1.key --out share"));

    const std::string json = office.run("audit record --json --find " + first_code).out;
    CHECK_THAT(json, says("\"replaced\": 3"));
    CHECK_THAT(json.substr(0, json.find("\"title\"")), gives(reason::but_replaced));
}

TEST_CASE("find and result believe no board whose chain is broken", "[assurances]") {
    const Office office;
    const Forger honest({});
    const Bytes absent = honest.honest_ballot(honest.header_of(3), honest.key_of(3));
    const std::string code = tracking_text(Ballot(absent).tracking_code());
    for (std::size_t place = 1; place <= honest.lines.size(); ++place) {
        CAPTURE(place);
        // It names the line before it, as the next one does too; or the chain is made again after it.
        std::vector<std::string> lines = honest.lines;
        lines.insert(lines.begin() + static_cast<std::ptrdiff_t>(place),
                     to_line(BallotEntry{absent}, sha256(bytes_of(lines[place - 1])), newest_format));
        for (const std::vector<std::string>& record : {lines, chained_afresh(lines)}) {
            office.write("record", joined(record));
            const Outcome found = office.run("find record " + code);
            CHECK((found.status == 1 && found.out.empty()));
            CHECK(office.run("result record").status == 1);
            CHECK_THAT(office.run("audit record --find " + code).out, !gives(reason::ballot_counted));
        }
    }
    office.write("record", joined(honest.lines));
    CHECK_THAT(office.ok("find record " + tracking_text(honest.ballots.back().tracking_code())),
               gives(reason::if_tally_is_true));
    std::vector<std::string> lines = honest.lines;
    lines[5][300] = lines[5][300] == 'A' ? 'B' : 'A';
    office.write("record", joined(lines));
    office.refuses("result record", 1, reason::chain_altered);

    office.ok("mock e.db --voters 4 --options 2 --scheme elgamal");
    sqlite::Connection(office / "e.db", "e.db", no_progress())
        .execute("DROP TRIGGER entries_stay; DELETE FROM entries WHERE position = 6");
    office.refuses("result e.db", 1, reason::chain_altered);
}

TEST_CASE("ballots that were moved after the decryption are not laid to a trustee", "[assurances]") {
    const Office office;
    std::vector<std::string> lines = Forger({.with_trustees = GENERATE(true, false)}).lines;
    const auto ballot = std::ranges::find_if(lines, [](const std::string& line) { return starts_as(line, "ballot"); });
    std::iter_swap(ballot, ballot + 1);
    office.write("record", joined(chained_afresh(lines)));
    const Outcome outcome = office.run("audit record");
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.out, gives(reason::board_changed_or_proof_false) && !says("'s share"));
}

TEST_CASE("a record that was cut off anywhere is called that", "[assurances]") {
    const Office office;
    const Forger honest({});
    const std::string record = joined(honest.lines);
    std::size_t start = 0;
    for (const std::string& line : honest.lines) {
        CAPTURE(line.substr(0, 20));
        office.write("cut", record.substr(0, start + line.size() / 2));
        const Outcome outcome = office.run("audit cut");
        CHECK(outcome.status == 1);
        CHECK_THAT(outcome.out, gives(reason::verdict_cut_off));
        office.refuses("result cut", 1, reason::record_cut_off);
        start += line.size() + 1;
    }
    office.write("damaged", record.substr(0, record.size() - 9) + "\n");
    CHECK_THAT(office.run("audit damaged").out, gives(reason::verdict_invalid) && !gives(reason::record_cut_off));
}

TEST_CASE("the audit claims a key's proof only for schemes that have one", "[assurances]") {
    const Office office;
    for (const std::string scheme : {"ou", "cnp", "ou-unbalanced", "paillier", "cl-hsm", "bcp"}) {
        CAPTURE(scheme);
        const std::string report = office.ok("audit", {tests_folder() / "fixtures/v1/schemes" / (scheme + ".jsonl")});
        const bool has_none = scheme.starts_with("ou") || scheme == "cnp";
        CHECK(Gives(reason::no_key_proof)(report) == has_none);
        CHECK(Gives(reason::claim_key_proofs)(report) != has_none);
    }
}

TEST_CASE("an exact audit passes honest ballots, and names a bad one", "[assurances]") {
    const Office office;
    office.write("honest", joined(Forger({.scheme = "paillier"}).lines));
    office.ok("audit honest --exact");
    for (const Forgery& forgery : forgeries()) {
        if (forgery.check == Check::ballot_proofs) {
            CAPTURE(forgery.name);
            office.write("record", joined(Forger(forgery.deviation).lines));
            CHECK_THAT(office.run("audit record --exact").out, says("Entry 8: ") && gives(reason::invalid_ballot));
        }
    }
}
