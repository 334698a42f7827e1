#include "app/packaging/descriptions.hpp"

#include "app/text/version.hpp"

namespace ciphertally::packaging {
namespace {

using cli::Argument;
using Count = Argument::Count;

constexpr std::string_view opening = R"(.nh
.ad l
.SH NAME
ciphertally \- hold and audit verifiable elections
.SH SYNOPSIS
.B ciphertally
.I command
.RI [ argument ]...
.SH DESCRIPTION
CipherTally holds elections whose ballots are counted under encryption, and whose public record anyone can audit.
Results go to standard output; progress and warnings go to standard error.
.SH OPTIONS
Every command takes these.
.TP
.B \-\-help
Show the command's arguments and an example
)";

constexpr std::string_view closing = R"(.SH EXIT STATUS
.TP
.B 0
Done, or valid.
.TP
.B 1
A check failed, or a ballot was refused.
.TP
.B 2
Wrong usage, or unreadable input.
.TP
.B 3
The audit found nothing wrong, but the election is not finished.
.TP
.B 130
Interrupted.
.SH ENVIRONMENT
.TP
.B CIPHERTALLY_VECTOR
The most advanced vector instructions to use:
.BR portable ,
.B avx2
or
.BR ifma .
.SH SEE ALSO
.BR ciphertally\-gui (1),
and the guides that are installed in share/doc/ciphertally.
)";

std::string escaped(std::string_view text) {
    std::string roff = text.starts_with('.') || text.starts_with('\'') ? "\\&" : "";
    for (const char letter : text) {
        roff += letter == '-' ? "\\-" : letter == '\\' ? "\\e" : std::string(1, letter);
    }
    return roff;
}

std::string spelling_of(const Argument& argument) {
    if (!is_option(argument)) {
        return "\\fI" + escaped(argument.name) + "\\fR";
    }
    return "\\fB" + escaped(argument.name) + "\\fR" +
           (argument.value.empty() ? "" : "\\ \\fI" + escaped(argument.value) + "\\fR");
}

std::string usage_of(const cli::Command& command) {
    std::string usage = "\\fBciphertally " + escaped(command.name) + "\\fR" + (command.run ? "" : " \\fIcommand\\fR");
    for (const Argument& argument : command.arguments) {
        const bool needed = argument.count == Count::required || argument.count == Count::some;
        const bool repeats = argument.count == Count::any || argument.count == Count::some;
        usage += " " + (needed ? spelling_of(argument) : "[" + spelling_of(argument) + "]") + (repeats ? "..." : "");
    }
    return usage;
}

std::string entries_for(std::span<const Argument> arguments) {
    std::string roff;
    for (const Argument& argument : arguments) {
        roff += ".TP\n" + spelling_of(argument) + "\n" + escaped(argument.help) + "\n";
        for (const std::string& word : argument.words) {
            roff += (&word == argument.words.data() ? ".br\nOne of: " : "") + escaped(word) +
                    (&word == &argument.words.back() ? "\n" : ", ");
        }
    }
    return roff;
}

} // namespace

std::string manual_page(std::span<const cli::Command> commands) {
    std::string roff = R"(.TH CIPHERTALLY 1 "" "CipherTally )" + std::string(program_version()) +
                       "\" \"User Commands\"\n" + std::string(opening) + entries_for(cli::common_arguments()) +
                       ".PP\n.B ciphertally \\-\\-version\nprints the version.\n.SH COMMANDS\n";
    for (const cli::Command& command : commands) {
        roff += ".SS " + escaped(command.name) + "\n" + escaped(command.summary) + ".\n.PP\n" + usage_of(command) +
                "\n" + entries_for(command.arguments) + ".PP\nExample: ciphertally " + escaped(command.example) + "\n";
    }
    return roff.append(closing);
}

} // namespace ciphertally::packaging
