"""The schemes `paillier`, `paillier-1` and `paillier-3` of specification-residues.md."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence

from .errors import require
from .exponent_proof import response_bound
from .integers import big, ceil_div, gcd, powmod
from .modulus import MODULUS_BITS, ProvedModulus
from .options import Offer, Options, numbers
from .scheme import PublicKey, Scheme, SchemeChoice
from .transcript import Transcript
from .wire import Reader, fixed, width_below

# These options choose how the product computes, and change nothing that a verifier sees.
OFFER_1: Offer = {
    "crt": {"no"},
    "factors": numbers(1, 64, default=5),
    "noise": {"pool"},
    "table": numbers(1, 20, default=16),
}
OFFER_3: Offer = {**OFFER_1, "tables": {"no"}}


def choose(scheme: Callable[[int, int], Scheme], level: int, _: Options) -> SchemeChoice:
    bits = MODULUS_BITS[level]
    return SchemeChoice(bits - 129, lambda _: scheme(bits, level))


class Key(PublicKey[int]):
    """The original key: g = 1 + n, and the noise is r^n for a unit r."""

    def __init__(self, n: int) -> None:
        self._n, self._square = n, n * n
        self._size = ceil_div(self._square.bit_length(), 8)
        self.identity = big(1)

    def _read_unit(self, reader: Reader, modulus: int) -> int:
        x = reader.below(modulus)
        require(gcd(x, self._n) == 1, "a residue is not a unit")
        return x

    def read(self, reader: Reader) -> int:
        return self._read_unit(reader, self._square)

    def read_response(self, reader: Reader) -> int:
        return self._read_unit(reader, self._n)

    def encode(self, ciphertext: int) -> bytes:
        return fixed(ciphertext, self._size)

    def multiply(self, first: int, second: int) -> int:
        return first * second % self._square

    def powers(self, ciphertext: int, exponents: Sequence[int]) -> Iterator[int]:
        return (powmod(ciphertext, exponent, self._square) for exponent in exponents)

    def equivalent(self, first: int, second: int) -> bool:
        return (first * first - second * second) % self._square == 0

    def _g_power(self, message: int) -> int:
        return 1 + message % self._n * self._n

    def _noise(self, randomness: int) -> int:
        return self.power(randomness, self._n)

    def encrypt(self, message: int, randomness: int) -> int:
        return self.multiply(self._g_power(message), self._noise(randomness))

    def check_proof(self, proof: bytes, context: Transcript) -> None:
        require(not proof, "a Paillier key carries its own proof, so `proof` must be empty")

    def read_decryption(self, reader: Reader, ciphertext: int, context: Transcript) -> int:
        m = reader.integer()
        require(m.bit_length() <= 2 * self._n.bit_length(), "the message is too long")
        commitment, z = self.read(reader), self._read_unit(reader, self._n)
        transcript = context.fork().absorb_integer("n", self._n).absorb_integer("m", m)
        e = transcript.absorb("commitment", self.encode(commitment)).challenge()
        noise = self.multiply(ciphertext, self._g_power(-m))
        holds = self.equivalent(self.power(z, self._n), self.multiply(commitment, self.power(noise, e)))
        require(holds, "the proof of decryption does not hold")
        return m


class FixedBaseKey(Key):
    """The noise is a power of h = root^n, by an exponent with this bound."""

    def __init__(self, n: int, root: int, bound: int) -> None:
        super().__init__(n)
        self.h, self._bound = self.power(root, n), bound

    def read_response(self, reader: Reader) -> int:
        return reader.below(response_bound(self._bound))

    def _noise(self, randomness: int) -> int:
        return self.power(self.h, randomness)


class SubgroupKey(FixedBaseKey):
    def __init__(self, n: int, w: int, bound: int) -> None:
        self._g = (1 + n) * powmod(w, n, n * n) % (n * n)
        super().__init__(n, self._g, bound)

    def _g_power(self, message: int) -> int:
        return self.power(self._g, message)


class _Family(Scheme):
    def __init__(self, modulus_bits: int, response_size: int) -> None:
        self._bits, self.response_size = modulus_bits, response_size
        self.ciphertext_size = ceil_div(modulus_bits, 4)

    @abstractmethod
    def _read_rest(self, modulus: ProvedModulus, reader: Reader) -> Key: ...

    def read_key(self, data: bytes, seed: bytes) -> Key:
        reader = Reader(data)
        key = self._read_rest(ProvedModulus(reader, self._bits, seed), reader)
        reader.end()
        return key


class Paillier(_Family):
    def __init__(self, modulus_bits: int, level: int) -> None:
        self._bound = 1 << (modulus_bits // 2)
        super().__init__(modulus_bits, width_below(response_bound(self._bound)))

    def _read_rest(self, modulus: ProvedModulus, reader: Reader) -> Key:
        return FixedBaseKey(modulus.n, -(modulus.draw_unit("noise") ** 2) % modulus.n, self._bound)


class Paillier1(_Family):
    def __init__(self, modulus_bits: int, level: int) -> None:
        super().__init__(modulus_bits, ceil_div(modulus_bits, 8))

    def _read_rest(self, modulus: ProvedModulus, reader: Reader) -> Key:
        return Key(modulus.n)


class Paillier3(_Family):
    def __init__(self, modulus_bits: int, level: int) -> None:
        self._bound = 1 << (4 * level + 40)
        super().__init__(modulus_bits, width_below(response_bound(self._bound)))

    def _read_rest(self, modulus: ProvedModulus, reader: Reader) -> Key:
        w = reader.below(modulus.n)
        require(gcd(w * (w * w - 1), modulus.n) == 1, "w is 0, 1 or -1 modulo a factor of n")
        return SubgroupKey(modulus.n, w, self._bound)
