#pragma once

#include "app/election/board/rules/layout.hpp"
#include "app/election/mock/mock_votes.hpp"

namespace ciphertally::testing {

/// With the options a, b, c and so on.
inline Contest contest_under(Method method, std::size_t options) {
    Contest contest{.name = "c"};
    for (std::size_t i = 0; i < options; ++i) {
        contest.options.emplace_back(1, static_cast<char>('a' + i));
    }
    return with_method(contest, method);
}

/// For nine voters.
inline Layout layout_under(Method method, std::size_t options) {
    return {{"t", false, {contest_under(method, options)}}, std::array{Electorate{9, 9}}, 4096};
}

/// Adds up the messages that the ballots would encrypt. The voters must all have style 0.
inline Results counted_in_the_clear(const MockVotes& votes) {
    const std::vector<Electorate> voters = electorate_of(votes.definition, votes.roll);
    const Layout layout(votes.definition, voters, 500);
    const BallotRelation& relation = layout.relation_of(0);
    std::map<Marks, std::uint64_t> weights;
    for (std::size_t voter = 0; voter < votes.roll.size(); ++voter) {
        weights[votes.marks_of(voter)] += votes.roll[voter].weight;
    }
    std::vector<Integer> sums(relation.plaintexts.size());
    for (const auto& [marks, weight] : weights) {
        const std::vector<Integer> bits = layout.bits_for(0, marks);
        for (std::size_t j = 0; j < sums.size(); ++j) {
            sums[j] += weight * relation.plaintexts[j].at(bits);
        }
    }
    return results_of(votes.definition, layout.totals_in(sums), voters, voters);
}

} // namespace ciphertally::testing
