"""The bytes and the proof of one ballot (section 4)."""

from dataclasses import dataclass
from typing import Generic, Self

from . import curve
from .errors import require
from .exponent_proof import response_bound
from .integers import big
from .layout import StyleLayout
from .scheme import Ciphertext, PublicKey, Scheme
from .transcript import Transcript
from .wire import Reader, width_below

_HEADER_SIZE = 80
_Z_SIZE = 27


def ballot_size(scheme: Scheme, style: StyleLayout) -> int:
    per_ciphertext = 2 * scheme.ciphertext_size + width_below(response_bound(scheme.randomness_bound))
    constant = _HEADER_SIZE + 4 * curve.POINT_SIZE + 2 * curve.SCALAR_SIZE + curve.SIGNATURE_SIZE
    return constant + per_ciphertext * len(style.ciphertexts) + _Z_SIZE * style.bit_count


@dataclass(frozen=True)
class Header:
    fingerprint: bytes
    credential: bytes
    style: int
    sequence: int

    @classmethod
    def read(cls, data: bytes, version: int) -> Self:
        require(len(data) >= _HEADER_SIZE + curve.SIGNATURE_SIZE, "the ballot is too short")
        reader = Reader(data)
        require(reader.take(4) == b"CTB" + bytes([version]), f"the ballot does not start with CTB and {version}")
        return cls(reader.take(32), reader.take(32), reader.fixed(4), reader.fixed(8))


def _digest(data: bytes) -> bytes:
    return Transcript("ballot").absorb("body", data[: -curve.SIGNATURE_SIZE]).draw("digest", 32)


def tracking_code(data: bytes) -> bytes:
    return _digest(data)[:20]


def is_signed(data: bytes, credential: bytes) -> bool:
    return curve.signature_holds(credential, _digest(data), data[-curve.SIGNATURE_SIZE :])


class Ballot(Generic[Ciphertext]):
    """A ballot of the right length, decoded as check 14 asks."""

    def __init__(self, data: bytes, scheme: Scheme, key: PublicKey[Ciphertext], style: StyleLayout) -> None:
        self._key, self._style = key, style
        reader = Reader(data)
        transcript = Transcript("ballot proof").absorb("header", reader.take(_HEADER_SIZE))
        self.ciphertexts = [key.read(reader) for _ in style.ciphertexts]
        transcript.absorb("ciphertexts", reader.since(_HEADER_SIZE))
        self._a = curve.read_point(reader)
        self._y = transcript.absorb("A", self._a).draw_below("y", curve.ORDER)

        start = reader.position
        self._s = curve.read_point(reader)
        self._t = [key.read(reader) for _ in style.ciphertexts]
        self._u1, self._u0 = curve.read_point(reader), curve.read_point(reader)
        self._e = transcript.absorb("commitments", reader.since(start)).challenge()

        self._z = [big(reader.fixed(_Z_SIZE)) for _ in range(style.bit_count)]
        self._u = [reader.below(response_bound(scheme.randomness_bound)) for _ in style.ciphertexts]
        self._zeta, self._tau = reader.below(curve.ORDER), reader.below(curve.ORDER)

    def check_proof(self) -> None:
        key, e = self._key, self._e
        opened = curve.commit(self._z, self._zeta) == curve.add(curve.times(e, self._a), self._s)
        require(opened, "the responses do not open the commitment to the ballot's bits")

        polynomial, y, order = big(0), big(self._y), big(curve.ORDER)
        for term in reversed(self._style.terms(self._z, big(e))):
            polynomial = (polynomial + term) * y % order
        left = curve.add(curve.times(polynomial, curve.generator(0)), curve.times_base(self._tau))
        require(left == curve.add(curve.times(e, self._u1), self._u0), "the proof that the vote obeys the rules fails")

        for message, u, t, c in zip(self._style.messages(self._z), self._u, self._t, self.ciphertexts, strict=True):
            holds = key.equivalent(key.encrypt(message, u), key.multiply(t, key.power(c, e)))
            require(holds, "the proof that a ciphertext holds the committed vote fails")
