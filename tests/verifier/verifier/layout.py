"""The digits of the tally and the bits of a ballot (section 3)."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from .definition import Contest
from .errors import require
from .methods import Encoding, encoding_of


@dataclass(frozen=True, slots=True)
class Digit:
    largest: int
    ciphertext: int
    place: int

    def total(self, messages: Sequence[int]) -> int:
        return int(messages[self.ciphertext] // self.place % (self.largest + 1))


class ContestLayout:
    def __init__(self, encoding: Encoding, digits: list[Digit]) -> None:
        self.encoding, self.digits = encoding, digits
        self.ciphertexts = range(digits[0].ciphertext, digits[-1].ciphertext + 1)

    def totals(self, messages: Sequence[int]) -> list[int]:
        return [digit.total(messages) for digit in (self.digits[:-1] if self.encoding.has_blank else self.digits)]


class StyleLayout:
    def __init__(self, contests: list[ContestLayout]) -> None:
        self._contests = contests
        self.bit_count = sum(contest.encoding.bit_count for contest in contests)
        self.ciphertexts = sorted({index for contest in contests for index in contest.ciphertexts})

    def _parts(self, z: Sequence[int]) -> Iterator[tuple[ContestLayout, list[int]]]:
        remaining = iter(z)
        return ((contest, list(islice(remaining, contest.encoding.bit_count))) for contest in self._contests)

    def messages(self, z: Sequence[int]) -> list[int]:
        """V_j(z) for each of the ballot's ciphertexts."""
        messages = dict.fromkeys(self.ciphertexts, 0)
        for contest, part in self._parts(z):
            for digit, value in zip(contest.digits, contest.encoding.digits(part), strict=True):
                messages[digit.ciphertext] += value * digit.place
        return list(messages.values())

    def terms(self, z: Sequence[int], x: int) -> list[int]:
        """What y, y², ... multiply in P(x): the bits, then all rules, then all products."""
        terms = [value * (x - value) for value in z]
        for contest, part in self._parts(z):
            terms += (x * excess for excess in contest.encoding.rules(part, x))
        for contest, part in self._parts(z):
            terms += contest.encoding.products(part, x)
        return terms


def _pack(largest_values: Sequence[int], bits: int) -> tuple[list[Digit], list[int]]:
    digits, limits = [], [1]
    for largest in largest_values:
        if limits[-1] * (largest + 1) > 1 << bits:
            limits.append(1)
        digits.append(Digit(largest, len(limits) - 1, limits[-1]))
        limits[-1] *= largest + 1
    return digits, limits


class Layout:
    def __init__(
        self,
        contests: Sequence[Contest],
        styles: Sequence[Sequence[int]],
        style_weights: Sequence[int],
        widest: int,
        reserve_weight: int = 0,
    ) -> None:
        weights = [reserve_weight] * len(contests)
        for style, weight in zip(styles, style_weights, strict=True):
            for index in style:
                weights[index] += weight
        encodings = [encoding_of(contest) for contest in contests]
        largest = [top * weight for encoding, weight in zip(encodings, weights, strict=True) for top in encoding.tops]
        narrowest = max(1, max(largest).bit_length())
        require(narrowest <= widest, "a total does not fit in a ciphertext")

        # A wider message never needs more ciphertexts, so bisection finds the least.
        fewest = len(_pack(largest, widest)[1])
        sizes = range(narrowest, widest + 1)
        self.message_size = sizes[bisect_left(sizes, True, key=lambda bits: len(_pack(largest, bits)[1]) == fewest)]
        digits, self.limits = _pack(largest, self.message_size)

        remaining = iter(digits)
        self.contests = [ContestLayout(each, list(islice(remaining, len(each.tops)))) for each in encodings]
        self.styles = [StyleLayout([self.contests[index] for index in style]) for style in styles]

    def totals(self, messages: Sequence[int]) -> list[int]:
        return [total for contest in self.contests for total in contest.totals(messages)]

    def blanks(self, messages: Sequence[int]) -> list[int]:
        return [contest.digits[-1].total(messages) for contest in self.contests if contest.encoding.has_blank]
