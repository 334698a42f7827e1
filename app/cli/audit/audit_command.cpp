#include "app/cli/audit/audit_command.hpp"

#include "app/cli/audit/document_files.hpp"
#include "app/cli/terminal.hpp"
#include "app/cli/views.hpp"
#include "app/election/audit/audit.hpp"
#include "app/election/reports/fault_lists.hpp"
#include "app/election/reports/reports.hpp"
#include "app/text/names.hpp"
#include "app/text/reasons/audit.hpp"
#include "app/text/words.hpp"

#include <fmt/format.h>

namespace ciphertally::cli {
namespace {

void print_checks(const AuditReport& report) {
    std::vector<Row> rows;
    rows.reserve(report.checks.size());
    for (const CheckResult& result : report.checks) {
        rows.push_back({std::to_string(static_cast<int>(result.check)), std::string(name_of(result.check)),
                        result.status == CheckStatus::failed ? "FAILED" : std::string(name_of(result.status)),
                        result.finding.sentence()});
    }
    print_table(rows, "rlll");
}

void print_faults(const AuditReport& report) {
    print_line();
    print_line("Faults by cause (\"ciphertally show BOARD --entry N\" decodes an entry):");
    for (const CheckResult& result : report.checks) {
        for (const FaultGroup& group : result.faults) {
            print_paragraph(fmt::format("Check {}, {}: {}.", static_cast<int>(result.check), entries_text(group),
                                        group.cause.text()));
        }
    }
    print_paragraphs(unlisted_faults(report));
}

void print_section(std::string_view heading, const Messages& paragraphs) {
    if (!paragraphs.empty()) {
        print_line();
        print_line(heading);
        print_paragraphs(paragraphs);
    }
}

AuditOptions audit_options(const Invocation& in) {
    const auto path = [&](const char* name) { return in.has(name) ? std::optional(in.path(name)) : std::nullopt; };
    return {.fingerprint = in.digest("--fingerprint"),
            .extends = path("--extends"),
            .find = in.has("--find") ? std::optional(parse_tracking_code(in.text("--find"))) : std::nullopt,
            .head = in.digest("--head"),
            .receipts = in.paths("--receipt"),
            .find_file = path("--find-file"),
            .results = path("--results"),
            .rigour = in.has("--exact") ? Rigour::exact : Rigour::batched,
            .shard = in.has("--shard") ? std::optional(parse_shard(in.text("--shard"))) : std::nullopt,
            .parts = in.paths("--merge"),
            .checkpoint = in.evidence().checkpoint,
            .hashes_file = in.has("--report")};
}

Exit audit_board(const Invocation& in) {
    require(in.has("--shard") == in.has("--out"), ErrorCode::invalid_input,
            "--shard and --out go together: a shard writes its part to that file");
    const AuditOptions options = audit_options(in);
    const std::string auditor = clean_name(in.text("--auditor"));
    const Path page = in.has("--report") ? document_output(in, "--report") : Path();
    const Path part = in.has("--out") ? in.output("--out") : Path();

    const AuditReport report = audit(in.path("BOARD"), options, in.progress());
    if (in.has("--json")) {
        print_exactly(audit_json(report));
    } else {
        print_audit(in, report);
    }
    if (report.circumstances.saved_checkpoint) {
        note(reason::checkpoint_saved(report.entries).sentence());
    }
    if (!page.empty()) {
        write_file(page, bytes_of(rendered(audit_document(report, auditor), page, in.progress())), in.overwrite());
    }
    if (!part.empty()) {
        write_file(part, report.part, in.overwrite());
    }
    if (report.verdict == Verdict::invalid) {
        return Exit::refused;
    }
    return report.verdict == Verdict::valid || report.is_partial ? Exit::done : Exit::unfinished;
}

} // namespace

void print_audit(const Invocation& invocation, const AuditReport& report) {
    print_facts(audit_facts(report));
    print_line();
    print_checks(report);
    if (report.verdict == Verdict::invalid) {
        print_faults(report);
    }
    print_section("Replaced by a later ballot:", replaced_among_sought(report));
    if (const auto results = report.audited_results()) {
        print_line();
        print_line("Audited result:");
        print_results(invocation, *results);
    }
    print_section("What an audit cannot check:", report.trust());
    print_line();
    print_line(report.conclusion().sentence());
}

Argument checkpoint_argument() {
    return {"--checkpoint", "FILE", "Your own file: verify only what is newer than it, and then move it on"};
}

Command audit_command() {
    return {"audit",
            "Run every check on an election, with no secret",
            "audit board.jsonl --report audit.pdf",
            {board_argument(),
             json_argument(),
             {"--report", "FILE", "Also write the report to sign, as HTML or PDF"},
             {"--auditor", "NAME", "Your name, for the report"},
             {"--fingerprint", "F", "Check that the election has this fingerprint"},
             {"--extends", "FILE", "Check that the board continues this older copy"},
             {"--find", "CODE", "Check that the ballot with this tracking code is on the board"},
             {"--find-file", "FILE", "The same for each tracking code in a file"},
             {"--head", "H", "Check that the board has this tally head, or ends in this head"},
             receipt_argument(),
             {"--results", "FILE", "Check these published totals, a table of contest, option and total"},
             checkpoint_argument(),
             {"--exact", "", "Verify each ballot by itself, with no random batches; far slower"},
             {"--shard", "I/N", "Verify only the I-th of N shares of the ballots, and write a part"},
             {"--out", "FILE", "Where a shard writes its part"},
             {"--merge", "FILE", "Finish the audit from the parts of all shards", Argument::Count::any}},
            audit_board};
}

} // namespace ciphertally::cli
