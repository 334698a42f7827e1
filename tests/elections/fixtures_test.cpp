#include "app/election/audit/audit.hpp"
#include "app/election/trustees/keyring.hpp"
#include "app/text/reasons/trustees.hpp"
#include "tests/office/office.hpp"
#include "tests/support/catch.hpp"

using namespace ciphertally;
using namespace ciphertally::testing;
namespace fs = std::filesystem;

namespace {

void copy_version_1(const Office& office) {
    fs::copy(tests_folder() / "fixtures/v1", office.path(),
             fs::copy_options::overwrite_existing | fs::copy_options::recursive);
}

} // namespace

TEST_CASE("version 1: an open election goes on with its codes, ballot and key", "[fixtures]") {
    const Office office;
    copy_version_1(office);
    office.ok("plan board.json --roll roll.csv");
    CHECK_THAT(office.ok("check-challenge open.db opened.challenge"), says("Björn"));
    office.vote("003", "Budget=Library=1", "new.ballot", "open.db");
    office.ok("cast open.db waiting.ballot new.ballot");
    office.ok("close open.db");
    CHECK(office.ok("decrypt open.db --key holder.key --format csv") ==
          "contest,option,total\nChair,Ada,1\nChair,Björn,0\nChair,Chen,3\nBudget,Library,20\nBudget,Park,4\n");
    office.ok("audit open.db");
}

TEST_CASE("version 1: a record and a part of its audit", "[fixtures]") {
    const Office office;
    copy_version_1(office);
    office.ok("audit finished.jsonl --extends open.db");
    office.ok("audit finished.jsonl --merge finished.part");
    CHECK_THAT(office.ok("result finished.jsonl --format csv"), says("Chair,Chen,3\n"));
}

TEST_CASE("version 1: trustees' keys, packets and replies", "[fixtures]") {
    const Office office;
    copy_version_1(office);
    CHECK_THAT(office.ok("trustee step rehearsal.packet --key trustee1.key --out rehearsed"), gives(reason::rehearsed));
    office.ok("trustee decrypt trustees.db --key trustee1.key --out trustee1.reply");
    office.ok("trustee collect trustees.db trustee1.reply trustee2.reply");
    CHECK_THAT(office.ok("result trustees.db --format csv"), says("Budget,Library,40\n"));
}

TEST_CASE("version 1: every scheme's record and key", "[fixtures]") {
    std::size_t schemes = 0;
    for (const auto& item : fs::directory_iterator(tests_folder() / "fixtures/v1/schemes")) {
        Path file = item.path();
        if (file.extension() == ".jsonl") {
            CAPTURE(file);
            ++schemes;
            const AuditReport report = audit(file, {}, no_progress());
            REQUIRE(report.verdict == Verdict::valid);
            const ElectionState& state = report.state;
            const HeldKey held = HeldKey::unlock(file.replace_extension(".key"), bytes_of("fixture passphrase"), state);
            CHECK(
                state.plan->scheme().load_secret_key(state.key, held.ring.secret)->decrypt_many(state.tally).front() ==
                1);
        }
    }
    CHECK(schemes == 23);
}
