#include "app/import/cast_votes/under_method.hpp"

#include "app/import/cast_votes/irregularity.hpp"
#include "app/import/tables/headings.hpp"
#include "app/input/refusal.hpp"
#include "app/model/method.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <set>

namespace ciphertally::input {
namespace {

constexpr std::string_view where_rankings_are_read = "rankings and scores are read from PrefLib, Pabulib and BLT "
                                                     "files, and from a CSV file with a column for each option";

/// Whether no mark lies further down than the marks before it can explain, as in 1, 2, 2, 4.
bool could_be_ranks(const CastBallot& ballot) {
    std::vector<std::uint32_t> marks(ballot.marks.size());
    std::ranges::transform(ballot.marks, marks.begin(), &CastMark::mark);
    std::ranges::sort(marks);
    return std::ranges::all_of(marks, [place = 0U](std::uint32_t mark) mutable { return mark <= ++place; });
}

/// A table does not say whether its numbers are ranks or scores. They are ranks if nine ballots in ten count from 1.
bool is_table_of_ranks(const CastVotes& votes) {
    std::uint64_t marked = 0;
    std::uint64_t ranked = 0;
    for (const CastBallot& ballot : votes.ballots) {
        marked += ballot.marks.empty() ? 0 : ballot.count;
        ranked += !ballot.marks.empty() && could_be_ranks(ballot) ? ballot.count : 0;
    }
    return votes.kind == "plain CSV" && votes.definition.contests.front().mark > 1 && 10 * ranked >= 9 * marked;
}

void check_are_scores(CastVotes& votes) {
    if (votes.definition.contests.front().method != Method::points) {
        refuse("the file holds rankings, and the method star needs scores; schulze, borda and irv count rankings");
    }
    for (const CastBallot& ballot : votes.ballots) {
        for (const CastMark& mark : ballot.marks) {
            if (mark.mark > limits::star_score) {
                refuse(fmt::format("a ballot gives {} the score {}, but the method star takes scores from 0 to {}; "
                                   "points adds up higher ones, and schulze compares them",
                                   in_quotes(votes.definition.contests.front().options[mark.option]), mark.mark,
                                   limits::star_score));
            }
        }
    }
    if (is_table_of_ranks(votes)) {
        votes.warnings.emplace_back("The numbers look like ranks, but are read as scores: the highest is best.");
    }
}

/// The different marks of a ballot, in the order `Better`, become the ranks 1, 2, 3 and so on.
template <typename Better>
void rank_marks(CastBallot& ballot) {
    std::set<std::uint32_t, Better> levels;
    for (const CastMark& mark : ballot.marks) {
        levels.insert(mark.mark);
    }
    for (CastMark& mark : ballot.marks) {
        mark.mark = static_cast<std::uint32_t>(1 + std::distance(levels.begin(), levels.find(mark.mark)));
    }
}

void read_marks_as_ranks(CastVotes& votes) {
    const bool are_ranks = is_table_of_ranks(votes);
    std::ranges::for_each(votes.ballots, are_ranks ? rank_marks<std::less<>> : rank_marks<std::greater<>>);
    votes.warnings.emplace_back(are_ranks
                                    ? "The numbers are read as ranks: 1 is best, and an option without one is last."
                                    : "The marks are read as a ranking: the highest is best, and equal ones tie.");
}

/// A tie for last is no loss, as those options are then left out.
void cut_at_ties(CastVotes& votes) {
    const std::size_t options = votes.definition.contests.front().options.size();
    std::uint64_t cut = 0;
    for (CastBallot& ballot : votes.ballots) {
        std::ranges::sort(ballot.marks, {}, &CastMark::mark);
        const auto tie = std::ranges::adjacent_find(ballot.marks, {}, &CastMark::mark);
        if (tie != ballot.marks.end()) {
            cut += ballot.marks.size() == options && tie->mark == ballot.marks.back().mark ? 0 : ballot.count;
            ballot.marks.erase(tie, ballot.marks.end());
        }
    }
    if (cut > 0) {
        votes.warnings.push_back(fmt::format("{}: {}.", wording_of(Irregularity::ranking_cut), with_commas(cut)));
    }
}

} // namespace

CastVotes under_method(CastVotes votes, Method method) {
    if (method == Method::points) {
        return votes;
    }
    if (method != Method::budget && votes.definition.contests.size() > 1) {
        refuse("the file has several contests, or a column for each rank; " + std::string(where_rankings_are_read));
    }
    if (method != Method::budget && !is_among(votes.kind, "PrefLib Pabulib BLT") && votes.kind != "plain CSV") {
        refuse("only plain totals are read from a " + votes.kind + " file; " + std::string(where_rankings_are_read));
    }
    Contest& contest = votes.definition.contests.front();
    if (method == Method::budget) {
        if (contest.costs.empty()) {
            refuse("the file has no costs and no budget; the method budget needs a Pabulib file");
        }
        contest.method = method;
    } else {
        if (method == Method::star) {
            check_are_scores(votes);
        } else if (contest.method == Method::points) {
            read_marks_as_ranks(votes);
        }
        contest = with_method(contest, method);
    }
    validate(votes.definition);
    if (!method_of(contest)->form().allows_ties) {
        cut_at_ties(votes);
    }
    return votes;
}

} // namespace ciphertally::input
