#include "app/cli/terminal.hpp"
#include "app/cli/views.hpp"
#include "app/election/audit/audit.hpp"
#include "app/election/authority/authority.hpp"
#include "app/election/authority/next_step.hpp"
#include "app/election/board/ballots/codes.hpp"
#include "app/election/board/replay.hpp"
#include "app/election/reports/reports.hpp"
#include "app/election/trustees/key_holder.hpp"

// From the close of voting to an audited result.

namespace ciphertally::cli {
namespace {

using Count = Argument::Count;

Exit close(const Invocation& in) {
    ElectionFile election = open_election(in, ElectionFile::Access::write);
    close_voting(election, in.progress());
    const ElectionState& state = election.state();
    print_line("Voting is closed. Turnout: " + turnout_text(sum_of(state.turnout.by_style), state.plan->electorate()) +
               ".");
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
    const auto pending = prepare_decryption(election, in.path("--key"), in.passphrase(false), in.progress());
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

Exit export_election(const Invocation& in) {
    export_record(in.path("DB"), in.output("RECORD"), in.overwrite(), in.progress());
    note("Wrote " + in.text("RECORD") + ". It holds no name and no secret.");
    return Exit::done;
}

Exit audit_board(const Invocation& in) {
    require(in.has("--shard") == in.has("--out"), ErrorCode::invalid_input,
            "--shard and --out go together: a shard writes its part to that file");
    AuditOptions options{.fingerprint = in.digest("--fingerprint"),
                         .head = in.digest("--head"),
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
        write_file(page, bytes_of(audit_html(report)), in.overwrite());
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
         {election_argument(), key_argument(), format_argument()},
         decrypt_election},
        {"result", "Print the result", "result board.db --format csv", {board_argument(), format_argument()}, result},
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
          {"--exact", "", "Verify each ballot by itself, with no random batches; far slower"},
          {"--shard", "I/N", "Verify only the I-th of N shares of the ballots, and write a part"},
          {"--out", "FILE", "Where a shard writes its part"},
          {"--merge", "FILE", "Finish the audit from the parts of all shards", Count::any}},
         audit_board},
    };
}

} // namespace ciphertally::cli
