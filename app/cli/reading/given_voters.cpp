#include "app/cli/reading/given_voters.hpp"

#include "app/cli/reading/reading_views.hpp"
#include "app/cli/terminal.hpp"
#include "app/model/cautions.hpp"
#include "app/model/electorate.hpp"
#include "app/text/reasons/rolls.hpp"

namespace ciphertally::cli {
namespace {

ReadingChoices roll_choices(const Invocation& in) {
    ReadingChoices choices = reading_choices(in);
    if (in.has("--weight-column")) {
        choices.columns.push_back({in.text("--weight-column"), Role::weight});
    }
    choices.no_weights = in.has("--no-weights");
    return choices;
}

} // namespace

std::vector<Argument> with_roll_arguments(std::vector<Argument> arguments) {
    arguments.insert(arguments.end(), {{"--weight-column", "HEADING", "The roll's column that holds the weights"},
                                       {"--no-weights", "", "Give each voter one vote, whatever the roll's columns"}});
    return with_reading_arguments(std::move(arguments));
}

void require_roll_for_its_flags(const Invocation& in) {
    for (const char* flag : {"--weight-column", "--column", "--encoding", "--sheet"}) {
        if (in.has(flag) && !in.has("--roll")) {
            reject(reason::flag_needs_roll(flag));
        }
    }
}

GivenVoters voters_for(const Invocation& in, const Definition& definition) {
    if (!in.has("--roll")) {
        return {numbered_roll(definition, in.number("--voters"))};
    }
    const Path file = in.path("--roll");
    RollPreview table = preview_roll(file, definition, roll_choices(in), in.progress());
    if (table.needs_choice) {
        const Doubt doubt = table.reading.doubts.front();
        table.reading.doubts.erase(table.reading.doubts.begin());
        sum_up(table.reading); // Another sheet or encoding may be the way out.
        const char* way_out = doubt.message.is(reason::may_hold_weights) ? ", or else --no-weights" : "";
        reject(reason::about(file.string(), doubt.message.text() + flags_for(doubt) + way_out));
    }
    sum_up(table.reading);
    const RollReport report = check_roll(file, definition, table.mapping, in.progress());
    Roll roll = read_roll(file, definition, table.mapping, report, in.progress());
    if (const std::optional<std::size_t>& column = table.mapping.weight) {
        for (const Message& caution :
             cautions_about_weights(column_title(table.reading, *column), {report.voters, report.total_weight})) {
            warn(caution.text() + " (--no-weights).");
        }
    }
    return {std::move(roll), std::move(table)};
}

} // namespace ciphertally::cli
