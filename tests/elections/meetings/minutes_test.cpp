#include "app/text/reasons/board.hpp"
#include "app/text/reasons/reports.hpp"
#include "tests/elections/meetings/meeting.hpp"

using namespace ciphertally;
using namespace ciphertally::testing;

TEST_CASE("the minutes give a failed motion and the new codes, and keep hostile text as text", "[minutes]") {
    const Meeting meeting;
    meeting.write("board.json", R"({"title": "<i>T", "description": "<i>D\u001b[2J", "contact": "<i>C", "quorum": "1/3",
        "contests": [{"name": "<i>N", "description": "</p><i>", "options": ["Yes", "No", {"name": "<i>O", "description": "<i>"}],
                      "motion": {"for": "Yes", "against": "No", "at_least": "2/3"}}]})");
    meeting.ok("edit e.db --definition board.json");
    meeting.ok("keygen e.db --key e.key");
    std::string printed = meeting.ok(meeting.edit("<i>T", "<i>U\\u001b]0;"));
    const std::string late = meeting.issue("add e.db --name <i>Fay --weight 5");
    meeting.ok("open e.db");
    const std::string code = meeting.vote("Benedikt", "No", "b");
    meeting.ok("vote e.db --choose Yes --out late --code " + late);
    meeting.vote("Dmitri", "<i>O", "d");
    meeting.ok("cast e.db b d late");
    meeting.refuses("minutes e.db --out minutes.html", 2, reason::phase_open);
    meeting.ok("close e.db");
    printed += meeting.ok("decrypt e.db --key e.key") + meeting.ok("status e.db");
    CHECK_THAT(meeting.ok("result e.db --format json"), says(R"("passed": false)"));

    meeting.refuses("minutes e.db --out minutes.odt", 2, "minutes.odt");
    const std::string line = "minutes e.db --out minutes.html --tracking-codes codes.html";
    meeting.ok(line);
    const std::string minutes = meeting.read("minutes.html");
    CHECK_THAT(minutes,
               says("Rejected: 5 for and 3 against, where it needed 6") && says("62.5%") && says("at least 2/3"));
    CHECK_THAT(minutes, gives(reason::voters_added) && gives(reason::without_the_added) && says("&lt;i&gt;T") &&
                            !says("gt;Fay"));
    CHECK_THAT(meeting.read("codes.html"), says(code));
    CHECK_THAT(minutes + meeting.read("codes.html"), !says("<i>") && !says("\x1b"));
    CHECK_THAT(printed, !says("\x1b"));

    kill_at_each_step(meeting, line + " --force",
                      [&](const Outcome&) { CHECK_THAT(meeting.read("minutes.html"), says("</html>")); });

    meeting.ok("export e.db record");
    std::string record = meeting.read("record");
    meeting.write("record", record.replace(record.find(R"(",20,0])"), 7, R"(",21,0])"));
    CHECK(meeting.run("minutes record --out false.html").status == 1);
    CHECK_FALSE(std::filesystem::exists(meeting / "false.html"));
}
