#include "app/cli/browsing/show_command.hpp"

#include "app/cli/terminal.hpp"
#include "app/election/inspection/inspection.hpp"
#include "app/text/numbers.hpp"
#include "app/text/reasons/inspection.hpp"

namespace ciphertally::cli {
namespace {

void print_outline(std::span<const EntryRun> outline) {
    std::vector<Row> rows = {{"From", "To", "Entries", "Kind"}};
    for (const EntryRun& run : outline) {
        rows.push_back({std::to_string(run.first), std::to_string(run.last), with_commas(run.last - run.first + 1),
                        std::string(run.kind)});
    }
    print_table(rows, "rrrl");
}

void print_entry(const InspectedEntry& entry) {
    print_line("Entry " + std::to_string(entry.position) + ": " + entry.kind);
    for (const EntrySection& section : entry.sections) {
        print_line();
        print_line(section.title);
        for (const EntryField& field : section.fields) {
            print_line("  " + field.label + ": " + field.value);
            if (field.fault) {
                print_line("      ! " + field.fault->sentence());
            } else if (!field.meaning.empty()) {
                print_line("      " + field.meaning);
            }
        }
    }
}

Exit show_entries(const Invocation& in) {
    const std::uint64_t position = in.number("--entry");
    const BoardLines lines(in.path("BOARD"), in.progress());
    if (position == 0) {
        const std::vector<EntryRun> outline = outline_of(lines);
        in.has("--json") ? print_exactly(outline_json(outline)) : print_outline(outline);
    } else {
        const InspectedEntry entry = inspect(lines, position);
        in.has("--json") ? print_exactly(entry_json(entry)) : print_entry(entry);
        if (const auto fault = entry.first_fault()) {
            warn(fault->sentence());
        }
    }
    note(reason::only_decoded().sentence());
    return Exit::done;
}

} // namespace

std::vector<Command> browsing_commands() {
    return {{"show",
             "List a board's entries, or decode one into its fields; it verifies nothing",
             "show board.jsonl --entry 12",
             {board_argument(), {"--entry", "N", "The entry to decode, from 1"}, json_argument()},
             show_entries}};
}

} // namespace ciphertally::cli
