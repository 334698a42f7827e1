"""The exponent proof of section 5, in a class group."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from .forms import ClassGroup, Form
from .transcript import Transcript
from .wire import Reader


def response_bound(exponent_bound: int) -> int:
    """Section 1: what a response for an exponent must be below."""
    return exponent_bound << 209


@dataclass(frozen=True)
class ExponentProof:
    """For each round, a commitment for each pair, and one response."""

    group: ClassGroup
    commitments: list[list[Form]]
    responses: list[int]

    @classmethod
    def read(cls, reader: Reader, group: ClassGroup, pairs: int, bound: int, rounds: int = 1) -> Self:
        commitments = [[group.read(reader) for _ in range(pairs)] for _ in range(rounds)]
        return cls(group, commitments, [reader.below(response_bound(bound)) for _ in range(rounds)])

    def holds(self, context: Transcript, pairs: Sequence[tuple[Form, Form]]) -> bool:
        return all(self.rounds_hold(context, pairs))

    def rounds_hold(self, context: Transcript, pairs: Sequence[tuple[Form, Form]]) -> Iterator[bool]:
        group, transcript = self.group, context.fork()
        for base, value in pairs:
            transcript.absorb("base", group.encode(base)).absorb("value", group.encode(value))
        transcript.absorb("commitments", b"".join(group.encode(form) for row in self.commitments for form in row))
        challenges = [transcript.challenge() for _ in self.responses]
        lefts = zip(*(group.powers(base, self.responses) for base, _ in pairs), strict=True)
        rights = zip(*(group.powers(value, challenges) for _, value in pairs), strict=True)
        for left, commitments, right in zip(lefts, self.commitments, rights, strict=True):
            yield left == tuple(map(group.multiply, commitments, right))
