#include "app/election/audit/audit.hpp"
#include "app/election/reports/reports.hpp"
#include "app/election/trustees/trustee_files.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace ciphertally::testing {
namespace {

/// All on the curve, where proofs cost least.
Seeds audit_seeds() {
    Seeds seeds = seeds_in("audit");
    const std::string record = contents_of(tests_folder() / "fuzz/seeds/audit/trustees.jsonl");
    const std::string packet = contents_of(fixture("v1/rehearsal.packet"));
    seeds.push_back(record.substr(0, record.find(R"({"type":"open")")).append(lines_in(packet).back()));
    return seeds;
}

/// The whole audit with its proofs and reports, and the packet, which is a record with one more line.
void try_audit(ByteView input) {
    const Path file = file_with(input);
    if (const auto report = unless_refused([&] { return audit(file, {}, no_progress()); })) {
        insist(report->verdict != Verdict::valid || report->state.phase == Phase::finished);
        insist(doc::to_html(audit_document(*report)).find("<script") == std::string::npos);
        insist(!audit_json(*report).empty());
    }
    if (text_of(input).find("packet") != std::string_view::npos) {
        may_refuse([&] { (void)read_packet(file, no_progress()); });
    }
}

const FuzzTarget audit_target("audit", audit_seeds, try_audit);

} // namespace
} // namespace ciphertally::testing
