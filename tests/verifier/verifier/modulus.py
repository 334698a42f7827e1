"""Numbers with secret factors, and what a key proves of them (specification-residues.md)."""

from .errors import require
from .integers import big, ceil_div, gcd, powmod, primorial
from .transcript import Transcript
from .wire import Reader

MODULUS_BITS = {112: 2048, 128: 3072, 192: 7680, 256: 15360}

_ROOTS = 8


def read_rough_number(reader: Reader, bits: int) -> int:
    """A number of exactly this size, with no factor below 2^16."""
    n = big(reader.fixed(ceil_div(bits, 8)))
    require(n.bit_length() == bits, "the modulus has the wrong size")
    require(gcd(n, primorial(1 << 16)) == 1, "the modulus has a small factor")
    return n


class ProvedModulus:
    def __init__(self, reader: Reader, bits: int, seed: bytes) -> None:
        self.n = n = read_rough_number(reader, bits)
        require(powmod(2, n - 1, n) != 1, "the modulus may be a prime")
        self._transcript = Transcript("modulus").absorb("seed", seed).absorb_integer("n", n)
        for _ in range(_ROOTS):
            require(powmod(reader.below(n), n, n) == self.draw_unit("power"), "a root in the modulus's proof is wrong")

    def draw_unit(self, label: str) -> int:
        value = self._transcript.draw_below(label, self.n)
        require(gcd(value, self.n) == 1, "a derived value shares a factor with the modulus")
        return value
