#include "app/election/mock/mock_votes.hpp"

#include "app/model/limits.hpp"
#include "app/text/reasons/mock.hpp"

#include <cmath>
#include <numeric>

namespace ciphertally {
namespace {

/// A number in (0, 1) that depends only on its three arguments. Made-up votes need no more than SplitMix64's mixing.
double chance(std::uint64_t seed, std::uint64_t voter, std::uint64_t option) {
    std::uint64_t x = seed + (voter * (limits::options + 1) + option) * 0x9e3779b97f4a7c15U;
    x = (x ^ x >> 30U) * 0xbf58476d1ce4e5b9U;
    x = (x ^ x >> 27U) * 0x94d049bb133111ebU;
    return std::ldexp(static_cast<double>((x ^ x >> 31U) >> 12U) + 0.5, -52);
}

} // namespace

MockVotes made_up_votes(std::uint64_t voters, std::size_t options, std::size_t choose) {
    if (options < 1 || options > limits::options) {
        reject(reason::mock_options(limits::options));
    }
    if (choose < 1 || choose > options) {
        reject(reason::mock_choices(options));
    }
    const auto picks = static_cast<std::uint32_t>(choose);
    Contest contest{.name = "election", .min = picks, .max = picks, .seats = picks};
    for (std::size_t option = 1; option <= options; ++option) {
        contest.options.push_back("Option " + std::to_string(option));
    }
    MockVotes votes{{.title = "Mock election", .contests = {contest}}};
    votes.roll = numbered_roll(votes.definition, voters);
    votes.marks_of = [seed = system_random().bits(64).get_ui(), options, choose](std::size_t voter) {
        // Each option runs a race at a speed of its own popularity, and the first to finish are picked.
        std::vector<std::pair<double, std::size_t>> race(options);
        for (std::size_t option = 0; option < options; ++option) {
            race[option] = {-std::log(chance(seed, voter + 1, option)) / (0.15 + chance(seed, 0, option)), option};
        }
        std::ranges::nth_element(race, race.begin() + static_cast<std::ptrdiff_t>(choose - 1));
        Marks marks(1, std::vector<std::uint32_t>(options));
        for (std::size_t place = 0; place < choose; ++place) {
            marks[0][race[place].second] = 1;
        }
        return marks;
    };
    return votes;
}

MockVotes replayed_votes(CastVotes votes) {
    MockVotes mock{votes.definition, {}, {}, std::move(votes.warnings)};
    std::vector<std::uint64_t> ends;
    for (const CastBallot& ballot : votes.ballots) {
        require(ballot.count <= limits::voters - mock.roll.size(), ErrorCode::invalid_input,
                reason::too_many_cast_votes);
        for (std::uint64_t i = 0; i < ballot.count; ++i) {
            mock.roll.push_back({std::to_string(mock.roll.size() + 1), 1, ballot.style});
        }
        ends.push_back(mock.roll.size());
    }
    mock.marks_of = [past = std::make_shared<const CastVotes>(std::move(votes)),
                     ends = std::move(ends)](std::size_t voter) {
        const std::vector<Contest>& contests = past->definition.contests;
        Marks marks(contests.size());
        for (const CastMark& mark : past->ballots[std::ranges::upper_bound(ends, voter) - ends.begin()].marks) {
            marks[mark.contest].resize(contests[mark.contest].options.size());
            marks[mark.contest][mark.option] += mark.mark;
        }
        return marks;
    };
    return mock;
}

std::vector<std::uint64_t> plain_count(const MockVotes& votes) {
    std::vector<std::size_t> starts = {0};
    for (const Contest& contest : votes.definition.contests) {
        starts.push_back(starts.back() + contest.options.size());
    }
    std::vector<std::uint64_t> totals(starts.back());
    for (std::size_t voter = 0; voter < votes.roll.size(); ++voter) {
        const Marks marks = votes.marks_of(voter);
        for (std::size_t contest = 0; contest < marks.size(); ++contest) {
            for (std::size_t option = 0; option < marks[contest].size(); ++option) {
                totals[starts[contest] + option] += marks[contest][option] * votes.roll[voter].weight;
            }
        }
    }
    return totals;
}

} // namespace ciphertally
