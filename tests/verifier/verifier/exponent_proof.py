"""The exponent proof of section 5, in a class group, where it has one round."""

from collections.abc import Sequence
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
    group: ClassGroup
    commitments: list[Form]
    response: int

    @classmethod
    def read(cls, reader: Reader, group: ClassGroup, pairs: int, bound: int) -> Self:
        return cls(group, [group.read(reader) for _ in range(pairs)], reader.below(response_bound(bound)))

    def holds(self, context: Transcript, pairs: Sequence[tuple[Form, Form]]) -> bool:
        group, transcript = self.group, context.fork()
        for base, value in pairs:
            transcript.absorb("base", group.encode(base)).absorb("value", group.encode(value))
        e = transcript.absorb("commitments", b"".join(map(group.encode, self.commitments))).challenge()
        return all(
            group.power(base, self.response) == group.multiply(commitment, group.power(value, e))
            for (base, value), commitment in zip(pairs, self.commitments, strict=True)
        )
