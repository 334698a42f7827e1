#include "app/cli/terminal.hpp"
#include "app/cli/views.hpp"
#include "app/election/audit/audit.hpp"
#include "app/election/authority/authority.hpp"
#include "app/election/authority/next_step.hpp"
#include "app/election/board/replay.hpp"
#include "app/election/reports/minutes.hpp"
#include "app/election/reports/reports.hpp"
#include "app/election/trustees/key_holder.hpp"
#include "app/text/names.hpp"

// From the close of voting to an audited result.

namespace ciphertally::cli {
namespace {

using Count = Argument::Count;

Exit close(const Invocation& in) {
    ElectionFile election = open_election(in, ElectionFile::Access::write);
    if (const Messages warnings = closing_warnings(election); !warnings.empty()) {
        warn_of(warnings);
        in.require_consent("close", "close voting now");
    }
    close_voting(election, in.progress());
    const ElectionState& state = election.state();
    print_line("Voting is closed. Turnout: " + state.turnout().text() + ".");
    print_line("Head: " + to_hex(election.head()));
    print_line("Tally head: " + to_hex(state.tally_head));
    warn_of(next_step_warnings(election));
    note_next_step(election);
    return Exit::done;
}

Exit decrypt_election(const Invocation& in) {
    ElectionFile election = open_election(in, ElectionFile::Access::write);
    require_decryptable(election.state());
    warn_of(next_step_warnings(election));
    const auto pending =
        prepare_decryption(election, in.path("--key"), in.passphrase(false), in.progress(), in.evidence());
    note(pending.board.summary().sentence());
    pending.go_ahead(election, in.progress());
    print_results(in, election.state().results());
    note_next_step(election);
    return Exit::done;
}

Exit result(const Invocation& in) {
    print_results(in, follow_chain(BoardLines(in.path("BOARD"), in.progress())).results());
    return Exit::done;
}

Exit minutes(const Invocation& in) {
    require(in.has("--out") || in.has("--tracking-codes"), ErrorCode::invalid_input,
            "give --out for the minutes, --tracking-codes for the noticeboard's list, or both");
    const std::array documents = {std::pair("--out", &minutes_of), std::pair("--tracking-codes", &noticeboard_of)};
    std::vector<std::pair<Path, std::string>> pages;
    for (const auto& [argument, make] : documents) {
        if (in.has(argument)) {
            const Path file = in.output(argument, ".html");
            pages.emplace_back(file, doc::to_html(make(in.path("BOARD"), in.progress())));
        }
    }
    for (const auto& [file, html] : pages) {
        write_file(file, bytes_of(html), in.overwrite());
        note("Wrote " + file.string() + ".");
    }
    return Exit::done;
}

Exit export_election(const Invocation& in) {
    export_record(in.path("DB"), in.output("RECORD"), in.overwrite(), in.progress());
    note("Wrote " + in.text("RECORD") + ". It holds no voter's name and no secret.");
    return Exit::done;
}

Exit audit_board(const Invocation& in) {
    require(in.has("--shard") == in.has("--out"), ErrorCode::invalid_input,
            "--shard and --out go together: a shard writes its part to that file");
    AuditOptions options{.fingerprint = in.digest("--fingerprint"),
                         .head = in.digest("--head"),
                         .receipts = in.paths("--receipt"),
                         .rigour = in.has("--exact") ? Rigour::exact : Rigour::batched,
                         .parts = in.paths("--merge")};
    if (in.has("--extends")) {
        options.extends = in.path("--extends");
    }
    if (in.has("--find")) {
        options.find = parse_tracking_code(in.text("--find"));
    }
    if (in.has("--shard")) {
        options.shard = parse_shard(in.text("--shard"));
    }
    const Path page = in.has("--report") ? in.output("--report", ".html") : Path();
    const Path part = in.has("--out") ? in.output("--out") : Path();

    const AuditReport report = audit(in.path("BOARD"), options, in.progress());
    if (in.has("--json")) {
        print_exactly(audit_json(report));
    } else {
        print_audit(report);
    }
    if (!page.empty()) {
        write_file(page, bytes_of(doc::to_html(audit_document(report))), in.overwrite());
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

std::vector<Command> outcome_commands() {
    return {
        {"close",
         "End voting, and add up the ballots under encryption",
         "close board.db",
         {election_argument()},
         close},
        {"decrypt",
         "Audit the closed board and decrypt its tally, for one key holder",
         "decrypt board.db --key board.key",
         {election_argument(), key_argument(), receipt_argument(), format_argument()},
         decrypt_election},
        {"result", "Print the result", "result board.db --format csv", {board_argument(), format_argument()}, result},
        {"minutes",
         "Audit a finished election, and write its minutes to sign",
         "minutes board.db --out minutes.html --tracking-codes codes.html",
         {board_argument(),
          {"--out", "FILE", "Where to write the minutes, as HTML"},
          {"--tracking-codes", "FILE", "Where to write the sorted tracking codes for the noticeboard, as HTML"}},
         minutes},
        {"export",
         "Write the public record",
         "export board.db board.jsonl",
         {election_argument(), {"RECORD", "FILE", "Where to write the record", Count::required}},
         export_election},
        {"audit",
         "Run every check on an election, with no secret",
         "audit board.jsonl --report audit.html",
         {board_argument(),
          json_argument(),
          {"--report", "FILE", "Also write the report as one HTML page"},
          {"--fingerprint", "F", "Check that the election has this fingerprint"},
          {"--extends", "FILE", "Check that the board continues this older copy"},
          {"--find", "CODE", "Check that the ballot with this tracking code is on the board"},
          {"--head", "H", "Check that the board has this tally head, or ends in this head"},
          receipt_argument(),
          {"--exact", "", "Verify each ballot by itself, with no random batches; far slower"},
          {"--shard", "I/N", "Verify only the I-th of N shares of the ballots, and write a part"},
          {"--out", "FILE", "Where a shard writes its part"},
          {"--merge", "FILE", "Finish the audit from the parts of all shards", Count::any}},
         audit_board},
    };
}

} // namespace ciphertally::cli
