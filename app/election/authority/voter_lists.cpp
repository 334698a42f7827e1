#include "app/election/authority/voter_lists.hpp"

#include "app/election/authority/founding.hpp"
#include "app/text/escaping.hpp"

namespace ciphertally {

void write_turnout(const ElectionFile& election, const Path& file, Overwrite overwrite) {
    NewFile output(file, overwrite, Readers::owner);
    output.write("voter,voted\n");
    election.board().read_voters(
        [&](const NamedVoter& voter) { output.write(csv_cell(voter.name) + (voter.has_voted ? ",yes\n" : ",no\n")); });
    output.commit();
}

std::uint64_t write_reminders(const ElectionFile& election, const Path& file, Overwrite overwrite) {
    const RollSheet sheet = kept_headings(election.board());
    NewFile output(file, overwrite, Readers::owner);
    output.write(sheet.columns == 0 ? "voter\n" : "voter," + sheet.headings + "\n");
    std::uint64_t count = 0;
    election.board().read_voters([&](const NamedVoter& voter) {
        if (!voter.has_voted) {
            output.write(csv_cell(voter.name) +
                         (voter.row.empty() ? std::string(sheet.columns, ',') : "," + voter.row) + "\n");
            ++count;
        }
    });
    output.commit();
    return count;
}

} // namespace ciphertally
