"""The voting methods' constraints and outcomes: python3 tests/verifier/test_methods.py"""

import unittest
from collections.abc import Sequence
from fractions import Fraction
from itertools import permutations, product

from verifier.budget import fund
from verifier.definition import Contest, Definition, Motion, Quorum
from verifier.methods import encoding_of, first_choices, members
from verifier.outcomes import decide, decide_contest


def allowed_digits(method: str, options: str) -> set[tuple[int, ...]]:
    encoding = encoding_of(Contest("", options, method=method))
    return {
        tuple(encoding.digits(bits))
        for bits in product((0, 1), repeat=encoding.bit_count)
        if not any(encoding.rules(bits, 1)) and not any(encoding.products(bits, 1))
    }


def pair_digits(scores: Sequence[int]) -> list[int]:
    return [int(first > second) for first, second in permutations(scores, 2)]


def ballot_digits(method: str, scores: Sequence[int]) -> list[int]:
    """The digits of a ballot that prefers higher scores, without the blank one."""
    if method == "irv":
        keys = first_choices(len(scores))
        return [int(all(scores[i] > scores[j] for j in members(subset) if j != i)) for subset, i in keys]
    return [*scores, *pair_digits(scores)] if method == "star" else pair_digits(scores)


def standing(contest: Contest, digits: Sequence[int]) -> tuple[str, str]:
    outcome = decide_contest(contest, digits)
    return "".join(outcome.winners), "".join(outcome.tied)


def count(method: str, ballots: dict[str, int], seats: int = 1) -> tuple[str, str]:
    """Each ballot has a score for A, B, ... in turn, and is cast so many times."""
    options = "ABCDE"[: len(next(iter(ballots)))]
    rows = [[times * digit for digit in ballot_digits(method, [*map(int, each)])] for each, times in ballots.items()]
    return standing(Contest("", options, method=method, seats=seats), [*map(sum, zip(*rows, strict=True))])


class Constraints(unittest.TestCase):
    """Of all patterns of bits, just the honest ballots obey the rules and products."""

    def test_rankings(self) -> None:
        for options, rankings in (("AB", 3), ("ABC", 13), ("ABCD", 75)):
            ballots = product(range(len(options)), repeat=len(options))
            honest = {(*pair_digits(scores), len(set(scores)) == 1) for scores in ballots}
            self.assertEqual(len(honest), rankings)
            self.assertEqual(allowed_digits("schulze", options), honest)

    def test_runoff(self) -> None:
        ballots = [(0, 0, 0), *permutations((1, 0, 0)), *permutations((2, 1, 0))]
        honest = {(*ballot_digits("irv", scores), not any(scores)) for scores in ballots}
        self.assertEqual(len(honest), 10)
        self.assertEqual(allowed_digits("irv", "ABC"), honest)

    def test_star(self) -> None:
        honest = {tuple(ballot_digits("star", scores)) for scores in product(range(6), repeat=2)}
        self.assertEqual(allowed_digits("star", "AB"), honest)


class Outcomes(unittest.TestCase):
    def test_seats(self) -> None:
        self.assertEqual(standing(Contest("", "ABCD", seats=2), [3, 5, 3, 1]), ("B", "AC"))
        self.assertEqual(standing(Contest("", "ABCD", seats=3), [3, 5, 3, 1]), ("ABC", ""))
        self.assertEqual(standing(Contest("", "ABC", seats=2), [0, 5, 0]), ("B", ""))

    def test_the_ranked_methods_differ(self) -> None:
        ballots = {"210": 3, "021": 2}
        self.assertEqual((count("borda", ballots), count("schulze", ballots)), (("B", ""), ("A", "")))
        squeezed = {"210": 4, "012": 3, "021": 2}
        self.assertEqual((count("irv", squeezed), count("schulze", squeezed)), (("C", ""), ("B", "")))

    def test_schulze_drops_the_weakest_link_of_a_cycle(self) -> None:
        self.assertEqual(count("schulze", {"210": 4, "021": 3, "102": 2}, seats=2), ("AB", ""))
        self.assertEqual(count("schulze", {"210": 1, "021": 1, "102": 1}), ("", "ABC"))

    def test_a_tie_for_elimination_is_followed_down_every_branch(self) -> None:
        self.assertEqual(count("irv", {"100": 3, "120": 2, "102": 2}), ("A", ""))
        self.assertEqual(count("irv", {"100": 3, "021": 2, "012": 2}), ("", "BC"))

    def test_star(self) -> None:
        self.assertEqual(count("star", {"500": 1, "120": 2}), ("B", ""))
        self.assertEqual(count("star", {"50": 1, "01": 1}), ("A", ""))
        self.assertEqual(count("star", {"502": 1, "010": 2}), ("", "AB"))

    def test_blank_ballots_elect_nobody(self) -> None:
        for method in ("schulze", "borda", "irv", "star"):
            self.assertEqual(count(method, {"000": 2}), ("", ""))

    def test_budget(self) -> None:
        self.assertEqual(fund([9, 8, 7, 0], [6, 5, 3, 1], 10), ({0, 2}, set()))
        self.assertEqual(fund([9, 9, 7, 6], [6, 7, 3, 1], 10), ({2}, {0, 1, 3}))

    def test_the_bounds_of_a_budgets_search(self) -> None:
        self.assertEqual(fund([2] * 12 + [1], [2] * 12 + [1], 5), ({12}, set(range(12))))
        self.assertEqual(fund([2] * 13 + [1], [2] * 13 + [1], 5), (set(), set(range(14))))
        # Each tied pair doubles the amounts, and the cheap project at the end fits them all.
        for pairs, is_funded in ((8, True), (9, False)):
            totals = [20 - i // 2 for i in range(2 * pairs)]
            costs = [1000 * 3 ** (pairs - i // 2) + (i % 2 << i // 2) for i in range(2 * pairs)]
            elected, tied = fund([*totals, 1], [*costs, 1], sum(costs[1::2]) + 1)
            self.assertEqual((2 * pairs in elected, 2 * pairs in tied), (is_funded, not is_funded))

    def test_a_motion_at_its_share(self) -> None:
        for inclusive in (False, True):
            contest = Contest("", "NYA", motion=Motion(1, 0, Fraction(2, 3), inclusive))
            self.assertIs(decide_contest(contest, [1, 2, 9]).passed, inclusive)
            self.assertIs(decide_contest(contest, [0, 0, 9]).passed, False)

    def test_quorum(self) -> None:
        turnout, eligible = [{"voters": 1, "weight": 5}], [{"voters": 3, "weight": 10}]
        for of, met, winners in (("weight", True, ["A"]), ("voters", False, [])):
            definition = Definition(False, [Contest("", "AB")], [], Quorum(Fraction(1, 2), of))
            outcome = decide(definition, [[5, 0]], turnout, eligible)
            self.assertEqual((outcome.quorum_met, outcome.contests[0].winners), (met, winners))


if __name__ == "__main__":
    unittest.main()
