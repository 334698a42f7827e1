#include "app/election/audit/audit.hpp"
#include "app/text/reasons/audit.hpp"
#include "app/text/reasons/board.hpp"
#include "app/text/reasons/model.hpp"
#include "tests/elections/verifiers.hpp"
#include "tests/support/reasons.hpp"

using namespace ciphertally;
using namespace ciphertally::testing;

TEST_CASE("both verifiers pass a record with a revision and new codes, and no digit carries", "[forgeries]") {
    const Office office;
    const bool with_trustees = GENERATE(false, true);
    const Forger honest(
        {.scheme = with_trustees ? "cl-hsm" : "paillier", .with_trustees = with_trustees, .with_changes = true});
    const Outcome outcome = audit_twice(office, honest.lines);
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.out, says(R"(from \"Forged\" to \"Forged again\")") && gives(reason::trust_new_codes));

    // The roll alone weighs 11 in the first contest and 15 in the second.
    const AuditReport report = audit(office / "record", {}, no_progress());
    CHECK(report.state.totals.value().votes == std::vector<std::uint64_t>{1, 18, 0, 23, 0});
    const NewCodes& codes = report.turnout.new_codes;
    for (const Electorate& some : {codes.added, codes.added_counted, codes.replaced, codes.replaced_counted}) {
        CHECK(some == Electorate{1, 16});
    }
    // The late voter makes the quorum, with 23 of 31. Without them it is 7 of 15.
    const Messages account = codes.account(report.participation());
    REQUIRE(account.size() == 4);
    CHECK(account[2].text() ==
          reason::with_the_added(Turnout{{4, 23}, {5, 31}, TurnoutQuorum{}}.quorum_standing().value()).text());
    CHECK_THAT(account[3].text(), gives(reason::quorum_missed) && says("of 7 took") && says("takes 8"));
}

TEST_CASE("each forgery of format 2 fails its one check, in both verifiers", "[forgeries]") {
    const Office office;
    for (const Forgery& forgery : forgeries_of_format_2()) {
        check_is_caught(office, forgery);
    }
}

TEST_CASE("eligibility is judged at each ballot's place, whichever shard has the ballot", "[audit]") {
    const Office office;
    const auto merged = [&](const std::vector<std::string>& lines) {
        office.write("record", joined(lines));
        for (const std::string shard : {"1", "2"}) {
            office.run("audit record --force --shard " + shard + "/2 --out part" + shard);
        }
        return office.run("audit record --json --merge part1 part2");
    };
    std::size_t tried = 0;
    for (const Forgery& forgery : forgeries_of_format_2()) {
        if (forgery.check == Check::eligibility || forgery.name.starts_with("a vote struck")) {
            CAPTURE(forgery.name);
            CHECK(checks_that("failed", merged(Forger(forgery.deviation).lines).out) ==
                  Numbers{static_cast<int>(forgery.check)});
            ++tried;
        }
    }
    CHECK(tried == 4);
    CHECK(merged(Forger({.with_changes = true}).lines).status == 0);
}
