#include "app/cli/command.hpp"
#include "app/cli/terminal.hpp"
#include "app/election/authority/backup.hpp"

namespace ciphertally::cli {
namespace {

Exit make_backup(const Invocation& in) {
    const Message contents = back_up(in.path("DB"), in.target("COPY"), in.overwrite(), in.progress());
    print_line("Saved and checked " + in.text("COPY") + ": " + contents.text() + ".");
    note("It holds the voters' names. Never take ballots into it: to use it, run ciphertally restore COPY DB");
    return Exit::done;
}

Exit restore_backup(const Invocation& in) {
    const Restoration restoration = restore(in.path("COPY"), in.target("DB"), in.overwrite(), in.progress());
    if (!restoration.is_done) {
        throw FileError(ErrorCode::refused, in.path("DB"),
                        "nothing was restored, because that would lose " + restoration.loss->text() +
                            "; restore under another name, or lose that with --force");
    }
    if (restoration.loss) {
        warn("This has lost " + restoration.loss->text() + ". Ballots that were lost must be cast again.");
    }
    print_line("Restored " + in.text("DB") + ": " + restoration.contents.text() + ".");
    return Exit::done;
}

} // namespace

std::vector<Command> backup_commands() {
    return {{"backup",
             "Copy an election safely, even while it is in use",
             "backup board.db monday.db",
             {election_argument(), {"COPY", "FILE", "Where to write the backup", Argument::Count::required}},
             make_backup},
            {"restore",
             "Put a backup in the place of a lost or damaged election file",
             "restore monday.db board.db",
             {{"COPY", "FILE", "The backup", Argument::Count::required}, election_argument()},
             restore_backup}};
}

} // namespace ciphertally::cli
