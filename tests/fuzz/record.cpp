#include "app/election/audit/audit.hpp"
#include "app/election/board/ballots/receipt.hpp"
#include "app/election/reports/reports.hpp"
#include "app/election/trustees/trustee_files.hpp"
#include "tests/fuzz/fuzzing.hpp"
#include "tests/support/files.hpp"

using namespace ciphertally;

// The whole audit and its reports, and the other files that carry a board's entries.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const testing::ScratchFolder folder;
    const ByteView input(data, size);
    testing::may_refuse([&] { testing::insist(std::ranges::equal(Reply::decode(input).encode(), input)); });
    testing::may_refuse([&] { (void)AuditPart::decode(input); });
    testing::may_refuse([&] {
        const Receipt receipt = Receipt::decode(text_of(input));
        testing::insist(Receipt::decode(receipt.encode()).digest() == receipt.digest());
    });
    const Path file = folder.write("record", text_of(input));
    testing::may_refuse([&] {
        const AuditReport report = audit(file, {}, no_progress());
        testing::insist(report.verdict != Verdict::valid || report.state.phase == Phase::finished);
        testing::insist(doc::to_html(audit_document(report)).find("<script") == std::string::npos &&
                        !audit_json(report).empty());
    });
    if (text_of(input).find("packet") != std::string_view::npos) {
        testing::may_refuse([&] { (void)read_packet(file, no_progress()); });
    }
    return 0;
}
