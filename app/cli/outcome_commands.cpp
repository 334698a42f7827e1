#include "app/cli/audit/audit_command.hpp"
#include "app/cli/audit/document_files.hpp"
#include "app/cli/terminal.hpp"
#include "app/cli/views.hpp"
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
            const Path file = document_output(in, argument);
            pages.emplace_back(file, rendered(make(in.path("BOARD"), in.progress()), file, in.progress()));
        }
    }
    for (const auto& [file, contents] : pages) {
        write_file(file, bytes_of(contents), in.overwrite());
        note("Wrote " + file.string() + ".");
    }
    return Exit::done;
}

Exit export_election(const Invocation& in) {
    export_record(in.path("DB"), in.output("RECORD"), in.overwrite(), in.progress());
    note("Wrote " + in.text("RECORD") + ". It holds no voter's name and no secret.");
    return Exit::done;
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
         {election_argument(), key_argument(), receipt_argument(), checkpoint_argument(), format_argument()},
         decrypt_election},
        {"result", "Print the result", "result board.db --format csv", {board_argument(), format_argument()}, result},
        {"minutes",
         "Audit a finished election, and write its minutes to sign",
         "minutes board.db --out minutes.html --tracking-codes codes.html",
         {board_argument(),
          {"--out", "FILE", "Where to write the minutes, as HTML or PDF"},
          {"--tracking-codes", "FILE", "Where to write the sorted tracking codes for the noticeboard, as HTML or PDF"}},
         minutes},
        {"export",
         "Write the public record",
         "export board.db board.jsonl",
         {election_argument(), {"RECORD", "FILE", "Where to write the record", Count::required}},
         export_election},
        audit_command(),
    };
}

} // namespace ciphertally::cli
