#include "app/text/reasons/authority.hpp"
#include "app/text/reasons/lab.hpp"
#include "storage/new_file.hpp"
#include "tests/office/office.hpp"
#include "tests/support/reasons.hpp"

using namespace ciphertally;
using namespace ciphertally::testing;

TEST_CASE("the lab's commands compute under keys of real size") {
    const Office office;
    for (const std::string scheme : {"cl-hsm", "elgamal", "ou"}) {
        CAPTURE(scheme);
        CHECK_THAT(office.ok("lab keygen --force --out k.json --security 112 --message-bits 12 --scheme " + scheme),
                   says("\"public\"") && !says("\"secret\""));
        CHECK(is_private(office / "k.json"));
        CHECK_THAT(office.ok("lab show k.json"), says("\"secret\""));
        office.write("a.json", office.ok("lab encrypt k.json 20"));
        CHECK(office.read("a.json").starts_with(scheme == "cl-hsm" ? R"({"elements":[[")" : R"({"elements":[")"));
        office.write("b.json", office.ok("lab rerandomise k.json a.json"));
        CHECK(office.read("a.json") != office.read("b.json"));
        office.write("c.json", office.ok("lab scale k.json b.json 100"));
        office.write("d.json", office.ok("lab add k.json a.json c.json"));
        CHECK(office.ok("lab decrypt k.json d.json") == "2020\n");

        office.ok("lab keygen --force --out other.json --security 112 --message-bits 12 --scheme " + scheme);
        const Outcome foreign = office.run("lab decrypt other.json d.json");
        CHECK_THAT(foreign.err, gives(reason::lab_foreign_ciphertext) || gives(reason::lab_undecryptable) ||
                                    gives(reason::lab_looks_random));
    }
}

TEST_CASE("the manual's sum comes out as it does by hand") {
    const Office office;
    office.write("key.json", R"({"n": "35", "p": "5", "q": "7"})");
    office.write("a.json", office.ok("lab encrypt key.json 3 --randomness 2"));
    office.write("b.json", office.ok("lab encrypt key.json 4 --randomness 3"));
    office.write("sum.json", office.ok("lab add key.json a.json b.json"));
    CHECK(office.read("a.json") == "{\"elements\":[\"683\"]}\n");
    CHECK(office.read("b.json") == "{\"elements\":[\"1062\"]}\n");
    CHECK(office.read("sum.json") == "{\"elements\":[\"146\"]}\n");
    CHECK(office.ok("lab decrypt key.json sum.json") == "7\n");
    CHECK_THAT(office.run("lab scale key.json sum.json 5").err, gives(reason::lab_wraps));
    CHECK_THAT(office.run("lab show key.json").err, gives(reason::lab_toy));
}

TEST_CASE("the lab refuses bad input, and names its file") {
    const Office office;
    office.write("key.json", R"({"n": "35", "p": "5", "q": "7"})");
    office.refuses("lab encrypt key.json 35", 2, reason::lab_message_too_large);
    office.refuses("lab encrypt key.json -1", 2, reason::lab_negative);
    office.refuses("lab encrypt key.json 0x10", 2, reason::lab_not_a_number);
    office.refuses("lab keygen --toy --message-bits 17 --out k.json", 2, reason::lab_toy_bits);
    office.refuses("lab keygen --message-bits 99999999 --out k.json", 2, reason::lab_message_bits);
    office.refuses("lab keygen --toy --out key.json", 2, "--force");
    office.write("huge.json", std::string(3'000'000, ' '));
    office.refuses("lab show huge.json", 2, "huge.json: ");
    for (const char* json : {"", "{", "[]", "\xff\xfe\xfd", R"({"elements": "2"})", R"({"elements": []})",
                             R"({"elements": [null]})", R"({"elements": ["2", "2"]})",
                             R"({"elements": [["2", "1", "3"]]})", R"({"elements": ["0"]})", R"({"elements": ["-2"]})",
                             R"({"elements": ["70"]})", R"({"elements": ["1227"]})", R"({"elements": [2.0]})"}) {
        CAPTURE(json);
        office.write("bad.json", json);
        office.refuses("lab decrypt key.json bad.json", 2, "bad.json: ");
        office.refuses("lab show bad.json", 2, "bad.json: ");
    }
}

TEST_CASE("a key of the lab is never an election's, nor the other way round") {
    const Office office;
    office.create_plain(2, "elgamal");
    office.fill_box(1);
    office.ok("close e.db");
    office.ok("lab keygen --scheme elgamal --security 112 --out lab.json");
    office.refuses("decrypt e.db --key lab.json", 2, "is not a CipherTally key file");
    office.refuses("lab show e.key", 2, reason::lab_elections_key);
    office.refuses("lab keygen --toy --force --out e.key", 2, reason::irreplaceable);
    office.refuses("lab keygen --toy --force --out e.db", 2, reason::irreplaceable);
}

TEST_CASE("version 1: the lab's keys and ciphertexts") {
    const Office office;
    for (const std::string name : {"real", "toy"}) {
        office.write("key.json", contents_of(tests_folder() / "fixtures/laboratory" / (name + ".key.json")));
        office.write("seven.json", contents_of(tests_folder() / "fixtures/laboratory" / (name + ".seven.json")));
        CHECK(office.ok("lab decrypt key.json seven.json") == "7\n");
    }
}
