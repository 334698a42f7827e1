#include "app/cli/reading/reading_views.hpp"

#include "app/cli/terminal.hpp"
#include "app/text/reasons/files.hpp"
#include "app/text/words.hpp"

#include <algorithm>

namespace ciphertally::cli {
namespace {

std::string shell_word(std::string_view text) {
    std::string word = "'";
    for (const char byte : text) {
        word += byte == '\'' ? std::string("'\\''") : std::string(1, byte);
    }
    return word + "'";
}

std::string columns_with(const Reading& reading, Role role) {
    constexpr std::size_t most_shown = 12;
    std::vector<std::string> names;
    std::size_t count = 0;
    for (std::size_t i = 0; i < reading.columns.size(); ++i) {
        const ColumnReading& column = reading.columns[i];
        if (column.role == role && ++count <= most_shown) {
            names.push_back(column.heading.empty() ? "column " + std::to_string(i + 1) : in_quotes(column.heading));
        }
    }
    if (count > most_shown) {
        names.push_back(with_commas(count - most_shown) + " more");
    }
    return listed(names);
}

} // namespace

std::vector<Argument> with_reading_arguments(std::vector<Argument> arguments) {
    arguments.insert(
        arguments.end(),
        {{"--column", "COLUMN=ROLE", "Say what a column holds, by its heading or number; inspect FILE lists the roles",
          Argument::Count::any},
         {"--encoding", "NAME", "The file's code page, such as windows-1250, if it is not Unicode"},
         {"--sheet", "NAME", "The sheet of a workbook, by its name or number"}});
    return arguments;
}

Argument contest_argument() {
    return {"--contest", "NAME", "Take only this contest from the cast votes"};
}

ReadingChoices reading_choices(const Invocation& invocation) {
    ReadingChoices choices{invocation.text("--encoding"), invocation.text("--sheet")};
    std::ranges::transform(invocation.texts("--column"), std::back_inserter(choices.columns), parse_column_choice);
    choices.contest = invocation.text("--contest");
    return choices;
}

std::string flags_for(const Doubt& doubt) {
    if (doubt.message.is(reason::encoding_assumed)) {
        return ", as with --encoding windows-1250";
    }
    if (doubt.message.is(reason::sheets_passed_over)) {
        return ", with --sheet NAME";
    }
    std::string flags;
    for (const ColumnChoice& choice : doubt.other_reading) {
        flags += " --column " + shell_word(choice.column + "=" + std::string(names_of(choice.role).word) +
                                           (choice.contest.empty() ? "" : ":" + choice.contest));
    }
    return flags.empty() ? "" : ". For that, add" + flags;
}

std::string doubt_text(const Doubt& doubt) {
    return capitalised(doubt.message.text()) + flags_for(doubt) + (doubt.other_reading.empty() ? "." : "");
}

void sum_up(const Reading& reading) {
    note("Read as " + reading.format + (reading.sheet.empty() ? "" : ", sheet " + in_quotes(reading.sheet)) +
         (reading.encoding.empty() ? "" : ", in " + reading.encoding) +
         (reading.encoding_assumed ? " (assumed)." : "."));
    for (const RoleNames& names : roles_in(reading.kind)) {
        if (const std::string columns = columns_with(reading, names.role); !columns.empty()) {
            note("  " + std::string(names.label) + ": " + columns);
        }
    }
    for (const Doubt& doubt : reading.doubts) {
        warn(doubt_text(doubt));
    }
}

} // namespace ciphertally::cli
