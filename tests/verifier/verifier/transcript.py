"""The transcript of section 1."""

from copy import copy
from hashlib import sha512
from typing import Self

from .integers import ceil_div
from .wire import fixed, shortest, sized

CHALLENGE_BITS = 128


class Transcript:
    def __init__(self, purpose: str) -> None:
        self._state = sha512()
        self.absorb("ciphertally/1", purpose.encode())

    def fork(self) -> Self:
        other = copy(self)
        other._state = self._state.copy()
        return other

    def absorb(self, label: str, data: bytes) -> Self:
        self._state.update(b"\0" + sized(label.encode()) + fixed(len(data), 8) + data)
        return self

    def absorb_integer(self, label: str, x: int) -> Self:
        return self.absorb(label, shortest(x))

    def draw(self, label: str, count: int) -> bytes:
        self._state.update(b"\1" + sized(label.encode()) + fixed(count, 8))
        seed = self._state.digest()
        return b"".join(sha512(seed + fixed(i, 4)).digest() for i in range(ceil_div(count, 64)))[:count]

    def draw_bits(self, label: str, bits: int) -> int:
        return int.from_bytes(self.draw(label, ceil_div(bits, 8)), "big") % (1 << bits)

    def draw_below(self, label: str, bound: int) -> int:
        return self.draw_bits(label, bound.bit_length() + 128) % bound

    def challenge(self) -> int:
        return self.draw_bits("e", CHALLENGE_BITS)
