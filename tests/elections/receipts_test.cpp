#include "app/text/reasons/audit.hpp"
#include "app/text/reasons/board.hpp"
#include "tests/elections/verifiers.hpp"
#include "tests/support/reasons.hpp"

using namespace ciphertally;
using namespace ciphertally::testing;

namespace {

// A forger's record has the election, the roll, the key and the opening, and then four ballots.
constexpr std::size_t first_ballot = 5;
constexpr std::size_t last_ballot = 8;

Outcome audit_with(const Office& office, const std::vector<std::string>& lines, const Receipt& receipt) {
    office.write("receipt", receipt.encode());
    return audit_twice(office, lines, {"--receipt", "receipt"});
}

std::vector<std::string> start_of(const Forger& forger, std::size_t entries) {
    return {forger.lines.begin(), forger.lines.begin() + static_cast<std::ptrdiff_t>(entries)};
}

void check_accuses(const Outcome& outcome, const Wording& reason) {
    CHECK(outcome.status == 1);
    CHECK(checks_that("failed", outcome.out) == Numbers{static_cast<int>(Check::receipts)});
    CHECK_THAT(outcome.out, gives(reason));
}

} // namespace

TEST_CASE("a receipt holds for its record, and an open record may end before it", "[forgeries]") {
    const Office office;
    const Forger honest({});
    // Its voter's second ballot replaces this one, which is still on the board.
    CHECK(audit_with(office, honest.lines, honest.receipt_for(first_ballot)).status == 0);
    for (const std::size_t entries : {std::size_t{2}, first_ballot, first_ballot + 1}) {
        CAPTURE(entries);
        const Outcome outcome = audit_with(office, start_of(honest, entries), honest.receipt_for(first_ballot + 1));
        CHECK(outcome.status == 3);
        CHECK(checks_that(entries > first_ballot ? "passed" : "not reached", outcome.out).contains(24));
    }
}

TEST_CASE("a receipt proves a dropped ballot, and a second board", "[forgeries]") {
    const Office office;
    Receipt receipt;
    Deviation dropping = at<BallotEntry>("ballot", [&](Forger& f, BallotEntry& ballot) {
        Forger shown = f;
        shown.append(ballot);
        receipt = shown.receipt_for(shown.lines.size());
        f.drop();
    });
    dropping.last_type = "close";
    const std::vector<std::string> lines = Forger(dropping).lines;
    CHECK(audit_twice(office, lines).status == 3);
    check_accuses(audit_with(office, lines, receipt), reason::receipts_entry_differs);

    // The ballot is at its place on both boards, but one has another ballot before it.
    Deviation forking = at<BallotEntry>("ballot", [&](Forger& f, BallotEntry& ballot) {
        Forger shown = f;
        shown.append(BallotEntry{f.honest_ballot(f.header_of(3), f.key_of(3))});
        shown.append(ballot);
        receipt = shown.receipt_for(shown.lines.size());
        f.append(BallotEntry{f.honest_ballot(f.header_of(2), f.key_of(2))});
    });
    forking.last_type = "ballot";
    const Forger forked(forking);
    CHECK(forked.receipt_for(receipt.entry).code == receipt.code);
    check_accuses(audit_with(office, forked.lines, receipt), reason::receipts_entry_differs);
}

TEST_CASE("a keeper cannot hide behind a receipt that it wrote falsely", "[forgeries]") {
    const Office office;
    const Forger honest({.last_type = "close"});
    const Receipt good = honest.receipt_for(first_ballot);
    const auto with = [&](std::size_t entries, const std::function<void(Receipt&)>& change) {
        Receipt receipt = good;
        change(receipt);
        return audit_with(office, start_of(honest, entries), Forger::signed_by_box(receipt));
    };
    const std::size_t closed = last_ballot + 1;
    check_accuses(with(closed, [](Receipt& r) { r.entry = 1000; }), reason::receipts_entry_missing);
    check_accuses(with(closed, [](Receipt& r) { r.entry = 0; }), reason::receipts_entry_missing);
    check_accuses(with(first_ballot, [](Receipt& r) { r.code[0] ^= 1U; }), reason::receipts_entry_differs);
    check_accuses(with(first_ballot - 1, [](Receipt& r) { r.fingerprint[0] ^= 1U; }),
                  reason::receipts_fingerprint_differs);
    check_accuses(with(first_ballot, [](Receipt& r) { r = {r.fingerprint, first_ballot - 1, r.fingerprint, r.code}; }),
                  reason::receipts_entry_differs);

    // A close that stands before voting opened closes nothing.
    Deviation misplaced = at<OpenEntry>("open", [](Forger& f, auto&) { f.append(CloseEntry{}); });
    misplaced.last_type = "open";
    const Forger early(misplaced);
    const Receipt later = Forger::signed_by_box({early.state.fingerprint, 1000});
    CHECK(checks_that("failed", audit_with(office, early.lines, later).out) == Numbers{static_cast<int>(Check::order)});
}

TEST_CASE("a receipt that the box did not sign accuses nobody", "[forgeries]") {
    const Office office;
    const Forger honest({.last_type = "ballot"});
    std::vector<Receipt> forged(6, honest.receipt_for(first_ballot));
    forged[0].fingerprint[0] ^= 1U;
    forged[1].entry += 1;
    forged[2].hash[0] ^= 1U;
    forged[3].code[0] ^= 1U;
    forged[4].signature[0] ^= 1U;
    forged[5].signature = honest.key_of(0).sign(forged[5].digest());
    for (const Receipt& receipt : forged) {
        const Outcome outcome = audit_with(office, honest.lines, receipt);
        CHECK((outcome.status == 2 && outcome.out.empty()));
        CHECK_THAT(outcome.err, gives(reason::receipt_not_signed));
    }

    // Under a key of small order, anyone could sign anything with the neutral point and a zero.
    Deviation weak = at<ElectionEntry>("election", [](Forger&, auto& e) { e.box = {1}; });
    weak.last_type = "election";
    CHECK(audit_with(office, Forger(weak).lines, {.entry = 1, .signature = {1}}).status == 2);

    const Receipt good = honest.receipt_for(first_ballot);
    CHECK(audit_with(office, Forger({.version = FormatVersion::one, .last_type = "open"}).lines, good).status == 2);
    std::vector<std::string> headless = honest.lines;
    headless.front().resize(40);
    CHECK(checks_that("not reached", audit_with(office, headless, good).out).contains(24));

    office.write("record", joined(honest.lines));
    for (const std::string& text : {std::string(), std::string("[]"), good.encode().substr(0, 200), honest.lines[0]}) {
        office.write("receipt", text);
        office.refuses("audit record --receipt receipt", 2, reason::not_a_receipt);
    }
    office.write("receipt", good.encode().replace(good.encode().find(":1,"), 3, ":2,"));
    office.refuses("audit record --receipt receipt", 2, reason::newer_file);
}
