"""From the totals to who is elected (specification-methods.md)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import permutations, product

from .budget import fund
from .definition import Contest, Definition, Motion
from .methods import first_choices, members, pair_matrix

# The elected options, and the tied ones.
_Standing = tuple[set[int], set[int]]


@dataclass(frozen=True)
class ContestOutcome:
    """`passed` is None unless the contest is a motion."""

    contest: Contest
    totals: list[int]
    winners: list[str]
    tied: list[str]
    passed: bool | None


@dataclass(frozen=True)
class ElectionOutcome:
    """`quorum_met` is None for an election without a quorum."""

    quorum_met: bool | None
    contests: list[ContestOutcome]


def _one_seat(winners: set[int]) -> _Standing:
    return (winners, set()) if len(winners) == 1 else (set(), winners)


def _highest(totals: list[int], seats: int) -> _Standing:
    """The rule for seats, without comparing every pair of what may be 5,000 options."""
    falling = [*sorted(totals, reverse=True), 0]
    elected = {i for i, total in enumerate(totals) if total > falling[seats]}
    return elected, {i for i, total in enumerate(totals) if total >= max(falling[seats - 1], 1)} - elected


def _schulze(d: list[list[int]], seats: int) -> _Standing:
    options = range(len(d))
    path = [[d[i][j] if d[i][j] > d[j][i] else 0 for j in options] for i in options]
    for via, i, j in product(options, repeat=3):
        path[i][j] = max(path[i][j], min(path[i][via], path[via][j]))
    elected = {i for i in options if sum(j != i and path[i][j] <= path[j][i] for j in options) < seats}
    return elected, {i for i in options if sum(path[j][i] > path[i][j] for j in options) < seats} - elected


def _round(options: int, digits: Sequence[int], subset: int) -> dict[int, int]:
    return {i: digits[first_choices(options)[subset, i]] for i in members(subset)}


def _instant_runoff(options: int, digits: Sequence[int]) -> _Standing:
    @cache
    def winners(subset: int) -> set[int]:
        if subset.bit_count() == 1:
            return set(members(subset))
        votes = _round(options, digits, subset)
        majority = {i for i in votes if 2 * votes[i] > sum(votes.values())}
        return majority or {i for j in votes if votes[j] == min(votes.values()) for i in winners(subset ^ 1 << j)}

    return _one_seat(winners((1 << options) - 1))


def _star(totals: list[int], d: list[list[int]]) -> _Standing:
    top_two = sorted(totals)[-2:]
    runoffs = [(i, j) for i, j in permutations(range(len(totals)), 2) if sorted((totals[i], totals[j])) == top_two]
    return _one_seat({i for i, j in runoffs if (d[i][j], totals[i]) >= (d[j][i], totals[j])})


def _motion(motion: Motion, totals: list[int]) -> _Standing:
    votes = totals[motion.in_favour]
    bar = motion.share * (votes + totals[motion.against])
    passes = votes > 0 and (votes >= bar if motion.inclusive else votes > bar)
    return {motion.in_favour} if passes else set(), set()


def _option_totals(contest: Contest, digits: Sequence[int]) -> list[int]:
    options = len(contest.options)
    match contest.method:
        case "schulze" | "borda":
            return [sum(row) for row in pair_matrix(options, digits)]
        case "irv":
            return list(_round(options, digits, (1 << options) - 1).values())
        case _:
            return list(digits[:options])


def _count(contest: Contest, digits: Sequence[int], totals: list[int]) -> _Standing:
    options = len(contest.options)
    match contest.method:
        case "schulze":
            return _schulze(pair_matrix(options, digits), contest.seats)
        case "irv":
            return _instant_runoff(options, digits)
        case "star":
            return _star(totals, pair_matrix(options, digits[options:]))
        case "budget":
            return fund(totals, contest.costs, contest.budget)
        case _:
            return _motion(contest.motion, totals) if contest.motion else _highest(totals, contest.seats)


def decide_contest(contest: Contest, digits: Sequence[int], *, quorate: bool = True) -> ContestOutcome:
    """`digits` is the contest's part of the result's `totals`."""
    totals = _option_totals(contest, digits)
    standing = _count(contest, digits, totals) if quorate and any(totals) else (set(), set())
    winners, tied = ([contest.options[i] for i in sorted(indices)] for indices in standing)
    return ContestOutcome(contest, totals, winners, tied, bool(winners) if contest.motion else None)


def decide(
    definition: Definition,
    digits: Sequence[Sequence[int]],
    turnout: list[dict[str, int]],
    eligible: list[dict[str, int]],
) -> ElectionOutcome:
    """`digits` follows the contests, and the two headcounts the styles."""
    met = None
    if quorum := definition.quorum:
        met = sum(item[quorum.of] for item in turnout) >= quorum.share * sum(item[quorum.of] for item in eligible)
    contests = zip(definition.contests, digits, strict=True)
    return ElectionOutcome(met, [decide_contest(contest, own, quorate=met is not False) for contest, own in contests])
