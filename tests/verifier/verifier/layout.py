"""The digits of the tally and the bits of a ballot (section 3)."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

from .errors import require


def coefficients(x: int) -> list[int]:
    powers = [1 << i for i in range((x + 1).bit_length() - 1)]
    rest = x - sum(powers)
    return [*powers, rest] if rest else powers


@dataclass(frozen=True)
class Contest:
    options: int
    minimum: int
    maximum: int
    mark: int
    blank: bool

    @property
    def top_mark(self) -> int:
        return min(self.mark, self.maximum)

    @property
    def most(self) -> int:
        return min(self.maximum, self.options * self.top_mark)

    @property
    def least(self) -> int:
        return max(self.minimum, 1) if self.blank else self.minimum

    @property
    def has_rule(self) -> bool:
        return self.least > 0 or self.most < self.options * self.top_mark


@dataclass(frozen=True)
class Digit:
    largest: int
    ciphertext: int
    place: int

    def total(self, messages: Sequence[int]) -> int:
        return messages[self.ciphertext] // self.place % (self.largest + 1)


@dataclass(frozen=True)
class Bit:
    """What a bit is worth in its contest's rule, and in its digit; a slack bit has no digit."""

    rule_worth: int
    digit: Digit | None = None
    digit_worth: int = 0


@dataclass(frozen=True)
class ContestLayout:
    options: list[Digit]
    blank: Digit | None
    bits: list[Bit]
    rule_sum: int | None
    ciphertexts: frozenset[int]


@dataclass(frozen=True)
class StyleLayout:
    contests: list[ContestLayout]
    bit_count: int
    ciphertexts: list[int]

    def evaluate(self, values: Sequence[int]) -> tuple[list[int], list[tuple[int, int]]]:
        """V_j(values) for each of the ballot's ciphertexts, and (K_j(values), b_j) for each rule."""
        messages = dict.fromkeys(self.ciphertexts, 0)
        rules = []
        remaining = iter(values)
        for contest in self.contests:
            worth = 0
            for bit in contest.bits:
                value = next(remaining)
                worth += bit.rule_worth * value
                if bit.digit is not None:
                    messages[bit.digit.ciphertext] += bit.digit_worth * value * bit.digit.place
            if contest.rule_sum is not None:
                rules.append((worth, contest.rule_sum))
        return list(messages.values()), rules


def _pack(largest_values: Sequence[int], bits: int) -> tuple[list[Digit], list[int]]:
    digits, limits = [], [1]
    for largest in largest_values:
        if limits[-1] * (largest + 1) > 1 << bits:
            limits.append(1)
        digits.append(Digit(largest, len(limits) - 1, limits[-1]))
        limits[-1] *= largest + 1
    return digits, limits


def _lay_out(contest: Contest, digits: list[Digit]) -> ContestLayout:
    options, blank = digits[: contest.options], digits[-1] if contest.blank else None
    bits = [Bit(c, digit, c) for digit in options for c in coefficients(contest.top_mark)]
    if blank is not None:
        bits.append(Bit(contest.most, blank, 1))
    if contest.has_rule:
        bits += [Bit(c) for c in coefficients(contest.most - contest.least)]
    rule_sum = contest.most if contest.has_rule else None
    return ContestLayout(options, blank, bits, rule_sum, frozenset(digit.ciphertext for digit in digits))


class Layout:
    def __init__(
        self, contests: Sequence[Contest], styles: Sequence[Sequence[int]], style_weights: Sequence[int], widest: int
    ) -> None:
        weights = [0] * len(contests)
        for style, weight in zip(styles, style_weights, strict=True):
            for index in style:
                weights[index] += weight
        largest: list[int] = []
        for contest, weight in zip(contests, weights, strict=True):
            largest += [contest.top_mark * weight] * contest.options + [weight] * contest.blank
        narrowest = max(1, max(largest).bit_length())
        require(narrowest <= widest, "a total does not fit in a ciphertext")

        # A wider message never needs more ciphertexts, so bisection finds the least.
        fewest = len(_pack(largest, widest)[1])
        sizes = range(narrowest, widest + 1)
        self.message_size = sizes[bisect_left(sizes, True, key=lambda bits: len(_pack(largest, bits)[1]) == fewest)]
        digits, self.limits = _pack(largest, self.message_size)

        remaining = iter(digits)
        self.contests = [_lay_out(c, [next(remaining) for _ in range(c.options + c.blank)]) for c in contests]
        self.styles = [self._style(style) for style in styles]

    def _style(self, indices: Sequence[int]) -> StyleLayout:
        contests = [self.contests[index] for index in indices]
        ciphertexts = sorted({index for contest in contests for index in contest.ciphertexts})
        return StyleLayout(contests, sum(len(contest.bits) for contest in contests), ciphertexts)

    def totals(self, messages: Sequence[int]) -> list[int]:
        return [digit.total(messages) for contest in self.contests for digit in contest.options]

    def blanks(self, messages: Sequence[int]) -> list[int]:
        return [contest.blank.total(messages) for contest in self.contests if contest.blank is not None]
