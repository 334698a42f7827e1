"""The scheme `paillier` of specification-residues.md."""

from .errors import require
from .integers import big, ceil_div, gcd, powmod, primorial
from .scheme import PublicKey, Scheme, SchemeChoice
from .transcript import Transcript
from .wire import Reader, fixed

_MODULUS_BITS = {112: 2048, 128: 3072, 192: 7680, 256: 15360}
_ROOTS = 8


def choose(level: int, options: dict[str, str]) -> SchemeChoice:
    require(not options, "paillier has no options")
    bits = _MODULUS_BITS[level]
    return SchemeChoice(bits - 129, lambda _: Paillier(bits))


class Key(PublicKey[int]):
    def __init__(self, n: int, y: int) -> None:
        self._n, self._square = n, n * n
        self._size = ceil_div(self._square.bit_length(), 8)
        self.h = powmod(-y * y % n, n, self._square)
        self.identity = big(1)

    def _read_unit(self, reader: Reader, modulus: int) -> int:
        x = reader.below(modulus)
        require(gcd(x, self._n) == 1, "a residue is not a unit")
        return x

    def read(self, reader: Reader) -> int:
        return self._read_unit(reader, self._square)

    def encode(self, ciphertext: int) -> bytes:
        return fixed(ciphertext, self._size)

    def multiply(self, first: int, second: int) -> int:
        return first * second % self._square

    def power(self, ciphertext: int, exponent: int) -> int:
        return powmod(ciphertext, exponent, self._square)

    def equivalent(self, first: int, second: int) -> bool:
        return (first * first - second * second) % self._square == 0

    def _g_power(self, message: int) -> int:
        return 1 + message % self._n * self._n

    def encrypt(self, message: int, randomness: int) -> int:
        return self.multiply(self._g_power(message), self.power(self.h, randomness))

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


class Paillier(Scheme):
    def __init__(self, modulus_bits: int) -> None:
        self._bits = modulus_bits
        self.ciphertext_size = ceil_div(modulus_bits, 4)
        self.randomness_bound = 1 << (modulus_bits // 2)

    def read_key(self, data: bytes, seed: bytes) -> Key:
        reader = Reader(data)
        n = big(reader.fixed(ceil_div(self._bits, 8)))
        require(n.bit_length() == self._bits, "the modulus has the wrong size")
        require(gcd(n, primorial(1 << 16)) == 1, "the modulus has a small factor")
        require(powmod(2, n - 1, n) != 1, "the modulus may be a prime")
        transcript = Transcript("modulus").absorb("seed", seed).absorb_integer("n", n)

        def draw_unit(label: str) -> int:
            value = transcript.draw_below(label, n)
            require(gcd(value, n) == 1, "a derived value shares a factor with the modulus")
            return value

        for _ in range(_ROOTS):
            require(powmod(reader.below(n), n, n) == draw_unit("power"), "a root in the modulus's proof is wrong")
        reader.end()
        return Key(n, draw_unit("noise"))
