#include "app/cli/browsing/show_command.hpp"
#include "app/cli/command.hpp"

namespace ciphertally::cli {

using Count = Argument::Count;

std::vector<Command> commands() {
    std::vector<Command> all;
    for (const auto& part :
         {inspect_commands, setup_commands, voter_commands, voting_commands, network_commands, outcome_commands,
          browsing_commands, backup_commands, mock_commands, trustee_commands, compare_commands, lab_commands}) {
        std::ranges::move(part(), std::back_inserter(all));
    }
    return all;
}

std::vector<Argument> common_arguments() {
    return {{"--threads", "N", "Use at most this many threads (default: all cores)"},
            {"--passphrase-file", "FILE", "Take the passphrase from this file's first line, in place of a prompt"},
            {"--force", "", "Replace files that exist"},
            {"--quiet", "", "Show no progress"}};
}

Argument election_argument() {
    return {"DB", "FILE", "The election file", Count::required};
}

Argument board_argument() {
    return {"BOARD", "FILE", "The election file, or its record: plain, gzip, xz, zstd or zip; - is standard input",
            Count::required};
}

Argument key_argument() {
    return {"--key", "FILE", "The key file", Count::required};
}

Argument scheme_argument() {
    return {"--scheme", "S", "The encryption scheme, with any options (default: cl-hsm)"};
}

Argument security_argument() {
    return {"--security", "N", "The security level in bits: 112, 128 (default), 192 or 256"};
}

Argument format_argument() {
    return {
        "--format", "FORMAT", "How to print the result (default: table)", Count::optional, {"table", "csv", "json"}};
}

Argument json_argument() {
    return {"--json", "", "Print JSON"};
}

Argument head_argument() {
    return {"--head", "H", "Go on only if the closed board has this tally head"};
}

Argument receipt_argument() {
    return {"--receipt", "FILE", "Check that the board holds the ballot of this receipt, or of each in this folder",
            Count::any};
}

Argument version_argument() {
    return {"--record-version",
            "N",
            "The record's format (default: 2); 1 suits older verifiers, and has fewer features",
            Count::optional,
            {"1", "2"}};
}

} // namespace ciphertally::cli
