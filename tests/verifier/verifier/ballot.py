"""The bytes and the proof of one ballot (section 4)."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Generic, Self

from . import curve
from .errors import require
from .integers import big
from .layout import StyleLayout
from .scheme import Ciphertext, PublicKey, Scheme
from .transcript import Transcript
from .wire import Reader

_HEADER_SIZE = 80
_Z_SIZE = 27


def ballot_size(scheme: Scheme, style: StyleLayout) -> int:
    ciphertexts = scheme.ciphertext_size * len(style.ciphertexts)
    responses = _Z_SIZE * style.bit_count + scheme.response_size * len(style.ciphertexts) + curve.SCALAR_SIZE
    constant = _HEADER_SIZE + 3 * curve.POINT_SIZE + curve.SCALAR_SIZE + curve.SIGNATURE_SIZE
    return constant + ciphertexts + scheme.rounds * (curve.POINT_SIZE + ciphertexts + responses)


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


@dataclass(frozen=True)
class _Responses:
    """The answer to one round's challenge."""

    z: list[int]
    u: list[int]
    zeta: int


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

        rounds = range(scheme.rounds)
        start = reader.position
        self._s: list[bytes] = []
        self._t: list[list[Ciphertext]] = []
        for _ in rounds:
            self._s.append(curve.read_point(reader))
            self._t.append([key.read(reader) for _ in style.ciphertexts])
        self._u1, self._u0 = curve.read_point(reader), curve.read_point(reader)
        transcript.absorb("commitments", reader.since(start))
        self._e = [transcript.challenge() for _ in rounds]

        self._responses = [self._read_responses(reader) for _ in rounds]
        self._tau = reader.below(curve.ORDER)

    def _read_responses(self, reader: Reader) -> _Responses:
        z = [big(reader.fixed(_Z_SIZE)) for _ in range(self._style.bit_count)]
        u = [self._key.read_response(reader) for _ in self._style.ciphertexts]
        return _Responses(z, u, reader.below(curve.ORDER))

    def check_proof(self) -> None:
        self._check_openings()
        self._check_rules()
        require(all(self.rounds_hold()), "the proof that a ciphertext holds the committed vote fails")

    def _check_openings(self) -> None:
        for s, e, responses in zip(self._s, self._e, self._responses, strict=True):
            opened = curve.commit(responses.z, responses.zeta) == curve.add(curve.times(e, self._a), s)
            require(opened, "the responses do not open the commitment to the ballot's bits")

    def _check_rules(self) -> None:
        e, polynomial, y, order = self._e[0], big(0), big(self._y), big(curve.ORDER)
        for term in reversed(self._style.terms(self._responses[0].z, big(e))):
            polynomial = (polynomial + term) * y % order
        left = curve.add(curve.times(polynomial, curve.generator(0)), curve.times_base(self._tau))
        require(left == curve.add(curve.times(e, self._u1), self._u0), "the proof that the vote obeys the rules fails")

    def rounds_hold(self) -> Iterator[bool]:
        """The equations between ciphertexts, a round at a time."""
        key = self._key
        powers_by_round = zip(*(key.powers(c, self._e) for c in self.ciphertexts), strict=True)
        for responses, masks, powers in zip(self._responses, self._t, powers_by_round, strict=True):
            yield all(
                key.equivalent(key.encrypt(message, u), key.multiply(t, power))
                for message, u, t, power in zip(
                    self._style.messages(responses.z), responses.u, masks, powers, strict=True
                )
            )
