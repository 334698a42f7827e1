#include "app/cli/command.hpp"
#include "app/cli/compare/comparison_views.hpp"
#include "app/cli/terminal.hpp"
#include "app/compare/bench.hpp"
#include "app/compare/papers.hpp"
#include "app/compare/reports.hpp"
#include "app/compare/search.hpp"
#include "app/text/words.hpp"

#include <charconv>

namespace ciphertally::cli {
namespace {

using Count = Argument::Count;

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

void forbid(const Invocation& in, std::initializer_list<std::string> options, const std::string& beside) {
    for (const std::string& option : options) {
        if (in.has(option)) {
            throw Error(ErrorCode::invalid_input, option + " does not go with " + beside);
        }
    }
}

std::vector<std::string> schemes_to_measure(const Invocation& in) {
    std::vector<std::string> names;
    for (const std::string& typed : in.texts("--scheme")) {
        if (typed == "all") {
            std::ranges::transform(catalogue(), std::back_inserter(names), &CatalogueEntry::name);
        } else {
            names.push_back(typed);
        }
    }
    if (in.has("--scheme")) {
        return names;
    }
    return in.has("--search") ? std::vector<std::string>{"cl-basic"} : one_of_each_family();
}

std::vector<Trial> chosen_trials(const Invocation& in) {
    require(!in.has("--slow"), ErrorCode::invalid_input, "--slow goes with --paper; without it, give --security");
    Comparison comparison{.schemes = schemes_to_measure(in),
                          .options = in.number("--options", default_ballot_options),
                          .voters = in.number("--voters", trial_voters)};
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

void show(const Invocation& in, const Run& run) {
    const std::string format = in.has("--json") ? "json" : in.text("--format", "table");
    if (format == "table") {
        print_run(run);
    } else {
        print_exactly(format == "csv" ? to_csv(run) : measurements_to_json(run));
    }
    for (const Winner& winner : in.has("--search") ? winners_of(run) : std::vector<Winner>()) {
        (format == "table" ? print_paragraph : note)(winner.message().sentence());
    }
    note_omissions(run);
}

Exit bench(const Invocation& in) {
    if (in.has("--json") && in.text("--format", "json") != "json") {
        forbid(in, {"--json"}, "--format " + in.text("--format"));
    }
    if (in.has("--load")) {
        forbid(in,
               {"--scheme", "--security", "--operation", "--message-bits", "--options", "--voters", "--seconds",
                "--paper", "--slow", "--save"},
               "--load, which measures nothing");
        show(in, read_run(in.path("--load")));
        return Exit::done;
    }
    std::vector<Trial> trials = in.has("--paper") ? paper_trials(in) : chosen_trials(in);
    if (in.has("--search")) {
        trials = with_rivals(trials, in.text("--search") == "all" ? SearchExtent::all : SearchExtent::likely);
    }
    std::optional<NewFile> saved; // Opened first, so that a wrong path does not cost hours of measuring.
    if (in.has("--save")) {
        saved.emplace(in.output("--save"), in.overwrite());
    }

    Run run{this_machine(), in.text("--paper")};
    const BenchOptions options{trial_seconds(in), [&](const Measurement& one) { run.measurements.push_back(one); },
                               [&](const Omission& one) { run.omissions.push_back(one); }};
    const auto deliver = [&] {
        show(in, run);
        if (saved) {
            saved->write(to_saved_run(run));
            saved->commit();
        }
    };
    try {
        (void)run_trials(trials, options, in.progress());
    } catch (const std::exception&) {
        if (!run.measurements.empty()) {
            deliver();
            note("These are only " + with_commas(run.measurements.size()) + " of " + counted(trials.size(), "trial") +
                 ".");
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
          {"--paper", "NAME", "Rerun this paper's experiment, beside its published figures", Count::optional,
           paper_names},
          {"--slow", "", "Include the paper's slow levels, which can take hours"},
          {"--search",
           "WHICH",
           "Find the conductor paper's fastest variant, primes and power, among the likely ones or all",
           Count::optional,
           {"likely", "all"}},
          {"--save", "FILE", "Also save the run, for --load or the window"},
          {"--load", "FILE", "Show a saved run, and measure nothing"},
          format_argument(),
          json_argument()},
         bench},
    };
}

} // namespace ciphertally::cli
