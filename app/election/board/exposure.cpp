#include "app/election/board/exposure.hpp"

#include "app/text/reasons/board.hpp"

#include <set>

namespace ciphertally {
namespace {

/// Fewer voters than this hide poorly behind each other.
constexpr std::uint64_t crowd = 5;
constexpr std::size_t most_named = 3;

Messages some_of(Messages items) {
    if (items.size() > most_named) {
        const std::size_t rest = items.size() - most_named;
        items.erase(items.begin() + most_named, items.end());
        items.push_back(reason::so_many_more(rest));
    }
    return items;
}

Messages small_contests(const Definition& definition, std::span<const Electorate> by_style) {
    const std::vector<Electorate> sizes = by_contest(definition, by_style);
    Messages contests;
    for (std::size_t i = 0; i < sizes.size(); ++i) {
        if (sizes[i].voters > 0 && sizes[i].voters < crowd) {
            contests.push_back(reason::contest_with_voters(definition.contests[i].name, sizes[i].voters));
        }
    }
    return contests;
}

/// The weights that only one voter holds among those of some contest, where others hold different ones.
Messages lone_weights(const Definition& definition, const std::vector<VoterClass>& classes) {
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
    Messages weights;
    for (const std::uint64_t weight : lone) {
        weights.push_back(reason::weight(weight));
    }
    return weights;
}

Messages unused_styles(const Plan& plan, std::span<const Electorate> by_style) {
    Messages names;
    for (std::size_t i = 0; i < plan.definition().styles.size(); ++i) {
        if (by_style[i].voters == 0) {
            names.push_back(reason::name(plan.definition().styles[i].name));
        }
    }
    return names;
}

} // namespace

CountedBallots counted_ballots(const ElectionFile& election) {
    const BoardFile& board = election.board();
    return {board.voter_classes(true), board.ballot_count() - board.voted_count(), board.revoter_count(),
            election.state().amendments.summed(election.roll())};
}

Messages exposure_warnings(const ElectionFile& election) {
    const Plan& plan = *election.state().plan;
    const std::vector<Electorate>& by_style = election.state().amendments.eligible();
    Messages warnings;
    if (const Messages unused = unused_styles(plan, by_style); !unused.empty()) {
        warnings.push_back((unused.size() == 1 ? reason::unused_style : reason::unused_styles)(some_of(unused)));
    }
    if (const Messages small = small_contests(plan.definition(), by_style); !small.empty()) {
        warnings.push_back(reason::few_can_vote(some_of(small)));
    }
    if (sum_of(by_style).weight > sum_of(by_style).voters) {
        if (const Messages lone = lone_weights(plan.definition(), election.board().voter_classes(false));
            !lone.empty()) {
            warnings.push_back((lone.size() == 1 ? reason::lone_weight : reason::lone_weights)(some_of(lone)));
        }
    }
    return warnings;
}

Messages decryption_warnings(const ElectionState& state, const CountedBallots& counted) {
    const Definition& definition = state.plan->definition();
    std::vector<Electorate> by_style(style_count(definition));
    for (const VoterClass& voted : counted.voters) {
        by_style.at(voted.style) += {voted.voters, voted.voters * voted.weight};
    }
    Messages warnings;
    if (const Messages small = small_contests(definition, by_style); !small.empty()) {
        warnings.push_back(reason::few_voted(some_of(small)));
    }
    if (const Messages lone = lone_weights(definition, counted.voters); !lone.empty()) {
        warnings.push_back(
            (lone.size() == 1 ? reason::lone_counted_weight : reason::lone_counted_weights)(some_of(lone)));
    }
    if (counted.replaced > 0) {
        warnings.push_back(reason::ballots_replaced(counted.replaced, counted.replaced == 1 ? "was" : "were",
                                                    counted.revoters, sum_of(by_style).voters));
    }
    std::ranges::copy(counted.new_codes.account(state.turnout()), std::back_inserter(warnings));
    return warnings;
}

Messages privacy_warnings(const Path& file) {
    if (is_private(file)) {
        return {};
    }
    return {reason::not_private(file.string())};
}

} // namespace ciphertally
