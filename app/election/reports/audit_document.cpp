#include "app/election/reports/facts.hpp"
#include "app/election/reports/fault_lists.hpp"
#include "app/election/reports/reports.hpp"
#include "app/text/version.hpp"
#include "app/text/words.hpp"

#include "app/election/reports/result_blocks.hpp"
#include <fmt/format.h>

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

doc::Table faults_table(const AuditReport& report) {
    doc::Table table{{{"Check", doc::Cell::Kind::label}, {"Where"}, {"Cause"}}};
    for (const CheckResult& result : report.checks) {
        for (const FaultGroup& group : result.faults) {
            table.rows.push_back(
                {{fmt::format("{} {}", static_cast<int>(result.check), name_of(result.check)), doc::Cell::Kind::label},
                 {capitalised(entries_text(group))},
                 {group.cause.sentence()}});
        }
    }
    return table;
}

/// So that nobody takes a record that is sound in itself for one that was tied to the real election.
std::string comparisons_in(const AuditReport& report) {
    std::vector<std::string> names;
    for (const CheckResult& result : report.checks) {
        if (result.check > Check::result) {
            names.push_back(fmt::format("{} ({})", static_cast<int>(result.check), name_of(result.check)));
        }
    }
    return names.empty() ? "nothing from outside the file" : "what the auditor holds, in check " + listed(names);
}

std::vector<Fact> circumstances_of(const AuditReport& report, std::string_view auditor) {
    const Circumstances& run = report.circumstances;
    std::vector<Fact> facts = {{"File", run.file.filename().string()}};
    facts.push_back(
        run.file_hash
            ? Fact{"Its SHA-256", *run.file_hash}
            : Fact{"Its hash",
                   "An election file has private parts too. The head below is the hash of its public board."});
    facts.push_back({"Audited on", moment_text(run.time)});
    if (!auditor.empty()) {
        facts.push_back({"Auditor", std::string(auditor)});
    }
    facts.push_back({"Program", fmt::format("CipherTally {}", program_version())});
    facts.push_back(
        {"Proofs checked", run.rigour == Rigour::exact ? "one by one" : "in batches, under random weights"});
    facts.push_back({"Compared with", comparisons_in(report)});
    facts.push_back({"Checkpoint", run.resumed_after > 0
                                       ? fmt::format("used for the first {} of {} entries",
                                                     with_commas(run.resumed_after), with_commas(report.entries))
                                       : "none was relied on"});
    return facts;
}

void add_paragraphs(doc::Blocks& blocks, const Messages& messages) {
    for (const Message& message : messages) {
        blocks.emplace_back(doc::Paragraph{message.sentence()});
    }
}

/// The verdict and the head stand again, so that the signed page cannot be joined to another report's.
doc::Blocks signature_for(const AuditReport& report, std::string_view auditor) {
    return {doc::Heading{"Signed"},
            doc::Paragraph{"I ran this audit on the record with the head below, and this was its verdict."},
            facts_table(std::array{Fact{"Head", report.head}, Fact{"Verdict", report.conclusion().sentence()}}),
            doc::Signatures{{auditor.empty() ? "Auditor: name, date and signature"
                                             : fmt::format("{}, auditor: date and signature", auditor)}}};
}

} // namespace

doc::Document audit_document(const AuditReport& report, std::string_view auditor) {
    const std::array verdict_inks = {doc::Ink::good, doc::Ink::bad, doc::Ink::warning};
    doc::Blocks blocks = {
        doc::Paragraph{report.conclusion().sentence(), verdict_inks.at(static_cast<std::size_t>(report.verdict))},
        facts_table(circumstances_of(report, auditor))};
    if (report.verdict == Verdict::invalid) {
        doc::append(blocks, {doc::Heading{"Faults"}, faults_table(report)});
        add_paragraphs(blocks, unlisted_faults(report));
    }
    doc::append(blocks, {doc::Heading{"What the record says"}, facts_table(audit_facts(report))});
    if (report.state.plan) {
        doc::append(blocks, {doc::Heading{"Its rules", 2}, facts_table(rule_facts(report.state))});
    }
    if (const auto results = report.audited_results()) {
        blocks.emplace_back(doc::Heading{"Audited result"});
        doc::append(blocks, turnout_blocks(results->turnout));
        doc::append(blocks, decision_blocks(*results));
    }
    doc::append(blocks, {doc::Heading{"Checks"}, checks_table(report)});
    add_paragraphs(blocks, replaced_among_sought(report));
    blocks.emplace_back(doc::Heading{"What an audit cannot check"});
    add_paragraphs(blocks, report.trust());
    doc::append(blocks, signature_for(report, auditor));
    return {"Audit report", report.state.plan ? report.state.plan->definition().title : "", blocks};
}

} // namespace ciphertally
