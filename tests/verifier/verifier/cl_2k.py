"""The schemes `cl-hsm-2k` and `cl-hsm-2k-compact`: "Powers of two" in specification-cl.md."""

from .cl_key import Parameters
from .cl_scheme import ClScheme, Derivation, Sizes
from .errors import require
from .integers import is_power, is_prime
from .modulus import MODULUS_BITS, read_rough_number
from .options import Options
from .orders import Orders
from .scheme import SchemeChoice


def choose(level: int, _: Options, *, compact: bool) -> SchemeChoice:
    return SchemeChoice(MODULUS_BITS[level] // 2, lambda bits: ClHsm2k(MODULUS_BITS[level], bits, compact=compact))


class ClHsm2k(ClScheme):
    def __init__(self, modulus_bits: int, k: int, *, compact: bool) -> None:
        eta = modulus_bits + 3
        sizes = Sizes(1, 2, k, eta, eta + 2 * k + 2)
        super().__init__(sizes, sizes.hsm_bound(), compact=compact, rounds=128)

    def _derive(self, derivation: Derivation) -> Parameters:
        sizes = self._sizes
        modulus = read_rough_number(derivation.reader, sizes.eta - 3)
        require(modulus % 8 == 7, "the modulus is not 7 modulo 8")
        require(not is_prime(modulus) and not is_power(modulus), "the modulus is a prime or a perfect power")
        derivation.transcript.absorb_integer("modulus", modulus)
        return derivation.hsm_parameters(Orders([2], sizes.k, -8 * modulus, sizes.eta, sizes.n), compact=self.compact)
