#include "app/cli/reading/reading_views.hpp"
#include "app/cli/terminal.hpp"
#include "app/import/dry_run/dry_run.hpp"
#include "app/model/method.hpp"
#include "app/text/reasons/reading.hpp"
#include "app/text/words.hpp"

#include <nlohmann/json.hpp>

namespace ciphertally::cli {
namespace {

using ReadingJson = nlohmann::ordered_json;

std::uint64_t ballots_in(const CastVotes& votes) {
    std::uint64_t ballots = 0;
    for (const CastBallot& ballot : votes.ballots) {
        ballots += ballot.count;
    }
    return ballots;
}

bool is_ranked(const Contest& contest) {
    return contest.method == Method::schulze || contest.method == Method::borda || contest.method == Method::irv;
}

/// For each option of each contest, the sum of its marks, or in a ranked contest its first ranks.
std::vector<std::vector<std::uint64_t>> sums_in(const CastVotes& votes) {
    const std::vector<Contest>& contests = votes.definition.contests;
    std::vector<std::vector<std::uint64_t>> sums(contests.size());
    std::ranges::transform(contests, sums.begin(),
                           [](const Contest& contest) { return std::vector<std::uint64_t>(contest.options.size()); });
    for (const CastBallot& ballot : votes.ballots) {
        for (const auto& [contest, option, mark] : ballot.marks) {
            sums[contest][option] += is_ranked(contests[contest]) && mark > 1 ? 0 : mark * ballot.count;
        }
    }
    return sums;
}

ReadingJson json_of(const CastVotes& votes) {
    ReadingJson contests = ReadingJson::array();
    const auto sums = sums_in(votes);
    for (const Contest& contest : votes.definition.contests) {
        contests.push_back({{"name", contest.name},
                            {"method", name_of(contest.method)},
                            {"options", contest.options},
                            {"totals", sums[contests.size()]}});
    }
    return {{"ballots", ballots_in(votes)}, {"contests", contests}, {"warnings", votes.warnings}};
}

ReadingJson json_of(const DryRun& run) {
    const Reading& reading = run.reading;
    ReadingJson json = {{"version", 1},
                        {"kind", reading.kind == FileKind::roll ? "roll" : "votes"},
                        {"format", reading.format},
                        {"encoding", reading.encoding},
                        {"encoding_assumed", reading.encoding_assumed},
                        {"sheet", reading.sheet},
                        {"other_sheets", reading.other_sheets},
                        {"header_rows", reading.header_rows},
                        {"columns", ReadingJson::array()},
                        {"doubts", ReadingJson::array()},
                        {"refusal", run.refusal}};
    for (const ColumnReading& column : reading.columns) {
        json["columns"].push_back({{"heading", column.heading},
                                   {"role", names_of(column.role).word},
                                   {"contest", column.contest},
                                   {"option", column.option},
                                   {"why", column.why}});
    }
    for (const Doubt& doubt : reading.doubts) {
        json["doubts"].push_back(doubt_text(doubt));
    }
    if (run.votes) {
        json.update(json_of(*run.votes));
    } else if (run.roll) {
        json.update({{"voters", run.roll->voters}, {"weight", run.roll->total_weight}});
    }
    return json;
}

void print_origin(const Reading& reading) {
    std::vector<Row> facts = {{"Read as", reading.kind == FileKind::roll ? "a roll (or choose --as votes)"
                                                                         : "cast votes (or choose --as roll)"},
                              {"Format", reading.format}};
    if (!reading.encoding.empty()) {
        facts.push_back({"Encoding", reading.encoding + (reading.encoding_assumed ? " (assumed)" : "")});
    }
    if (!reading.sheet.empty()) {
        facts.push_back(
            {"Sheet",
             reading.sheet + (reading.other_sheets.empty() ? "" : " (not " + listed(reading.other_sheets) + ")")});
    }
    if (!reading.columns.empty()) {
        facts.push_back(
            {"Header", reading.header_rows.empty() ? "none" : reason::rows_numbered(reading.header_rows).text()});
    }
    print_table(facts, "ll");
}

void print_columns(const Reading& reading) {
    std::vector<Row> rows = {{"#", "Heading", "First value", "Role", "Taken for"}};
    for (std::size_t i = 0; i < reading.columns.size(); ++i) {
        const ColumnReading& column = reading.columns[i];
        const auto first =
            std::ranges::find_if(reading.rows, [&](const PreviewRow& row) { return !row.cells[i].empty(); });
        std::string meaning(names_of(column.role).label);
        meaning += column.contest.empty() || column.contest == column.heading ? "" : " in " + in_quotes(column.contest);
        meaning += column.option.empty() || column.option == column.heading ? "" : " for " + in_quotes(column.option);
        meaning += column.why.empty() ? "" : ": " + column.why;
        rows.push_back({std::to_string(i + 1), in_quotes(column.heading),
                        first == reading.rows.end() ? "" : in_quotes(first->cells[i]),
                        std::string(names_of(column.role).word), meaning});
    }
    std::string roles;
    for (const RoleNames& names : roles_in(reading.kind)) {
        roles += (roles.empty() ? "" : ", ") + std::string(names.word);
    }
    print_line();
    print_table(rows, "rllll");
    print_line();
    print_paragraph("To change a role, give --column HEADING=ROLE or --column NUMBER=ROLE. The roles are " + roles +
                    ".");
}

void print_sums(const CastVotes& votes) {
    print_line();
    print_line(counted(ballots_in(votes), "ballot") + ", added up in the clear:");
    const auto sums = sums_in(votes);
    for (std::size_t i = 0; i < sums.size(); ++i) {
        const Contest& contest = votes.definition.contests[i];
        std::vector<Row> rows(sums[i].size());
        for (std::size_t j = 0; j < rows.size(); ++j) {
            rows[j] = {contest.options[j], with_commas(sums[i][j])};
        }
        print_line(contest.name + (is_ranked(contest) ? " (first ranks)" : ""));
        print_table(rows, "lr", "  ");
    }
}

void print_dry_run(const DryRun& run) {
    print_origin(run.reading);
    if (!run.reading.columns.empty()) {
        print_columns(run.reading);
    }
    if (run.votes) {
        print_sums(*run.votes);
        std::ranges::for_each(run.votes->warnings, warn);
    } else if (run.roll) {
        print_line();
        print_line(counted(run.roll->voters, "voter") + ", with the weight " + with_commas(run.roll->total_weight) +
                   " in all.");
    }
    for (const Doubt& doubt : run.reading.doubts) {
        warn(doubt_text(doubt));
    }
}

Exit inspect(const Invocation& in) {
    const auto kind = in.has("--as") ? std::optional(in.text("--as") == "roll" ? FileKind::roll : FileKind::cast_votes)
                                     : std::nullopt;
    const auto method = in.has("--method") ? std::optional(parse_method(in.text("--method"))) : std::nullopt;
    const DryRun run = dry_run_of(in.path("FILE"), kind, reading_choices(in), method, in.progress());
    if (in.has("--json")) {
        print_exactly(json_of(run).dump(2, ' ', true, ReadingJson::error_handler_t::replace) + "\n");
    } else {
        print_dry_run(run);
    }
    if (!run.refusal.empty()) {
        reject(reason::verbatim(run.refusal));
    }
    return Exit::done;
}

} // namespace

std::vector<Command> inspect_commands() {
    return {{"inspect", "Show how a roll or a file of cast votes is read, column by column",
             "inspect ballots.csv --column precinct=ignore --column 3-7=rank",
             with_reading_arguments({{"FILE", "FILE", "The roll, or the cast votes", Argument::Count::required},
                                     {"--as",
                                      "KIND",
                                      "What the file is (default: what its columns suggest)",
                                      Argument::Count::optional,
                                      {"roll", "votes"}},
                                     {"--method", "NAME", "Read cast votes as mock does for this method"},
                                     contest_argument(),
                                     json_argument()}),
             inspect}};
}

} // namespace ciphertally::cli
