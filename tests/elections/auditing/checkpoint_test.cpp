#include "app/election/audit/checkpoint.hpp"
#include "app/text/reasons/audit.hpp"
#include "app/text/reasons/trustees.hpp"
#include "tests/elections/auditing/desk.hpp"
#include "tests/office/committee.hpp"
#include "tests/support/reasons.hpp"

using namespace ciphertally;
using namespace ciphertally::testing;

namespace {

/// All that must not depend on a checkpoint.
nlohmann::json substance_of(nlohmann::json report) {
    for (const char* key : {"checkpoint", "trust", "conclusion"}) {
        report.erase(key);
    }
    report["checks"].erase(report["checks"].begin() + static_cast<int>(Check::result), report["checks"].end());
    return report;
}

} // namespace

TEST_CASE("an audit that goes on from a checkpoint finds what a whole one does, after every step") {
    const Desk desk("cl-hsm");
    std::uint64_t covered = 0;
    const auto compare = [&](int status) {
        const std::size_t entries = desk.publish().size();
        const nlohmann::json resumed = desk.audit("e.jsonl --checkpoint mine", status);
        CHECK(substance_of(resumed) == substance_of(desk.audit("e.jsonl", status)));
        CHECK(resumed["checkpoint"] == (covered == 0 ? nlohmann::json() : nlohmann::json(covered)));
        covered = entries;
    };
    compare(3);
    desk.cast("Amara", "Chair=Ada");
    desk.cast("Benedikt", "Chair=Chen");
    desk.cast("Amara", "Chair=Björn");
    compare(3);
    // A ballot from before the checkpoint is replaced, and a late voter comes.
    desk.cast("Benedikt", "Chair=Björn");
    const std::string code = split(desk.ok("voter add e.db --name Late --style members"), '\n').front();
    desk.ok("vote e.db --choose Chair=Ada --out late.ballot --code " + code);
    desk.ok("cast e.db late.ballot");
    compare(3);
    desk.ok("close e.db");
    CHECK_THAT(desk.run("decrypt e.db --key e.key --checkpoint mine").err, gives(reason::with_checkpoint));
    covered = desk.publish().size() - 2;
    compare(0);
    compare(0);

    desk.ok("audit e.db --checkpoint mine --report report.html");
    CHECK_THAT(desk.read("report.html"),
               says("used for the first " + std::to_string(covered)) && says("which this one believes"));
}

TEST_CASE("a checkpoint spares only its own entries, and a fault leaves it as it was") {
    const Desk desk;
    desk.cast("Amara", "Chair=Ada");
    desk.cast("Carmen", "Chair=Ada");
    const std::vector<std::string> older = desk.publish();
    desk.audit("e.jsonl --checkpoint mine", 3);
    const std::string saved = desk.read("mine");
    desk.cast("Benedikt", "Chair=Chen");
    const std::vector<std::string> newer = desk.publish();

    std::vector<std::string> lines = newer;
    spoil_signature(lines.back());
    desk.write_lines("bad.jsonl", lines);
    CHECK(check_in(desk.audit("bad.jsonl --checkpoint mine", 1), 13)["entry"] == lines.size());

    lines = older;
    spoil_signature(lines.back());
    desk.write_lines("changed.jsonl", lines);
    lines.pop_back();
    desk.write_lines("shorter.jsonl", lines);
    for (const auto& [file, cause] :
         {std::pair<std::string, const Wording*>("changed.jsonl", &reason::changed_since_checkpoint),
          {"shorter.jsonl", &reason::shorter_than_checkpoint}}) {
        const nlohmann::json report = desk.audit(file + " --checkpoint mine", 1);
        CHECK_THAT(check_in(report, 21)["sentence"].get<std::string>(), gives(*cause));
        CHECK(check_in(report, 13)["status"] == "not reached");
        CHECK(report["checkpoint"].is_null());
    }
    CHECK(desk.read("mine") == saved);

    // The old ballots are really left out: their sum is the checkpoint's, even if that is false.
    Checkpoint forged = Checkpoint::decode(bytes_of(saved), {});
    forged.sum.clear();
    desk.write("forged", text_of(forged.encode({})));
    desk.count();
    CHECK(check_in(desk.audit("e.db --checkpoint forged", 1), 17)["status"] == "failed");
}

TEST_CASE("a foreign, damaged or unfit checkpoint is refused and kept") {
    const Desk desk;
    desk.cast("Amara", "Chair=Ada");
    desk.audit("e.db --checkpoint mine", 3);
    const std::string saved = desk.read("mine");

    const Desk other;
    other.receive(desk, "mine");
    other.refuses("audit e.db --checkpoint mine", 2, reason::checkpoint_of_other_election);
    desk.refuses("audit e.db --checkpoint mine --exact", 2, reason::checkpoint_not_exact);
    desk.refuses("audit e.db --checkpoint mine --shard 1/2 --out part", 2, reason::checkpoint_and_shards);
    desk.refuses("audit e.db --checkpoint roll.csv", 2, reason::not_a_checkpoint);
    desk.refuses("audit e.db --checkpoint e.db", 2, "e.db");
    desk.refuses("audit e.db --checkpoint nowhere/mine", 2, "nowhere");

    std::string later = saved.substr(0, saved.size() - sizeof(Digest));
    ++later.at(std::string_view("CTCHECKPOINT").size());
    desk.write("later", later + std::string(text_of(sha256(bytes_of(later)))));
    desk.refuses("audit e.db --checkpoint later", 2, reason::checkpoint_of_other_version);

    for (std::size_t i = 0; i < saved.size(); ++i) {
        std::string damaged = saved;
        ++damaged[i];
        CHECK_ERROR(Checkpoint::decode(bytes_of(damaged), {}), "checkpoint");
        CHECK_ERROR(Checkpoint::decode(bytes_of(saved).first(i), {}), "checkpoint");
    }
}

TEST_CASE("a trustee audits ahead, and takes no checkpoint but their own") {
    const Committee committee(2, 2, "cl-hsm");
    const Office& authority = committee.authority;
    committee.open_voting();
    authority.vote("Amara", "Chair=Ada", "1.ballot");
    authority.ok("cast e.db 1.ballot");
    committee.send("export e.db", "e.jsonl");
    CHECK_THAT(committee.trustee(1).ok("trustee prepare e.jsonl --key t.key"), says("t.key.checkpoint"));
    authority.vote("Carmen", "Chair=Ada", "2.ballot");
    authority.ok("cast e.db 2.ballot");
    authority.ok("close e.db");
    committee.send("export e.db", "e.jsonl");

    const Office& second = committee.trustee(2);
    second.ok("trustee confirm e.jsonl --key t.key");
    CHECK(second.run("audit e.jsonl --checkpoint t.key.checkpoint").status == 3);
    second.refuses("trustee decrypt e.jsonl --key t.key --out reply", 2, reason::checkpoint_not_yours);
    second.receive(committee.trustee(1), "t.key.checkpoint");
    second.refuses("trustee decrypt e.jsonl --key t.key --out reply", 2, reason::checkpoint_not_yours);
    second.refuses("audit e.jsonl --checkpoint t.key.checkpoint", 2, reason::checkpoint_of_a_trustee);
    std::filesystem::remove(second / "t.key.checkpoint");

    CHECK_THAT(committee.answer(1, "decrypt e.jsonl"), gives(reason::with_checkpoint));
    CHECK_THAT(committee.answer(2, "decrypt e.jsonl"), !gives(reason::with_checkpoint));
    authority.ok("trustee collect e.db 1.reply 2.reply");
    CHECK_THAT(authority.ok("result e.db --format csv"), says("Chair,Ada,2"));
}
