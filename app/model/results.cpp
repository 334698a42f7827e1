#include "app/model/results.hpp"

#include "app/model/method.hpp"
#include "app/text/reasons/model.hpp"
#include "app/text/words.hpp"

#include <fmt/core.h>

namespace ciphertally {
namespace {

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

Message ContestResult::outcome() const {
    const std::vector<std::string> leaders = names_of(*this, Placing::leads);
    const std::vector<std::string> tied = names_of(*this, Placing::tied);
    const Message lead = leaders.size() == 1 ? reason::one_leads(leaders) : reason::several_lead(leaders);
    if (tied.empty()) {
        return leaders.empty() ? reason::no_votes() : lead;
    }
    if (!leaders.empty()) {
        return reason::lead_and_tie(lead, tied, seats - leaders.size());
    }
    return seats == 1 ? reason::tied_for_lead(tied) : reason::tied_for_seats(tied, seats);
}

Results results_of(const Definition& definition, const Totals& totals, std::span<const Electorate> eligible,
                   std::span<const Electorate> voted) {
    const std::vector<Electorate> eligible_in = by_contest(definition, eligible);
    const std::vector<Electorate> voted_in = by_contest(definition, voted);
    Results results{definition.title, {}, sum_of(eligible), sum_of(voted)};
    auto of_options = totals.options.begin();
    auto of_others = totals.blanks.begin();
    for (std::size_t i = 0; i < definition.contests.size(); ++i) {
        const Contest& contest = definition.contests[i];
        const auto method = method_of(contest);
        std::vector<std::uint64_t> digits(method->encoding().digits.size());
        for (std::size_t digit = 0; digit < digits.size(); ++digit) {
            digits[digit] = digit < contest.options.size() ? *of_options++ : *of_others++;
        }
        const ContestOutcome outcome = method->outcome(digits, voted_in[i].weight);
        ContestResult& result = results.contests.emplace_back(
            ContestResult{contest.name, contest.seats, {}, outcome.blanks, eligible_in[i], voted_in[i]});
        for (std::size_t option = 0; option < contest.options.size(); ++option) {
            result.options.push_back({contest.options[option], digits[option], outcome.placings[option]});
        }
    }
    return results;
}

std::string turnout_text(const Electorate& voted, const Electorate& eligible) {
    const auto share = [](std::uint64_t part, std::uint64_t whole) {
        const std::uint64_t tenths = whole == 0 ? 0 : 1000 * part / whole;
        return fmt::format(" ({}.{}%)", tenths / 10, tenths % 10);
    };
    std::string text =
        with_commas(voted.voters) + " of " + counted(eligible.voters, "voter") + share(voted.voters, eligible.voters);
    if (eligible.weight != eligible.voters) {
        text += ", with weight " + with_commas(voted.weight) + " of " + with_commas(eligible.weight) +
                share(voted.weight, eligible.weight);
    }
    return text;
}

} // namespace ciphertally
