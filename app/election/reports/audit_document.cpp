#include "app/election/reports/facts.hpp"
#include "app/election/reports/reports.hpp"
#include "app/election/reports/result_blocks.hpp"

namespace ciphertally {
namespace {

doc::Table checks_table(const AuditReport& report) {
    using enum doc::Cell::Kind;
    const std::array status_inks = {doc::Ink::plain, doc::Ink::bad, doc::Ink::warning};
    doc::Table table{{{"No.", number}, {"Check", label}, {"Status", label}, {"Finding"}}};
    for (const CheckResult& result : report.checks) {
        table.rows.push_back({{std::to_string(static_cast<int>(result.check)), number},
                              {std::string(name_of(result.check)), label},
                              {std::string(name_of(result.status)), label, result.status == CheckStatus::failed,
                               status_inks.at(static_cast<std::size_t>(result.status))},
                              {result.finding.sentence()}});
    }
    return table;
}

} // namespace

doc::Document audit_document(const AuditReport& report) {
    const std::array verdict_inks = {doc::Ink::good, doc::Ink::bad, doc::Ink::warning};
    doc::Blocks blocks = {
        doc::Paragraph{report.conclusion().sentence(), verdict_inks.at(static_cast<std::size_t>(report.verdict))},
        facts_table(audit_facts(report)), doc::Heading{"Checks"}, checks_table(report),
        doc::Heading{"What an audit cannot check"}};
    for (const Message& trusted : report.trust()) {
        blocks.emplace_back(doc::Paragraph{trusted.sentence()});
    }
    if (report.verdict == Verdict::valid) {
        const Results results = report.state.results();
        blocks.emplace_back(doc::Heading{"Audited result"});
        doc::append(blocks, turnout_blocks(results.turnout));
        doc::append(blocks, decision_blocks(results));
    }
    return {"Audit report", report.state.plan ? report.state.plan->definition().title : "", blocks};
}

} // namespace ciphertally
