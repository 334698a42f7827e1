#include "app/cli/terminal.hpp"
#include "app/cli/views.hpp"
#include "app/election/authority/new_codes.hpp"
#include "app/text/words.hpp"

namespace ciphertally::cli {
namespace {

using Count = Argument::Count;

Exit hand_over(const ElectionFile& election, const IssuedCode& issued) {
    print_line(issued.code.text());
    flush_output();
    note("That is the code for " + issued.voter + ", and it cannot be shown again. The reserve has " +
         counted(election.state().amendments.left().codes, "code") + " left.");
    return Exit::done;
}

Exit add(const Invocation& in) {
    ElectionFile election = open_election(in, ElectionFile::Access::write);
    return hand_over(election, add_voter(election, in.text("--name"), in.number("--weight", 1), in.text("--style")));
}

Exit reissue(const Invocation& in) {
    ElectionFile election = open_election(in, ElectionFile::Access::write);
    return hand_over(election, reissue_code(election, in.text("--name"), in.text("--reason")));
}

} // namespace

std::vector<Command> voter_commands() {
    return {
        {"voter", "Issue new codes from the election's reserve", "voter add board.db --name Ada"},
        {"voter add",
         "Add a late voter, and print the new code",
         "voter add board.db --name Ada --weight 2",
         {election_argument(),
          {"--name", "NAME", "The voter's name, which stays in the election file", Count::required},
          {"--weight", "W", "The voter's weight (default: 1)"},
          {"--style", "S", "The voter's ballot style, if there are several"}},
         add},
        {"voter reissue",
         "Withdraw a voter's code, and print a new one for them or their proxy",
         "voter reissue board.db --name Ada --reason lost",
         {election_argument(),
          {"--name", "NAME", "The voter, as in the table of codes", Count::required},
          {"--reason", "TEXT", "Why; it stays in the election file"}},
         reissue},
    };
}

} // namespace ciphertally::cli
