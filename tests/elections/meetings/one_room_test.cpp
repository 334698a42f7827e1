#include "app/election/board/entries/lines.hpp"
#include "app/text/reasons/audit.hpp"
#include "app/text/reasons/authority.hpp"
#include "app/text/reasons/board.hpp"
#include "app/text/reasons/model.hpp"
#include "app/text/reasons/trustees.hpp"
#include "tests/elections/meetings/meeting.hpp"

#include <csignal>

using namespace ciphertally;
using namespace ciphertally::testing;

TEST_CASE("trustees in one room sit down twice, and refuse a board that dropped a ballot", "[one room]") {
    const Meeting meeting("--scheme " + GENERATE(as<std::string>(), "cl-hsm", "paillier"));
    meeting.refuses("trustee meet e.db 1.key 2.key", 2, reason::no_trustees);
    meeting.refuses("trustee start e.db --trustees 2/3 --name Ines --name Jo", 2, reason::trustees_misnamed);
    meeting.refuses("trustee start e.db --trustees 2/2 --name Jo --name Jo", 2, reason::same_name);
    meeting.ok("trustee start e.db --trustees 2/3 --name Ines --name Jo --name Kim");
    meeting.write("pass", "of Ines\nof Jo\nof Kim\n");
    meeting.write("kim-ines", "of Kim\nof Ines\n");
    meeting.refuses("trustee meet e.db 1.key 2.key", 2, "a line for each key file");
    meeting.refuses("trustee meet e.db 1.key 2.key --passphrase-file kim-ines", 2, reason::key_for_each_trustee);
    meeting.refuses("trustee meet e.db 1.key 2.key ./1.key", 2, reason::key_file_shared);
    const Outcome ceremony = meeting.run("trustee meet e.db 1.key 2.key 3.key");
    CHECK_THAT(ceremony.err, gives(reason::one_machine_sees_all));
    CHECK_THAT(ceremony.out, says(to_hex(meeting.state().ceremony_hash().value())));

    meeting.ok(meeting.edit("Chen", "Cheng"));
    meeting.ok("trustee packet e.db --out packet");
    meeting.ok("open e.db");
    meeting.write("dropped.db", meeting.read("e.db"));
    const std::string receipt = " --receipt " + meeting.vote("Amara", "Chair=Cheng", "a") + ".receipt";
    meeting.ok("cast e.db a --receipts .");
    meeting.ok("close e.db");
    meeting.ok("close dropped.db");
    meeting.ok("export e.db record");
    CHECK_THAT(meeting.ok("trustee confirm record --key 1.key"),
               says(R"(from "Chen" to "Cheng")") && says("Ines, Jo and Kim"));

    const Bytes box_key = BoardFile(meeting / "e.db", BoardFile::Access::read, no_progress()).letters("box").at(0).data;
    REQUIRE(SigningKey(box_key).verifying_key() == meeting.state().box);
    const std::string letters(text_of(letters_on(split(meeting.read("packet"), '\n').back())));
    CHECK_THAT(meeting.read("record") + meeting.read("packet") + letters,
               !says(std::string(text_of(box_key))) && !says(to_hex(box_key)));

    const std::string two = " 3.key 1.key --passphrase-file kim-ines";
    meeting.refuses("trustee decrypt dropped.db --key 1.key --for 2 --out reply" + receipt, 1,
                    reason::receipt_contradicted);
    meeting.refuses("trustee meet dropped.db" + two + receipt, 1, reason::receipt_contradicted);
    meeting.refuses("trustee meet e.db 3.key --passphrase-file " + meeting.write("kim", "of Kim").string(), 2,
                    reason::too_few_seated);
    meeting.refuses("trustee meet e.db" + two, 1, "nothing was changed", {.input = "\n", .on_terminal = true});
    CHECK_THAT(meeting.ok("trustee meet e.db" + two + receipt), says("Elected: Cheng"));
    meeting.ok("audit e.db" + receipt);
}

TEST_CASE("trustees in one room go on after kills", "[one room]") {
    const Meeting meeting("--scheme " + GENERATE(as<std::string>(), "cl-hsm", "paillier"));
    meeting.ok("trustee start e.db --trustees 2/2");
    // Each run starts where the last was killed, and gets further, since unlocking the keys is dear.
    const auto meet = [&] {
        int step = 2;
        for (; meeting.run_with("kill=" + std::to_string(step), "trustee meet e.db 1.key 2.key").status == -SIGKILL &&
               meeting.state().phase != Phase::finished;
             step += 3) {
            REQUIRE(step < 100);
        }
        CHECK(step > 2);
    };
    meet();
    meeting.ok("open e.db");
    meeting.ok("close e.db");
    meet();
    meeting.ok("audit e.db");
}
