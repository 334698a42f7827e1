#include "app/election/results.hpp"

#include "app/text/words.hpp"

namespace ciphertally {
namespace {

void place(ContestResult& contest) {
    for (OptionResult& option : contest.options) {
        const auto count = [&](auto compare) {
            return static_cast<std::size_t>(std::ranges::count_if(
                contest.options, [&](const OptionResult& other) { return compare(other.total, option.total); }));
        };
        if (option.total > 0 && count(std::greater()) < contest.seats) {
            option.placing = count(std::greater_equal()) <= contest.seats ? Placing::leads : Placing::tied;
        }
    }
}

std::vector<std::string> names_of(const ContestResult& contest, Placing placing) {
    std::vector<OptionResult> ranked = contest.options;
    std::ranges::stable_sort(ranked, std::greater(), &OptionResult::total);
    std::vector<std::string> names;
    for (const OptionResult& option : ranked) {
        if (option.placing == placing) {
            // "263 leads" would read as a count.
            const bool is_number = option.name.find_first_not_of("0123456789") == std::string::npos;
            names.push_back(is_number ? "No. " + option.name : option.name);
        }
    }
    return names;
}

} // namespace

std::string ContestResult::outcome() const {
    const std::vector<std::string> leaders = names_of(*this, Placing::leads);
    const std::vector<std::string> tied = names_of(*this, Placing::tied);
    std::string text = leaders.empty() ? "" : listed(leaders) + (leaders.size() == 1 ? " leads." : " lead.");
    if (!tied.empty()) {
        const std::size_t left = seats - leaders.size();
        text += (text.empty() ? "" : " ") + listed(tied) + " are tied for " +
                (seats == 1 ? "the lead" : counted(left, leaders.empty() ? "seat" : "remaining seat")) + ".";
    }
    return text.empty() ? "No option got a vote." : text;
}

Results results_of(const ElectionState& state) {
    state.require_phase(Phase::finished, "show the result");
    require(state.totals.has_value(), ErrorCode::refused, "the tally's decryption does not hold");
    const Definition& definition = state.plan->definition();
    const std::vector<Electorate> eligible = by_contest(definition, state.plan->by_style());
    const std::vector<Electorate> voted = by_contest(definition, state.turnout.by_style);
    Results results{definition.title, state.fingerprint, state.plan->electorate(), sum_of(state.turnout.by_style)};
    auto total = state.totals->options.begin();
    auto blanks = state.totals->blanks.begin();
    for (std::size_t i = 0; i < definition.contests.size(); ++i) {
        const Contest& contest = definition.contests[i];
        ContestResult& result =
            results.contests.emplace_back(ContestResult{contest.name, contest.seats, {}, {}, eligible[i], voted[i]});
        std::uint64_t marks = 0;
        for (const std::string& option : contest.options) {
            marks += *total;
            result.options.push_back({option, *total++});
        }
        if (contest.blank) {
            result.blanks = *blanks++;
        } else if (contest.min > 0) {
            result.blanks = 0;
        } else if (contest.max == 1) {
            result.blanks = voted[i].weight - std::min(marks, voted[i].weight);
        }
        place(result);
    }
    return results;
}

std::string turnout_text(const Electorate& voted, const Electorate& eligible) {
    const auto share = [](std::uint64_t part, std::uint64_t whole) {
        const std::uint64_t tenths = whole == 0 ? 0 : 1000 * part / whole;
        return " (" + std::to_string(tenths / 10) + "." + std::to_string(tenths % 10) + "%)";
    };
    std::string text =
        with_commas(voted.voters) + " of " + counted(eligible.voters, "voter") + share(voted.voters, eligible.voters);
    if (eligible.weight != eligible.voters) {
        text += ", with weight " + with_commas(voted.weight) + " of " + with_commas(eligible.weight) +
                share(voted.weight, eligible.weight);
    }
    return text;
}

std::string results_csv(const Results& results) {
    std::string csv = "contest,option,total\n";
    for (const ContestResult& contest : results.contests) {
        for (const OptionResult& option : contest.options) {
            csv += csv_cell(contest.name) + "," + csv_cell(option.name) + "," + std::to_string(option.total) + "\n";
        }
    }
    return csv;
}

} // namespace ciphertally
