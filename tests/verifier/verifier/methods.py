"""Each method's bits, digits and constraints (section 3, and specification-methods.md)."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, permutations
from operator import mul

from .definition import Contest

_TOP_SCORE = 5


def coefficients(x: int) -> list[int]:
    powers = [1 << i for i in range((x + 1).bit_length() - 1)]
    rest = x - sum(powers)
    return [*powers, rest] if rest else powers


def _worth(worths: Sequence[int], z: Sequence[int], start: int) -> int:
    return sum(map(mul, worths, z[start : start + len(worths)]))


def pair_matrix(options: int, values: Sequence[int]) -> list[list[int]]:
    """The first values, one for each pair in order, as rows with zeros on the diagonal."""
    remaining = iter(values)
    return [[0 if i == j else next(remaining) for j in range(options)] for i in range(options)]


def members(subset: int) -> list[int]:
    """A set of options is the sum of 2^i over its members."""
    return [i for i in range(subset.bit_length()) if subset >> i & 1]


@cache
def first_choices(options: int) -> dict[tuple[int, int], int]:
    """The index of t_Si among a runoff's bits and among its digits, by (S, i). Sets of two come first, as the a_ij."""
    keys = [(1 << i | 1 << j, i) for i, j in permutations(range(options), 2)]
    keys += [(subset, i) for subset in range(1 << options) if subset.bit_count() > 2 for i in members(subset)]
    return {key: index for index, key in enumerate(keys)}


class Encoding(ABC):
    """One contest's part of a ballot. `z` is its bits with x = 1, or its responses with the challenge as x."""

    bit_count: int
    # The most that one ballot adds to each digit.
    tops: list[int]
    # Whether the last digit counts blank votes.
    has_blank: bool

    @abstractmethod
    def digits(self, z: Sequence[int]) -> Sequence[int]: ...

    @abstractmethod
    def rules(self, z: Sequence[int], x: int) -> Iterator[int]:
        """K(z) - x·b for each rule."""

    def products(self, z: Sequence[int], x: int) -> Iterator[int]:
        """A(z)·B(z) - x·C(z) for each product."""
        return iter(())


class Points(Encoding):
    def __init__(self, contest: Contest) -> None:
        self._options, self.has_blank = len(contest.options), contest.blank
        top = min(contest.mark, contest.maximum)
        least = max(contest.minimum, 1) if contest.blank else contest.minimum
        self._most = min(contest.maximum, self._options * top)
        self._has_rule = least > 0 or self._most < self._options * top
        self._mark = coefficients(top)
        self._worths = self._mark * self._options + [self._most] * contest.blank
        if self._has_rule:
            self._worths += coefficients(self._most - least)
        self.bit_count = len(self._worths)
        self.tops = [top] * self._options + [1] * contest.blank

    def digits(self, z: Sequence[int]) -> Sequence[int]:
        width = len(self._mark)
        marks = [_worth(self._mark, z, i * width) for i in range(self._options)]
        return [*marks, z[self._options * width]] if self.has_blank else marks

    def rules(self, z: Sequence[int], x: int) -> Iterator[int]:
        if self._has_rule:
            yield _worth(self._worths, z, 0) - x * self._most


class Ranking(Encoding):
    has_blank = True

    def __init__(self, options: int, digits_before_blank: int) -> None:
        self._options, self._blank = options, digits_before_blank
        self._slack = coefficients(options - 2)
        self.tops = [1] * (self._blank + 1)
        self.bit_count = len(self.tops) + len(self._slack)

    def digits(self, z: Sequence[int]) -> Sequence[int]:
        return z[: len(self.tops)]

    def rules(self, z: Sequence[int], x: int) -> Iterator[int]:
        a, others = pair_matrix(self._options, z), self._options - 1
        preferences = sum(a[0][j] + a[j][0] for j in range(1, self._options))
        yield preferences + others * z[self._blank] + _worth(self._slack, z, self._blank + 1) - x * others

    def products(self, z: Sequence[int], x: int) -> Iterator[int]:
        a = pair_matrix(self._options, z)
        for i, j in combinations(range(self._options), 2):
            yield a[i][j] * a[j][i]
        for i, j, k in permutations(range(self._options), 3):
            detour = a[i][j] + a[j][k] - a[i][k]
            yield detour * (x - detour)


class Runoff(Ranking):
    def __init__(self, options: int) -> None:
        super().__init__(options, len(first_choices(options)))

    def products(self, z: Sequence[int], x: int) -> Iterator[int]:
        yield from super().products(z, x)
        a, t = pair_matrix(self._options, z), first_choices(self._options)
        for i, j, k in permutations(range(self._options), 3):
            yield (x - a[i][j] - a[j][i]) * a[i][k]
        for (subset, i), index in t.items():
            if subset.bit_count() > 2:
                j = (subset ^ 1 << i).bit_length() - 1
                yield z[t[subset ^ 1 << j, i]] * a[i][j] - x * z[index]


class Star(Encoding):
    has_blank = False
    _SCORE = coefficients(_TOP_SCORE)

    def __init__(self, options: int) -> None:
        self._options, pairs, width = options, options * (options - 1), len(self._SCORE)
        self.tops = [_TOP_SCORE] * options + [1] * pairs
        self.bit_count = options * width + pairs * (1 + width)
        # Where each a_ij stands, with its slack after it.
        self._pair_bits = range(options * width, self.bit_count, 1 + width)

    def _scores(self, z: Sequence[int]) -> list[int]:
        return [_worth(self._SCORE, z, i * len(self._SCORE)) for i in range(self._options)]

    def digits(self, z: Sequence[int]) -> Sequence[int]:
        return self._scores(z) + [z[at] for at in self._pair_bits]

    def rules(self, z: Sequence[int], x: int) -> Iterator[int]:
        for (s_i, s_j), at in zip(permutations(self._scores(z), 2), self._pair_bits, strict=True):
            yield s_j - s_i + (_TOP_SCORE + 1) * z[at] + _worth(self._SCORE, z, at + 1) - x * _TOP_SCORE


def encoding_of(contest: Contest) -> Encoding:
    options = len(contest.options)
    match contest.method:
        case "schulze" | "borda":
            return Ranking(options, options * (options - 1))
        case "irv":
            return Runoff(options)
        case "star":
            return Star(options)
        case _:
            return Points(contest)
