"""The public key of any CL scheme: h, and one value or one for each prime (specification-cl.md)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from .errors import require
from .exponent_proof import ExponentProof, response_bound
from .forms import ClassGroup, Form
from .orders import Orders, Unit
from .scheme import PublicKey
from .transcript import Transcript
from .wire import Reader

# c1, then a masked message for each value of the key.
Forms = tuple[Form, ...]


@dataclass(frozen=True)
class Parameters:
    """`key_group` holds h, the key and c1. Each message base has a value of the key, and an element after c1."""

    orders: Orders
    key_group: ClassGroup
    h: Form
    message_bases: Sequence[Unit]

    def to_mask(self, form: Form) -> Form:
        return self.orders.psi(form) if self.key_group is self.orders.maximal else form


class Key(PublicKey[Forms]):
    def __init__(self, parameters: Parameters, values: Sequence[Form], bound: int, rounds: int) -> None:
        self._parameters, self._values, self._bound, self._rounds = parameters, values, bound, rounds
        self._orders, self._key_group, self._h = parameters.orders, parameters.key_group, parameters.h
        self._groups = [self._key_group] + [self._orders.group] * len(values)
        self._noise_bases = (self._h, *map(parameters.to_mask, values))
        self.identity = tuple(group.identity for group in self._groups)
        for group, base in zip(self._groups, self._noise_bases, strict=True):
            group.keep_table(base)

    def read(self, reader: Reader) -> Forms:
        return tuple(group.read(reader) for group in self._groups)

    def read_response(self, reader: Reader) -> int:
        return reader.below(response_bound(self._bound))

    def encode(self, ciphertext: Forms) -> bytes:
        return b"".join(group.encode(form) for group, form in zip(self._groups, ciphertext, strict=True))

    def multiply(self, first: Forms, second: Forms) -> Forms:
        return tuple(group.multiply(x, y) for group, x, y in zip(self._groups, first, second, strict=True))

    def powers(self, ciphertext: Forms, exponents: Sequence[int]) -> Iterator[Forms]:
        columns = [group.powers(form, exponents) for group, form in zip(self._groups, ciphertext, strict=True)]
        return zip(*columns, strict=True)

    def equivalent(self, first: Forms, second: Forms) -> bool:
        return first == second

    def encrypt(self, message: int, randomness: int) -> Forms:
        encoded = [self._orders.easy_power(base, message) for base in self._parameters.message_bases]
        return self.multiply((self._key_group.identity, *encoded), self.power(self._noise_bases, randomness))

    def _read_proof(self, reader: Reader, pairs: int) -> ExponentProof:
        return ExponentProof.read(reader, self._key_group, pairs, self._bound, self._rounds)

    def check_proof(self, proof: bytes, context: Transcript) -> None:
        reader = Reader(proof)
        proofs = [self._read_proof(reader, 1) for _ in self._values]
        reader.end()
        for decoded, value in zip(proofs, self._values, strict=True):
            require(decoded.holds(context, [(self._h, value)]), "the proof of the secret key does not hold")

    def read_decryption(self, reader: Reader, ciphertext: Forms, context: Transcript) -> int:
        c1, *masked = ciphertext
        group, unmasked = self._orders.group, []
        for value, element in zip(self._values, masked, strict=True):
            d = self._key_group.read(reader)
            holds = self._read_proof(reader, 2).holds(context, [(self._h, value), (c1, d)])
            require(holds, "the proof of decryption does not hold")
            unmasked.append(group.multiply(element, group.inverse(self._parameters.to_mask(d))))
        return self._orders.solve(self._parameters.message_bases, unmasked)
