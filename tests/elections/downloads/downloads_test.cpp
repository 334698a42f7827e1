#include "storage/record.hpp"
#include "tests/office/office.hpp"

#include <catch2/catch.hpp>

using namespace ciphertally;
using namespace ciphertally::testing;

namespace {

/// A folder with a finished record, r.jsonl, and a shell to pack it in.
struct Downloads : Office {
    Downloads() { write("r.jsonl", contents_of(tests_folder() / "fixtures/v2/finished.jsonl")); }

    /// The program is `$0`.
    Outcome shell(const std::string& script) const {
        return Process({"/bin/sh", "-c", script, command("audit").front()}, path()).wait();
    }

    void make(const std::string& script) const { REQUIRE(shell(script).status == 0); }

    void is_refused(const std::string& script, const std::string& words) const {
        INFO(script);
        const Outcome outcome = shell(script);
        CHECK(outcome.status == 2);
        CHECK(outcome.out.empty());
        CHECK_THAT(outcome.err, Catch::Contains(words));
    }
};

/// Each reads standard input and writes standard output.
std::string any_packer() {
    return GENERATE(as<std::string>(), "gzip -1", "xz -0", "zstd -q", "zip -q -1 - - | cat");
}

std::vector<std::string> lines_in(const Path& file) {
    std::vector<std::string> lines;
    BoardLines(file, no_progress()).read({}, [&](const BoardLine& line) {
        lines.emplace_back(line.text);
        return true;
    });
    return lines;
}

} // namespace

TEST_CASE("a packed record is read like a plain one, by name and from standard input") {
    const Downloads desk;
    const std::string packer = any_packer();
    CAPTURE(packer);
    desk.make("cat r.jsonl | " + packer + " > packed");
    CHECK(lines_in(desk / "packed") == lines_in(desk / "r.jsonl"));
    CHECK(BoardLines::recognises(desk / "packed"));
    CHECK(desk.shell("cat packed | $0 result -").out == desk.ok("result r.jsonl"));

    const BoardLines lines(desk / "packed", no_progress());
    CHECK(lines.extent() == desk.read("r.jsonl").size());
    CHECK(lines.file_digest().value().bytes == desk.read("packed").size());
    CHECK(to_hex(lines.file_digest().value().sha256) == desk.shell("sha256sum packed").out.substr(0, 64));
}

TEST_CASE("standard input serves a command that reads its board several times") {
    const Downloads desk;
    CHECK(desk.shell("cat r.jsonl | $0 audit -").status == 0);
    CHECK(desk.shell("gzip < r.jsonl | $0 minutes - --out minutes.html").status == 0);
    desk.is_refused("$0 audit - < /dev/null", "standard input: is neither");
    desk.is_refused("$0 audit - <&-", "standard input: cannot be read");
    desk.write("e.db", contents_of(tests_folder() / "fixtures/v2/open.db"));
    desk.is_refused("$0 audit - < e.db", "only unpacked, and by its name");
}

TEST_CASE("a record packed in several members is read to its end") {
    const Downloads desk;
    const std::string packer = GENERATE(as<std::string>(), "gzip", "xz -0", "zstd -q");
    desk.make("(head -c 5000 r.jsonl | " + packer + "; tail -c +5001 r.jsonl | " + packer + ") > packed");
    CHECK(lines_in(desk / "packed") == lines_in(desk / "r.jsonl"));
}

TEST_CASE("a zip may hold folders and litter, but one file only") {
    const Downloads desk;
    desk.make("mkdir -p Wähl __MACOSX/Wähl none && cp r.jsonl Wähl/ü.jsonl && echo x > __MACOSX/Wähl/._ü.jsonl && "
              "echo x > Wähl/.DS_Store && zip -qr mac.zip __MACOSX Wähl && zip -q two.zip r.jsonl roll.csv && "
              "zip -qr litter.zip none __MACOSX && zip -q -P word locked.zip r.jsonl && zip -q roll.zip roll.csv && "
              "tar czf r.tgz r.jsonl && gzip < r.jsonl | gzip > twice.gz && gzip < /dev/null > nothing.gz");
    desk.write("empty.zip", "PK\5\6" + std::string(18, '\0'));
    CHECK(desk.ok("result mac.zip") == desk.ok("result r.jsonl"));
    desk.is_refused("$0 audit two.zip", "two.zip: is a zip archive with several files");
    desk.is_refused("$0 audit litter.zip", "no file in it");
    desk.is_refused("$0 audit empty.zip", "no file in it");
    desk.is_refused("$0 audit locked.zip", "password");
    desk.is_refused("$0 audit r.tgz", "tar archive");
    desk.is_refused("$0 audit nothing.gz", "cannot be unpacked");
    for (const std::string other : {"roll.zip", "twice.gz"}) {
        desk.is_refused("$0 audit " + other, "not a CipherTally record");
        CHECK_FALSE(BoardLines::recognises(desk / other));
    }
}

TEST_CASE("a cut or damaged archive gives no line, unless every line is as it was") {
    const Downloads desk;
    const std::string packer = any_packer();
    desk.make("cat r.jsonl | " + packer + " > packed");
    const std::string packed = desk.read("packed");
    const std::vector<std::string> lines = lines_in(desk / "r.jsonl");
    for (std::size_t place = 0; place < packed.size(); place += place + 150 < packed.size() ? 131 : 3) {
        CAPTURE(packer, place);
        CHECK_THROWS_WITH(lines_in(desk.write("cut", packed.substr(0, place))),
                          Catch::Contains(place == 0 ? "is neither" : "download it again"));
        std::string damaged = packed;
        damaged[place] ^= 0x10;
        try {
            const bool is_same = lines_in(desk.write("damaged", damaged)) == lines; // A date, say, has no checksum.
            CHECK(is_same);
        } catch (const FileError& refusal) {
            CHECK(refusal.file() == desk / "damaged");
        }
    }
}

TEST_CASE("gzip's checksum is checked") {
    const Downloads desk;
    desk.make("gzip < r.jsonl > r.gz");
    std::string packed = desk.read("r.gz");
    packed[packed.size() - 6] ^= 1;
    desk.write("r.gz", packed);
    desk.is_refused("$0 audit r.gz", "download it again");
}

TEST_CASE("what runs on without end is refused, packed or not") {
    const Downloads desk;
    const std::string endless = GENERATE(as<std::string>(), "yes ''", "cat /dev/zero", "yes \"$(tail -n 3 r.jsonl)\"");
    const std::string source = "(cat r.jsonl; " + endless + ") | ";
    desk.is_refused(source + "zstd -q -1 | $0 audit -", "times its size");
    desk.is_refused(source + "$0 audit -", "runs on");
}

TEST_CASE("the limit on unpacking holds for gzip and zip too") {
    const Downloads desk;
    const std::string packer = GENERATE(as<std::string>(), "gzip -1", "zip -q -1 - -");
    desk.make("(cat r.jsonl; head -c 80000000 /dev/zero) | " + packer + " > bomb");
    desk.is_refused("$0 audit bomb", "times its size");
}
