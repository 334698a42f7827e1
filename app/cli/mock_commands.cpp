#include "app/cli/reading/reading_views.hpp"
#include "app/cli/terminal.hpp"
#include "app/cli/views.hpp"
#include "app/election/mock/mock.hpp"
#include "app/election/reports/working_blocks.hpp"
#include "app/model/cautions.hpp"

#include <fmt/core.h>

namespace ciphertally::cli {
namespace {

MockVotes votes_for(const Invocation& in) {
    std::vector<Method> methods;
    for (const std::string& name : in.texts("--method")) {
        if (const Method method = parse_method(name); std::ranges::count(methods, method) == 0) {
            methods.push_back(method);
        }
    }
    in.require_either("--votes", "--voters");
    if (in.has("--votes")) {
        require(!in.has("--options") && !in.has("--choose"), ErrorCode::invalid_input,
                "--options and --choose go with --voters; a file of votes brings its own");
        return replayed_votes(in.path("--votes"), methods, reading_choices(in), in.progress());
    }
    require(reading_choices(in) == ReadingChoices{}, ErrorCode::invalid_input,
            "--column, --contest, --encoding and --sheet go with --votes");
    require(in.has("--options"), ErrorCode::invalid_input,
            "--voters needs --options, the number of options on the ballot");
    return made_up_votes(in.number("--voters"), in.number("--options"),
                         in.has("--choose") ? std::optional(in.number("--choose")) : std::nullopt, methods);
}

std::string timings(const StageSeconds& seconds) {
    std::string text = "Seconds:";
    for (std::size_t stage = 0; stage < seconds.size(); ++stage) {
        text += fmt::format("{} {} {:.1f}", stage == 0 ? "" : ",", name_of(static_cast<MockStage>(stage)),
                            seconds.at(stage));
    }
    return text + ".";
}

Exit mock(const Invocation& in) {
    MockOptions options{.choice = in.choice(), .overwrite = in.overwrite(), .version = in.version()};
    if (in.has("--trustees")) {
        options.trustees = parse_quorum(in.text("--trustees"));
    }
    const Path file = in.output("DB");
    MockVotes votes = votes_for(in);
    for (Contest& contest : votes.definition.contests) {
        contest.seats =
            static_cast<std::uint32_t>(std::min<std::uint64_t>(in.number("--seats", contest.seats), UINT32_MAX));
    }
    if (votes.reading) {
        sum_up(*votes.reading);
    }
    std::ranges::for_each(votes.warnings, warn);
    warn_of(disclosures_of(votes.definition));
    const MockReport report = run_mock(file, votes, options, in.progress());
    print_results(in, report.results, report.plain_totals);
    if (in.has("--method") && report.results.contests.size() > 1 && in.text("--format", "table") == "table") {
        print_blocks(side_by_side_blocks(report.results));
    }
    note(timings(report.seconds));
    if (report.audit.state.ceremony && report.audit.state.ceremony->joint() == nullptr) {
        note(
            "With this scheme the trustees hold a split key: it was made on one machine, and put together to decrypt.");
    }
    note(report.totals_match ? "The decrypted totals equal the plain count."
                             : "The decrypted totals DIFFER from the plain count.");
    note("Audit: " + report.audit.conclusion().sentence());
    return report.totals_match && report.audit.verdict == Verdict::valid ? Exit::done : Exit::refused;
}

} // namespace

std::vector<Command> mock_commands() {
    return {
        {"mock", "Play a whole election, audit it, and compare it with a plain count",
         "mock trial.db --voters 1000 --options 5 --trustees 3/5",
         with_reading_arguments(
             {election_argument(),
              {"--votes", "FILE", "Replay a table of ballots, a tabulator's export, or a Pabulib, PrefLib or BLT file"},
              {"--voters", "N", "Make up this many voters"},
              {"--options", "K", "The options on a made-up ballot"},
              {"--choose", "M", "How many of them each voter picks (default: 1), ranks or scores (default: any)"},
              {"--method", "NAME", "Count by schulze, borda, irv, star, budget or points; repeat it to compare them",
               Argument::Count::any},
              {"--seats", "N", "How many options are elected"},
              scheme_argument(),
              security_argument(),
              {"--trustees", "T/N", "Play N trustees, of whom T decrypt (default: one key holder)"},
              version_argument(),
              format_argument(),
              contest_argument()}),
         mock}};
}

} // namespace ciphertally::cli
