#include "app/election/authority.hpp"
#include "app/text/words.hpp"

#include <set>

// Totals are public, and no encryption hides what can be worked out from them.

namespace ciphertally {
namespace {

/// Fewer voters than this hide poorly behind each other.
constexpr std::uint64_t crowd = 5;
constexpr std::size_t most_named = 3;

/// `"A"`, `"A" and "B"`, or `"A", "B", "C" and 4 more`.
std::string some_of(std::vector<std::string> names) {
    if (names.size() > most_named) {
        const std::size_t rest = names.size() - most_named;
        names.resize(most_named);
        names.push_back(with_commas(rest) + " more");
    }
    return listed(names);
}

std::vector<std::string> small_contests(const Definition& definition, std::span<const Electorate> by_style) {
    const std::vector<Electorate> sizes = by_contest(definition, by_style);
    std::vector<std::string> names;
    for (std::size_t i = 0; i < sizes.size(); ++i) {
        if (sizes[i].voters > 0 && sizes[i].voters < crowd) {
            names.push_back(in_quotes(definition.contests[i].name) + " (" + counted(sizes[i].voters, "voter") + ")");
        }
    }
    return names;
}

/// The weights that only one voter holds among those of some contest, where others hold different ones.
std::vector<std::string> lone_weights(const Definition& definition, const std::vector<VoterClass>& classes) {
    std::vector<std::map<std::uint64_t, std::uint64_t>> holders(definition.contests.size());
    for (const VoterClass& voters : classes) {
        for (const std::size_t contest : contests_of(definition, voters.style)) {
            holders[contest][voters.weight] += voters.voters;
        }
    }
    std::set<std::uint64_t, std::greater<>> lone;
    for (const auto& contest : holders) {
        for (const auto& [weight, count] : contest) {
            if (count == 1 && contest.size() > 1) {
                lone.insert(weight);
            }
        }
    }
    std::vector<std::string> weights(lone.size());
    std::ranges::transform(lone, weights.begin(), [](std::uint64_t weight) { return std::to_string(weight); });
    return weights;
}

std::vector<std::string> unused_styles(const Plan& plan) {
    std::vector<std::string> names;
    for (std::size_t i = 0; i < plan.definition().styles.size(); ++i) {
        if (plan.by_style()[i].voters == 0) {
            names.push_back(in_quotes(plan.definition().styles[i].name));
        }
    }
    return names;
}

} // namespace

std::vector<std::string> exposure_warnings(const ElectionFile& election) {
    const Plan& plan = *election.state().plan;
    std::vector<std::string> warnings;
    if (const auto unused = unused_styles(plan); !unused.empty()) {
        warnings.push_back((unused.size() == 1 ? "No voter has the ballot style " : "No voter has the ballot styles ") +
                           some_of(unused) + ". Only a roll gives voters different styles.");
    }
    if (const auto small = small_contests(plan.definition(), plan.by_style()); !small.empty()) {
        warnings.push_back("So few can vote on " + some_of(small) + " that the totals may expose their votes.");
    }
    if (plan.electorate().weight > plan.electorate().voters) {
        if (const auto lone = lone_weights(plan.definition(), election.board().voter_classes(false)); !lone.empty()) {
            warnings.push_back(
                (lone.size() == 1 ? "Only one voter has the weight " : "Only one voter each has the weights ") +
                some_of(lone) + ". A distinctive weight can show in the totals and expose that voter's vote.");
        }
    }
    return warnings;
}

std::vector<std::string> few_ballots_warnings(const ElectionState& state) {
    const auto small = small_contests(state.plan->definition(), state.turnout.by_style);
    if (small.empty()) {
        return {};
    }
    return {"So few voted on " + some_of(small) + " that decrypting the totals may expose their votes."};
}

} // namespace ciphertally
