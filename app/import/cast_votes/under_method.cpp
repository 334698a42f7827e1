#include "app/import/cast_votes/cast_formats.hpp"
#include "app/import/cast_votes/irregularity.hpp"
#include "app/input/refusal.hpp"
#include "app/model/method.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <set>

namespace ciphertally::input {
namespace {

/// The ranked contests. Without any, those that have scores, or the only one.
std::vector<std::uint32_t> contests_for_a_method(std::span<const Contest> contests) {
    const auto is_ranked = [](const Contest& contest) { return contest.method != Method::points; };
    const bool any_ranked = std::ranges::any_of(contests, is_ranked);
    std::vector<std::uint32_t> suited;
    for (std::uint32_t i = 0; i < contests.size(); ++i) {
        if (any_ranked ? is_ranked(contests[i]) : contests[i].mark > 1 || contests.size() == 1) {
            suited.push_back(i);
        }
    }
    if (suited.empty()) {
        refuse("none of the file's contests holds rankings or scores; count them without a method, choose one of them, "
               "or say which columns hold ranks");
    }
    return suited;
}

/// A ballot's marks are in the order of their contests.
std::span<CastMark> marks_in(CastBallot& ballot, std::uint32_t contest) {
    return std::ranges::equal_range(ballot.marks, contest, {}, &CastMark::contest);
}

void check_are_scores(CastVotes& votes, std::uint32_t index) {
    const Contest& contest = votes.definition.contests[index];
    if (contest.method != Method::points) {
        refuse("the file holds rankings, and the method star needs scores; schulze, borda and irv count rankings");
    }
    for (CastBallot& ballot : votes.ballots) {
        for (const CastMark& mark : marks_in(ballot, index)) {
            if (mark.mark > limits::star_score) {
                refuse(fmt::format("a ballot gives {} the score {}, but the method star takes scores from 0 to {}; "
                                   "points adds up higher ones, and schulze compares them",
                                   in_quotes(contest.options[mark.option]), mark.mark, limits::star_score));
            }
        }
    }
}

/// The different marks of a ballot, highest first, become the ranks 1, 2, 3 and so on.
void rank_by_marks(CastVotes& votes, std::uint32_t contest) {
    for (CastBallot& ballot : votes.ballots) {
        std::set<std::uint32_t, std::greater<>> levels;
        for (const CastMark& mark : marks_in(ballot, contest)) {
            levels.insert(mark.mark);
        }
        for (CastMark& mark : marks_in(ballot, contest)) {
            mark.mark = static_cast<std::uint32_t>(1 + std::distance(levels.begin(), levels.find(mark.mark)));
        }
    }
    votes.warnings.push_back("The marks of " + in_quotes(votes.definition.contests[contest].name) +
                             " are read as a ranking: the highest is best, and equal ones tie.");
}

/// A tie for last is no loss, as those options are then left out.
void cut_at_ties(CastVotes& votes, std::span<const std::uint32_t> contests) {
    std::uint64_t cut = 0;
    for (CastBallot& ballot : votes.ballots) {
        for (const std::uint32_t contest : contests) {
            const std::span<CastMark> ranks = marks_in(ballot, contest);
            std::ranges::sort(ranks, {}, &CastMark::mark);
            const auto tie = std::ranges::adjacent_find(ranks, {}, &CastMark::mark);
            if (tie != ranks.end()) {
                const bool is_last =
                    ranks.size() == votes.definition.contests[contest].options.size() && tie->mark == ranks.back().mark;
                cut += is_last ? 0 : ballot.count;
                std::for_each(tie, ranks.end(), [](CastMark& rank) { rank.mark = 0; });
            }
        }
        std::erase_if(ballot.marks, [](const CastMark& mark) { return mark.mark == 0; });
    }
    if (cut > 0) {
        votes.warnings.push_back(fmt::format("{}: {}.", irregular::ranking_cut, with_commas(cut)));
    }
}

} // namespace

CastVotes only_contest(CastVotes votes, std::string_view name) {
    Definition& definition = votes.definition;
    std::vector<std::string> names;
    std::vector<std::string> without_rules; // "Mayor" will do for "Mayor (Vote For=1)".
    for (const Contest& contest : definition.contests) {
        names.push_back(contest.name);
        without_rules.push_back(contest.name.substr(0, contest.name.rfind(" (")));
    }
    std::optional<std::size_t> found = find_name(names, name);
    if (!found && std::ranges::count(without_rules, folded_name(name), folded_name) == 1) {
        found = find_name(without_rules, name);
    }
    if (!found) {
        refuse("the file has no contest " + in_quotes(name) + "; its first is " + in_quotes(names.front()));
    }
    std::erase_if(votes.ballots, [&](const CastBallot& ballot) {
        return !definition.styles.empty() &&
               !std::ranges::binary_search(definition.styles[ballot.style].contests, *found);
    });
    if (votes.ballots.empty()) {
        refuse("no ballot has the contest " + in_quotes(name));
    }
    for (CastBallot& ballot : votes.ballots) {
        std::erase_if(ballot.marks, [&](const CastMark& mark) { return mark.contest != *found; });
        std::ranges::for_each(ballot.marks, [](CastMark& mark) { mark.contest = 0; });
        ballot.style = 0;
    }
    definition.contests = {definition.contests[*found]};
    definition.styles.clear();
    if (names.size() > 1 && !votes.warnings.empty()) {
        votes.warnings.emplace_back("These warnings are about the whole file, and not only the chosen contest.");
    }
    return votes;
}

CastVotes under_method(CastVotes votes, Method method) {
    if (method == Method::points) {
        return votes;
    }
    std::vector<Contest>& contests = votes.definition.contests;
    if (method == Method::budget) {
        if (contests.front().costs.empty()) {
            refuse("the file has no costs and no budget; the method budget needs a Pabulib file");
        }
        contests.front().method = method;
        validate(votes.definition);
        return votes;
    }
    for (Contest& contest : contests) {
        // An unopposed candidate's first ranks are plain votes, and must not stop the file's other contests.
        contest.method = contests.size() > 1 && contest.options.size() == 1 ? Method::points : contest.method;
    }
    const std::vector<std::uint32_t> suited = contests_for_a_method(contests);
    for (const std::uint32_t index : suited) {
        Contest& contest = contests[index];
        if (method == Method::star) {
            check_are_scores(votes, index);
        } else if (contest.method == Method::points) {
            rank_by_marks(votes, index);
        }
        if (contest.seats > 1 && !summary_of(method).has_seats) {
            votes.warnings.push_back(
                fmt::format("{} has {} seats, but this method fills one.", in_quotes(contest.name), contest.seats));
        }
        contest = with_method(contest, method);
    }
    if (suited.size() < contests.size()) {
        votes.warnings.push_back(fmt::format("Contests counted by their plain totals, and not by the method: {}.",
                                             contests.size() - suited.size()));
    }
    validate(votes.definition);
    if (!method_of(contests[suited.front()])->form().allows_ties) {
        cut_at_ties(votes, suited);
    }
    return votes;
}

} // namespace ciphertally::input
