#include "app/cli/compare/comparison_arguments.hpp"
#include "app/cli/compare/comparison_views.hpp"
#include "app/cli/terminal.hpp"
#include "app/compare/figures/sweep_figures.hpp"
#include "app/compare/reports.hpp"

namespace ciphertally::cli {
namespace {

Exit sweep_elections(const Invocation& in) {
    const std::string format = table_format(in);
    const bool by_options = in.text("--against") == "options";
    forbid(in, {by_options ? "--options" : "--voters"}, "a sweep that varies it");
    SweepRequest request{.swept = by_options ? Swept::options : Swept::voters,
                         .voters = in.number("--voters", trial_voters),
                         .options = in.number("--options", default_ballot_options),
                         .with_times = in.has("--times")};
    for (const std::string& scheme : schemes_to_measure(in)) {
        request.choices.push_back(parse_choice(scheme, in.number("--security", default_security)));
    }
    const auto plotted = std::ranges::find(quantities, in.text("--quantity"), &QuantityWords::name);
    if (plotted != quantities.end()) {
        require(format != "json", ErrorCode::invalid_input,
                "--quantity does not go with JSON, which holds every quantity");
        request.with_times = plotted->quantity == Quantity::time;
    }
    const Sweep result = sweep(request, in.progress());
    if (format == "json") {
        print_exactly(sweep_json(result));
    } else {
        print_figure_table(
            plotted == quantities.end() ? table_of(result) : table_of(figure_of(result, plotted->quantity)), format);
    }
    if (format == "json" || format == "csv") {
        warn_of(result.gaps);
    }
    return Exit::done;
}

} // namespace

Command sweep_command() {
    std::vector<std::string> names(quantities.size());
    std::ranges::transform(quantities, names.begin(), &QuantityWords::name);
    return {"sweep",
            "Show how keys, ballots and records grow with the voters or the options",
            "sweep --scheme cl-hsm --scheme paillier --options 50 --quantity ciphertext",
            {{"--scheme", "S", "A scheme with any options, or all; may be repeated (default: one of each family)",
              Argument::Count::any},
             security_argument(),
             {"--against", "WHAT", "What to vary (default: voters)", Argument::Count::optional, {"voters", "options"}},
             {"--options", "K", "The options on a ballot, while voters vary (default: 10)"},
             {"--voters", "N", "The voters, while options vary (default: 10000)"},
             {"--times", "", "Also estimate each election's time on this machine"},
             {"--quantity", "Q", "Show only this, with the crossovers of its curves", Argument::Count::optional, names},
             table_format_argument(),
             json_argument()},
            sweep_elections};
}

} // namespace ciphertally::cli
