#include "app/election/mock/tampering.hpp"

#include "app/election/board/election_file.hpp"
#include "app/election/board/entries/lines.hpp"
#include "app/text/reasons/mock.hpp"

namespace ciphertally {

void write_tampered_copy(const Path& election_or_record, const Path& copy, Overwrite overwrite, Progress& progress) {
    const BoardLines lines(election_or_record, progress);
    const ElectionState state = read_state(lines);
    state.require_phase(Phase::finished, reason::to_tamper);
    ResultEntry result{state.totals.value()};
    ++result.totals.votes.front();

    NewFile output(copy, overwrite);
    lines.read("Writing a tampered copy", [&](const BoardLine& line) {
        output.write(starts_as(line.text, "result")
                         ? to_line(result, parse_line(line.text, state.version()).prev, state.version())
                         : std::string(line.text));
        output.write("\n");
        return true;
    });
    output.commit();
}

} // namespace ciphertally
