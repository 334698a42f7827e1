#include "app/text/reasons/audit.hpp"
#include "app/text/reasons/authority.hpp"
#include "app/text/reasons/trustees.hpp"
#include "app/text/reasons/voting.hpp"
#include "crypto/arithmetic/exponentiation.hpp"
#include "crypto/schemes/key_shapes.hpp"
#include "tests/office/committee.hpp"
#include "tests/support/catch.hpp"

using namespace ciphertally;
using namespace ciphertally::testing;

TEST_CASE("three of five trustees decrypt, with one key lost and one trustee cheating", "[trustees]") {
    const Committee all(3, 5, "cl-hsm");
    const Office& authority = all.authority;
    CHECK_THAT(all.started, says("nobody ever holds it whole") && says("Waiting for trustees 1, 2, 3, 4 and 5"));
    CHECK_THAT(all.round({4, 2, 5}), says("Waiting for trustees 1 and 3"));
    CHECK_THAT(authority.ok("trustee collect e.db 2.reply"), gives(reason::reply_taken_before));
    all.round({3, 1});
    authority.refuses("trustee collect e.db 3.reply", 1, "another round");
    all.round({1, 2, 3, 4, 5});
    all.round({5, 4, 3, 2, 1});
    authority.refuses("open e.db", 2, "rehearsal");
    CHECK_THAT(all.round({1, 2, 3}), says("which is a quorum"));
    authority.ok("open e.db");

    authority.vote("Amara", "Chair=Chen", "a1");
    authority.ok("cast e.db a1");
    authority.ok("vote e.db --challenge opened --choose Chair=Björn --code " + authority.code_of("Amara"));
    CHECK_THAT(authority.ok("check-challenge e.db opened"), says("Björn"));
    authority.vote("Amara", "Chair=Ada Budget=Library=2", "a2");
    authority.vote("Benedikt", "Chair=Björn", "b");
    authority.vote("Dmitri", "Budget=Park=10", "d");
    authority.ok("cast e.db a2 b d");
    authority.refuses("cast e.db a1", 1, reason::repeat_of_replaced);

    // No trustee holds the key, and none of their files or the authority's do.
    const ElectionState state = read_state(BoardLines(authority / "e.db", no_progress()));
    std::vector<Integer> x;
    for (std::size_t number = 1; number <= 3; ++number) {
        x.push_back(all.seat(number).joint_share());
    }
    const Integer whole = (3 * x[0] - 3 * x[1] + x[2]) / 120;
    const SecretRelation& relation = dynamic_cast<const ExponentKey&>(*state.key).relations()[0];
    REQUIRE(power(*state.key->groups()[0], relation.base, whole) == relation.value);
    const std::string needle(text_of(Writer().integer(whole).view().last(16)));
    for (std::size_t number = 1; number <= 5; ++number) {
        CHECK(text_of(all.seat(number).held.file.contents()).find(needle) == std::string::npos);
    }
    for (const auto& file : authority.all_files()) {
        CHECK(file.second.find(needle) == std::string::npos);
    }
    CHECK(BoardFile(authority / "e.db", BoardFile::Access::read, no_progress()).letters(topic::envelope).empty());

    std::filesystem::remove(all.trustee(1) / "t.key");
    authority.ok("trustee rehearse e.db");
    authority.refuses("trustee collect e.db 1.reply", 1, reason::earlier_rehearsal);
    CHECK_THAT(all.round({2, 5}), gives(reason::not_a_quorum));
    all.trustee(1).refuses("trustee step packet --key t.key --out r", 2, "does not exist");
    all.send("export e.db", "record");
    all.trustee(2).refuses("trustee decrypt record --key t.key --out r", 2, reason::phase_open);
    authority.ok("close e.db");
    all.send("export e.db", "record");
    all.trustee(2).refuses("trustee decrypt record --key t.key --out r --head " + std::string(64, '0'), 1,
                           reason::other_tally_head);

    const ElectionState closed = read_state(BoardLines(authority / "e.db", no_progress()));
    const TrusteeSeat cheat = all.seat(4);
    Writer lie;
    cheat.ceremony.joint()->decrypt_partly(lie, cheat.ceremony.commitments(), 4, cheat.joint_share() + 1,
                                           closed.tally[0], closed.decryption_context(4, 0), system_random());
    authority.write("4.reply", text_of(cheat.reply(TrusteeAct::share, lie.view()).encode()));
    authority.refuses("trustee collect e.db 4.reply", 1, "trustee 4's share: the proof does not hold");

    CHECK_THAT(all.answer(5, "decrypt record"), says(to_hex(closed.tally_head)));
    all.answer(2, "decrypt record");
    Reply stolen = read_reply(authority / "2.reply");
    stolen.message.trustee = 3;
    authority.write("3.reply", text_of(stolen.encode()));
    authority.refuses("trustee collect e.db 3.reply", 1, reason::not_signed_by_trustee);
    CHECK_THAT(authority.ok("trustee collect e.db 5.reply 2.reply 2.reply"), says("needs 1 more share"));
    authority.refuses("result e.db", 2, reason::phase_tallied);

    all.answer(3, "decrypt record");
    CHECK(authority.run("trustee collect e.db 4.reply 3.reply").status == 1);
    CHECK(authority.ok("result e.db --format csv") ==
          "contest,option,total\nChair,Ada,1\nChair,Björn,3\nChair,Chen,0\nBudget,Library,2\nBudget,Park,200\n");
    CHECK_THAT(authority.ok("audit e.db"), says("Valid"));
}

TEST_CASE("a bad share stops the ceremony and names both, and it can be started over", "[trustees]") {
    const Committee all(2, 2, "elgamal");
    const Office& authority = all.authority;
    authority.refuses("trustee start e.db --trustees 2/2", 2, reason::phase_ceremony);
    authority.refuses("trustee start e.db --trustees 2/4 --start-over", 2, reason::quorum_not_majority);
    authority.refuses("trustee start e.db --trustees 6/10 --start-over", 2, "from 2 to 9");
    all.round({1, 2});
    all.trustee(1).refuses("trustee step packet --key t.key --number 2 --out r", 2, "key of trustee 1");

    TrusteeSeat cheat = all.seat(2);
    Reader shares(cheat.held.ring.dealt);
    (void)shares.sized();
    cheat.held.ring.dealt = Writer().sized(Writer().integer(7).view()).raw(shares.rest()).secret();
    cheat.held.file.save(cheat.held.ring.encode());
    all.round({1, 2});
    all.send("trustee packet e.db --out", "packet");
    CHECK(all.trustee(1).run("trustee step packet --key t.key --out complaint").status == 1);
    authority.receive(all.trustee(1), "complaint");
    CHECK_THAT(authority.run("trustee collect e.db complaint").out,
               says("trustee 1 says that the share from trustee 2"));
    authority.refuses("open e.db", 2, reason::phase_ceremony);

    authority.ok("trustee start e.db --trustees 2/2");
    authority.refuses("trustee collect e.db 1.reply", 1, reason::reply_of_other_ceremony);
    all.send("trustee packet e.db --out", "packet");
    all.trustee(1).refuses("trustee step packet --key t.key --out r", 2, reason::key_of_other_ceremony);
    for (const Office& office : all.trustees) {
        std::filesystem::remove(office / "t.key");
    }
    for (int round = 0; round < 4; ++round) {
        all.round({1, 2});
    }
    authority.ok("open e.db");
    CHECK(authority.run("audit e.db").status == 3);
}

TEST_CASE("a split key is labelled, and is put together by one trustee", "[trustees]") {
    const Committee all(2, 3, "paillier");
    const Office& authority = all.authority;
    CHECK_THAT(all.started, says("This is a split key"));
    for (int round = 0; round < 3; ++round) {
        all.round({1, 2, 3});
    }
    authority.ok("open e.db");
    authority.vote("Benedikt", "Chair=Chen", "b");
    authority.ok("cast e.db b");
    authority.ok("close e.db");
    all.send("export e.db", "record");
    all.trustee(1).refuses("trustee decrypt record --key t.key --out r", 2, reason::combiner_needed);
    all.answer(1, "decrypt record --for 3");
    authority.refuses("trustee collect e.db 1.reply", 1, reason::handover_to_authority);

    const TrusteeSeat cheat = all.seat(2);
    Writer lie;
    lie.raw(read_state(BoardLines(authority / "record", no_progress())).tally_head)
        .u8(3)
        .raw(seal(bytes_of("no share"), cheat.ceremony.seat(3).sealing));
    all.trustee(3).write("2.reply", text_of(cheat.reply(TrusteeAct::handover, lie.view()).encode()));
    all.trustee(3).refuses("trustee combine record 2.reply --key t.key --out r", 1, "trustee 2 sent a bad share");
    all.trustee(3).receive(authority, "1.reply");
    CHECK_THAT(all.answer(3, "combine record 2.reply 1.reply"), says("trustee 2 sent a bad share"));
    authority.ok("trustee collect e.db 3.reply");
    CHECK_THAT(authority.ok("result e.db --format csv"), says("Chair,Chen,3"));
    CHECK_THAT(authority.ok("audit e.db"), gives(reason::trust_split_key));
}

TEST_CASE("a trustee never deals to stand-ins and then to the real trustees", "[trustees]") {
    const Committee all(2, 2, "elgamal");
    const Office& keeper = all.authority;
    all.round({1});
    keeper.write("copy.db", keeper.read("e.db"));
    keeper.ok("trustee step copy.db --key stand-in.key --number 2 --out stand-in");
    keeper.ok("trustee collect copy.db stand-in");
    all.send("trustee packet copy.db --out", "false");
    all.answer(1, "step false");
    all.answer(1, "step false");

    all.round({2});
    all.send("trustee packet e.db --out", "packet");
    all.trustee(1).refuses("trustee step packet --key t.key --out r", 1, reason::other_company);
}
