#include "app/import/cast_votes/cast_votes.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace ciphertally::testing {
namespace {

void insist_on_rules(const Definition& definition, const CastBallot& ballot) {
    insist(ballot.count >= 1 && ballot.style < style_count(definition));
    const std::vector<std::size_t> contests = contests_of(definition, ballot.style);
    std::vector<std::uint64_t> sums(definition.contests.size());
    for (const CastMark& mark : ballot.marks) {
        insist(std::ranges::binary_search(contests, mark.contest));
        const Contest& contest = definition.contests[mark.contest];
        insist(mark.option < contest.options.size() && (contest.method != Method::points || mark.mark <= contest.mark));
        sums[mark.contest] += mark.mark;
    }
    for (const std::size_t i : contests) {
        const Contest& contest = definition.contests[i];
        const bool is_within = sums[i] >= contest.min && sums[i] <= contest.max;
        insist(contest.method != Method::points || is_within || (contest.blank && sums[i] == 0));
    }
}

/// As the file stands, and under the method that its length picks. The ballots must obey the definition that is
/// derived.
void try_cast_votes(ByteView input) {
    constexpr std::array methods = {Method::points, Method::schulze, Method::irv, Method::star, Method::budget};
    const std::filesystem::path file = file_with(input);
    for (const auto& votes : {unless_refused([&] { return read_cast_votes(file); }), unless_refused([&] {
                                  return read_cast_votes(file, methods.at(input.size() % methods.size()));
                              })}) {
        if (votes) {
            validate(votes->definition);
            for (const CastBallot& ballot : votes->ballots) {
                insist_on_rules(votes->definition, ballot);
            }
        }
    }
}

const FuzzTarget cast_votes_target("cast_votes", [] { return seeds_in("cast_votes"); }, try_cast_votes);

} // namespace
} // namespace ciphertally::testing
