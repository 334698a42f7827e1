"""The dealings and the shares of a joint key (section 6)."""

from dataclasses import dataclass
from math import factorial, prod

from .cl_hsm import ClHsm
from .cl_key import Forms
from .decryption import Tally
from .errors import require
from .exponent_proof import ExponentProof
from .forms import Form
from .integers import invert
from .transcript import Transcript
from .wire import Reader


@dataclass(frozen=True)
class Dealing:
    published: bytes
    commitments: list[Form]
    proofs: list[ExponentProof]


class JointKey:
    def __init__(self, scheme: ClHsm, parameter_bytes: bytes, seed: bytes, threshold: int, trustees: int) -> None:
        self._parameter_bytes, self._trustees = parameter_bytes, trustees
        reader = Reader(parameter_bytes)
        parameters = scheme.read_parameters(reader, seed)
        reader.end()
        self._orders, self._group, self._h = parameters.orders, parameters.key_group, parameters.h
        self._group.keep_table(self._h)
        self._d = factorial(trustees)
        q = scheme.joint_bound * self._d * threshold**2 << 83
        s = threshold * trustees ** (threshold - 1) * q
        self._dealing_bounds = [scheme.joint_bound] + [self._d * q] * (threshold - 1)
        self._share_bound = self._d * trustees * s
        self._commitments = [self._group.identity] * threshold
        self._shares: dict[int, list[Form]] = {}

    def add_dealing(self, data: bytes) -> Dealing:
        outer = Reader(data)
        published = outer.sized()
        outer.take(32 * self._trustees)
        outer.end()
        reader = Reader(published)
        commitments = [self._group.read(reader) for _ in self._dealing_bounds]
        proofs = [ExponentProof.read(reader, self._group, 1, bound) for bound in self._dealing_bounds]
        reader.end()
        self._commitments = list(map(self._group.multiply, self._commitments, commitments))
        return Dealing(published, commitments, proofs)

    def check_dealing(self, dealing: Dealing, context: Transcript) -> None:
        for k, (commitment, proof) in enumerate(zip(dealing.commitments, dealing.proofs, strict=True)):
            holds = proof.holds(context.fork().absorb_integer("k", k), [(self._h, commitment)])
            require(holds, "a proof in the dealing does not hold")

    def public_key(self) -> bytes:
        return self._parameter_bytes + self._group.encode(self._commitments[0])

    def add_share(self, trustee: int, data: bytes, tally: Tally[Forms]) -> None:
        group = self._group
        # A key that failed check 7 may have other parameters, and forms of two groups cannot be composed.
        require(tally.key.identity[0] == group.identity, "the tally is not in the ceremony's group")
        value = group.product(
            group.power(commitment, trustee**k if k else self._d**2) for k, commitment in enumerate(self._commitments)
        )
        reader = Reader(data)
        powers = []
        for index, (c1, _) in enumerate(tally.ciphertexts):
            d = group.read(reader)
            proof = ExponentProof.read(reader, group, 2, self._share_bound)
            holds = proof.holds(tally.context(trustee, index), [(self._h, value), (c1, d)])
            require(holds, "the proof of the share does not hold")
            powers.append(d)
        reader.end()
        self._shares[trustee] = powers

    def combine(self, tally: Tally[Forms]) -> list[int]:
        group, cube = self._group, self._d**3
        lagrange = {
            j: self._d * prod(m for m in self._shares if m != j) // prod(m - j for m in self._shares if m != j)
            for j in self._shares
        }
        messages = []
        for index, (_, c2) in enumerate(tally.ciphertexts):
            unmask = group.product(group.power(powers[index], -lagrange[j]) for j, powers in self._shares.items())
            scaled = group.multiply(group.power(c2, cube), unmask)
            encoded = group.power(scaled, invert(cube, self._orders.order))
            messages.append(self._orders.solve([self._orders.f], [encoded]))
        tally.check_limits(messages)
        return messages
