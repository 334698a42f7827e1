#include "app/cli/command.hpp"
#include "app/cli/compare/comparison_arguments.hpp"
#include "app/cli/compare/comparison_views.hpp"
#include "app/cli/terminal.hpp"
#include "app/compare/bench.hpp"
#include "app/compare/figures/run_figures.hpp"
#include "app/compare/figures/tables.hpp"
#include "app/compare/papers.hpp"
#include "app/compare/reports.hpp"
#include "app/compare/search.hpp"
#include "app/text/reasons/comparison.hpp"
#include "app/text/words.hpp"

#include <charconv>

namespace ciphertally::cli {
namespace {

using Count = Argument::Count;

/// As many messages as the conductor paper timed. Larger tables would take most of a search's time.
constexpr std::uint64_t search_voters = 1000;

Exit schemes(const Invocation& in) {
    std::vector<Listing> listings = list_schemes();
    if (in.has("NAME")) {
        const std::string name = parse_choice(in.text("NAME")).name;
        std::erase_if(listings, [&](const Listing& listing) { return listing.entry->name != name; });
    }
    if (in.has("--json")) {
        print_exactly(listings_json(listings));
    } else if (in.has("NAME")) {
        print_listing(listings.front());
    } else {
        print_listings(listings);
    }
    return Exit::done;
}

/// The numbers of an option that may be repeated, or hold a list with commas.
std::vector<std::size_t> number_list(const Invocation& in, const std::string& name) {
    std::vector<std::string> pieces;
    for (const std::string& typed : in.texts(name)) {
        for (std::size_t start = 0; start <= typed.size(); start += pieces.back().size() + 1) {
            pieces.push_back(typed.substr(start, typed.find(',', start) - start));
        }
    }
    const std::vector<std::uint64_t> numbers = Invocation({{name, pieces}}, in.progress()).numbers(name);
    return {numbers.begin(), numbers.end()};
}

std::vector<Trial> chosen_trials(const Invocation& in) {
    require(!in.has("--slow"), ErrorCode::invalid_input, "--slow goes with --paper; without it, give --security");
    Comparison comparison{.schemes = schemes_to_measure(in),
                          .options = in.number("--options", default_ballot_options),
                          .voters = in.number("--voters", in.has("--search") ? search_voters : trial_voters)};
    if (in.has("--security")) {
        comparison.levels = number_list(in, "--security");
    }
    if (in.has("--message-bits")) {
        comparison.message_bits = number_list(in, "--message-bits");
    }
    if (in.has("--operation")) {
        comparison.operations.clear();
        std::ranges::transform(in.texts("--operation"), std::back_inserter(comparison.operations), parse_operation);
    } else if (in.has("--search")) {
        comparison.operations = {Operation::encrypt_one, Operation::decrypt_one};
    }
    return trials_of(comparison);
}

std::vector<Trial> paper_trials(const Invocation& in) {
    forbid(in, {"--scheme", "--message-bits", "--options", "--voters"}, "--paper, which sets its own experiment");
    const Paper& paper = paper_named(in.text("--paper"));
    std::vector<std::size_t> levels = in.has("--security") ? number_list(in, "--security") : paper.quick_levels;
    if (in.has("--slow")) {
        forbid(in, {"--security"}, "--slow, which runs every level");
        levels.insert(levels.end(), paper.slow_levels.begin(), paper.slow_levels.end());
    }
    std::vector<Trial> trials = trials_of(paper, levels);
    if (in.has("--operation")) {
        std::vector<std::string> offered;
        std::erase_if(trials, [&](const Trial& trial) {
            const std::string name(name_of(trial.operation));
            if (std::ranges::count(offered, name) == 0) {
                offered.push_back(name);
            }
            return std::ranges::count(in.texts("--operation"), name) == 0;
        });
        if (trials.empty()) {
            throw Error(ErrorCode::invalid_input, "the experiment of " + paper.name + " has only " + listed(offered));
        }
    }
    return trials;
}

double trial_seconds(const Invocation& in) {
    const std::string typed = in.text("--seconds");
    double seconds = default_trial_seconds;
    const auto [end, error] = std::from_chars(typed.data(), typed.data() + typed.size(), seconds);
    if (in.has("--seconds") && (error != std::errc() || end != typed.data() + typed.size())) {
        throw Error(ErrorCode::invalid_input, "--seconds takes a number such as 0.5, not " + in_quotes(typed));
    }
    return seconds;
}

/// The points of the curves that --against asks for, with their crossovers.
void show_curves(const Invocation& in, std::span<const Run> runs) {
    const Against against = in.text("--against") == "level" ? Against::security : Against::message_bits;
    std::vector<FigureTable> tables;
    Messages lack = {reason::nothing_measured()};
    for (const Operation operation : operations_in(runs)) {
        if (const Figure figure = curves_of(runs, operation, Speed::time, against); figure.series.empty()) {
            lack = figure.notes;
        } else {
            tables.push_back(table_of(figure));
        }
    }
    if (tables.empty()) {
        reject(lack.front());
    }
    for (const FigureTable& table : tables) {
        if (table_format(in) == "table") {
            print_line(table.title);
        }
        print_figure_table(table, table_format(in));
        print_line();
    }
}

void show(const Invocation& in, std::span<const Run> runs) {
    const std::string format = table_format(in);
    if (in.has("--against")) {
        show_curves(in, runs);
    } else if (format == "csv" || format == "json") {
        print_exactly(format == "csv" ? to_csv(runs) : measurements_to_json(runs));
    } else if (format == "table" && runs.size() == 1) {
        print_run(runs.front());
    } else {
        print_figure_table(times_table(runs), format);
        print_line();
        print_figure_table(sizes_table(runs), format);
    }
    for (const Run& run : runs) {
        for (const Winner& winner : in.has("--search") ? winners_of(run) : std::vector<Winner>()) {
            (format == "table" ? print_paragraph : note)(winner.message().sentence());
        }
        note_omissions(run);
    }
}

Exit show_saved(const Invocation& in) {
    forbid(in,
           {"--scheme", "--security", "--operation", "--message-bits", "--options", "--voters", "--seconds", "--rounds",
            "--paper", "--slow", "--save"},
           "--load, which measures nothing");
    std::vector<Run> runs;
    for (const Path& file : in.paths("--load")) {
        runs.push_back(read_run(file));
        runs.back().number = runs.size();
    }
    show(in, runs);
    return Exit::done;
}

Exit bench(const Invocation& in) {
    if (const std::string format = table_format(in); format == "csv" || format == "json") {
        forbid(in, {"--against"}, "CSV or JSON, which always hold every figure");
    }
    if (in.has("--load")) {
        return show_saved(in);
    }
    std::vector<Trial> trials = in.has("--paper") ? paper_trials(in) : chosen_trials(in);
    if (in.has("--search")) {
        trials = with_rivals(trials, in.text("--search") == "all" ? SearchExtent::all : SearchExtent::likely);
    }
    std::optional<NewFile> saved; // Opened first, so that a wrong path does not cost hours of measuring.
    if (in.has("--save")) {
        saved.emplace(in.output("--save"), in.overwrite());
    }

    Run run;
    const BenchOptions options{trial_seconds(in), in.number("--rounds", default_rounds),
                               [&](const Run& so_far) { run = so_far; }};
    const auto deliver = [&] {
        run.paper = in.text("--paper");
        if (saved) {
            saved->write(to_saved_run(run));
            saved->commit();
        }
        show(in, {&run, 1});
    };
    try {
        (void)run_trials(trials, options, in.progress());
    } catch (const std::exception&) {
        if (!run.measurements.empty()) {
            deliver();
            note("This run was cut short: it has " + with_commas(run.measurements.size()) + " of " +
                 counted(trials.size(), "trial") + ", and not all their rounds.");
        }
        throw;
    }
    deliver();
    return Exit::done;
}

} // namespace

std::vector<Command> compare_commands() {
    std::vector<std::string> operations;
    for (const Operation operation : all_operations()) {
        operations.emplace_back(name_of(operation));
    }
    std::vector<std::string> paper_names(papers().size());
    std::ranges::transform(papers(), paper_names.begin(), &Paper::name);
    return {
        {"schemes",
         "List the encryption schemes, or show one with its options",
         "schemes cl-basic",
         {{"NAME", "S", "The scheme to show"}, json_argument()},
         schemes},
        {"bench",
         "Measure schemes against each other, or rerun a paper's experiment",
         "bench --scheme cl-hsm --scheme paillier --security 112,128 --operation encrypt",
         {{"--scheme", "S", "A scheme with any options, or all; may be repeated (default: one of each family)",
           Count::any},
          {"--security", "N", "Security levels, repeated or with commas (default: 128)", Count::any},
          {"--operation", "OP", "May be repeated (default: keygen, encrypt, add, decrypt, ballot and verify)",
           Count::any, operations},
          {"--message-bits", "B", "Message sizes, repeated or with commas (default: 256, or what a scheme packs)",
           Count::any},
          {"--options", "K", "The options on a ballot (default: 10)"},
          {"--voters", "N", "The size of election that ballots and tables are made for (default: 10000)"},
          {"--seconds", "T", "How long to sample each figure (default: 0.3)"},
          {"--rounds", "R", "The rounds, in each of which every trial has a turn (default: 3)"},
          {"--paper", "NAME", "Rerun this paper's experiment, beside its published figures", Count::optional,
           paper_names},
          {"--slow", "", "Include the paper's slow levels, which can take hours"},
          {"--search",
           "WHICH",
           "Find the conductor paper's fastest variant, primes and power, among the likely ones or all",
           Count::optional,
           {"likely", "all"}},
          {"--save", "FILE", "Also save the run, for --load or the window"},
          {"--load", "FILE", "Show a saved run, and measure nothing; repeat it to set runs side by side", Count::any},
          {"--against",
           "WHAT",
           "Show times as curves against this, with their crossovers",
           Count::optional,
           {"level", "message-bits"}},
          table_format_argument(),
          json_argument()},
         bench},
        sweep_command(),
    };
}

} // namespace ciphertally::cli
