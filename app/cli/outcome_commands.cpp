#include "app/cli/terminal.hpp"
#include "app/cli/views.hpp"
#include "app/election/authority.hpp"
#include "app/election/key_holder.hpp"
#include "app/election/reports.hpp"

// From the close of voting to an audited result.

namespace ciphertally::cli {
namespace {

using Count = Argument::Count;

Exit close(const Invocation& in) {
    ElectionFile election(in.path("DB"), ElectionFile::Access::write);
    close_voting(election, in.progress());
    const ElectionState& state = election.state();
    print_line("Voting is closed. Turnout: " + turnout_text(sum_of(state.turnout.by_style), state.plan->electorate()) +
               ".");
    print_line("Head: " + to_hex(state.tally_head));
    std::ranges::for_each(few_ballots_warnings(state), warn);
    note(next_step(election));
    return Exit::done;
}

Exit decrypt_election(const Invocation& in) {
    ElectionFile election(in.path("DB"), ElectionFile::Access::write);
    election.state().require_phase(Phase::tallied, "decrypt");
    std::ranges::for_each(few_ballots_warnings(election.state()), warn);
    decrypt(election, in.path("--key"), in.passphrase(false), in.progress());
    print_results(in, results_of(election.state()));
    note(next_step(election));
    return Exit::done;
}

Exit result(const Invocation& in) {
    print_results(in, results_of(read_state(BoardLines(in.path("BOARD")))));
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
    AuditOptions options{.fingerprint = in.digest("--fingerprint"), .parts = in.paths("--merge")};
    if (in.has("--extends")) {
        options.extends = in.path("--extends");
    }
    if (in.has("--find")) {
        options.find = parse_tracking_code(in.text("--find"));
    }
    if (in.has("--shard")) {
        options.shard = parse_shard(in.text("--shard"));
    }
    const Path page = in.has("--report") ? in.output("--report") : Path();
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
          {"--shard", "I/N", "Verify only the I-th of N shares of the ballots, and write a part"},
          {"--out", "FILE", "Where a shard writes its part"},
          {"--merge", "FILE", "Finish the audit from the parts of all shards", Count::any}},
         audit_board},
    };
}

} // namespace ciphertally::cli
